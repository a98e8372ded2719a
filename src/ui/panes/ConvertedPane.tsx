import type { ReactNode } from "react";
import { FORMATS } from "../../core/index.ts";
import { startExport } from "../actions/export.ts";
import { loadLater } from "../controls/loadLater.tsx";
import { Switch } from "../controls/Switch.tsx";
import { outputViews } from "../editor/outputs.ts";
import { Region } from "../layout/Region.tsx";
import { store, usePage } from "../state/store.ts";
import { FORMAT_NAMES } from "../wording.ts";
import { OutputBody, PANE_NAMES, type PaneProps, useAbsence, useUnparsed } from "./Pane.tsx";

// It tells of the reading back, which only starts after the first result.
const ConvertedFooter = loadLater(
  async () => (await import("./ConvertedFooter.tsx")).ConvertedFooter,
);

export function ConvertedPane({ hidden }: PaneProps): ReactNode {
  const format = usePage((page) => page.format);
  const absence = useAbsence(
    "The same content as KYAML will show here, with nothing left to guess.",
  );
  const nothing = usePage(({ result }) => result?.summary.documents === result?.summary.broken);
  const unparsed = useUnparsed("Nothing can be converted until the text parses.");
  const disabled = nothing || absence !== undefined;
  return (
    <Region name={PANE_NAMES.converted} className="pane card converted" hidden={hidden}>
      <header>
        <h2 className="visually-hidden" tabIndex={-1}>
          {PANE_NAMES.converted}
        </h2>
        <Switch
          kind="tabs"
          label="Format"
          className="format-tabs"
          values={FORMATS}
          chosen={format}
          onChoose={(chosen) => store.set({ format: chosen })}
        >
          {(each) => FORMAT_NAMES[each]}
        </Switch>
        {(["Copy", "Download"] as const).map((action) => (
          <button
            key={action}
            className="button"
            disabled={disabled}
            onClick={() => startExport({ action, format })}
          >
            {action}
          </button>
        ))}
      </header>
      <OutputBody view={outputViews.converted} absence={absence ?? unparsed} />
      {!absence && !unparsed && <ConvertedFooter />}
    </Region>
  );
}
