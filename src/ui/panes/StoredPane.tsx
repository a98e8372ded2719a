import { type ReactNode, useState } from "react";
import { READER_INFO } from "../../core/index.ts";
import { rendersTemplates, variantsOf } from "../../worker/tools.ts";
import { wrapInConfigMap } from "../actions/fixes.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Switch } from "../controls/Switch.tsx";
import { outputViews } from "../editor/outputs.ts";
import { Region } from "../layout/Region.tsx";
import { loadLater } from "../controls/loadLater.tsx";
import { store, usePage } from "../state/store.ts";
import {
  OutputBody,
  PANE_NAMES,
  type PaneProps,
  useAbsence,
  useNoResult,
  useUnparsed,
} from "./Pane.tsx";
import { StoredFooter } from "./StoredFooter.tsx";

const AboutDialog = loadLater(async () => (await import("./AboutDialog.tsx")).AboutDialog);
const RenderedTabs = loadLater(async () => (await import("../template/index.ts")).RenderedTabs);

function Unanswered({ why }: { why: string }): ReactNode {
  const wrappable = usePage(({ result }) => result?.summary.wrappable);
  return (
    <>
      {why}
      {wrappable && (
        <button className="button primary" onClick={wrapInConfigMap}>
          Wrap in a ConfigMap
        </button>
      )}
    </>
  );
}

/** What the pane shows, or the switch between the readers of one tool. */
function ReaderChoice(): ReactNode {
  const reader = usePage((page) => page.reader);
  const isRendered = usePage(({ result }) => result?.template && rendersTemplates(reader));
  const { tool } = READER_INFO[reader];
  const shows = isRendered ? "what helm template prints" : READER_INFO[reader].shows;
  const variants = variantsOf(reader);
  if (variants.length === 1) {
    return (
      <p className="subtitle" title={shows}>
        {shows}
      </p>
    );
  }
  return (
    <Switch
      kind="radios"
      label={`Verb of ${tool}`}
      className="segments variants"
      values={variants}
      chosen={reader}
      onChoose={(chosen) => store.set({ reader: chosen })}
    >
      {(each) => READER_INFO[each].variant}
    </Switch>
  );
}

export function StoredPane({ hidden }: PaneProps): ReactNode {
  const [showsAbout, setShowsAbout] = useState(false);
  const absence = useAbsence("What the chosen reader stores will show here, line for line.");
  const unparsed = useUnparsed("Nothing is stored: the text does not parse.");
  const isTemplate = usePage(({ result }) => result?.template !== undefined);
  const showsRendered = usePage(({ reader }) => isTemplate && rendersTemplates(reader));
  const noResult = useNoResult();
  const unanswered = usePage(({ result }) => result?.progress === 1 && result.summary.unanswered);
  return (
    <Region name={PANE_NAMES.stored} className="pane card stored" hidden={hidden}>
      <header>
        <h2 tabIndex={-1}>{PANE_NAMES.stored}</h2>
        <ReaderChoice />
        <IconButton
          icon="about"
          label="About this reader"
          aria-haspopup="dialog"
          onClick={() => setShowsAbout(true)}
        />
      </header>
      {isTemplate && <RenderedTabs />}
      <OutputBody
        view={outputViews.stored}
        absence={
          absence ??
          (!showsRendered && (unparsed ?? (unanswered && <Unanswered why={unanswered} />)))
        }
      />
      {!noResult && <StoredFooter />}
      {showsAbout && <AboutDialog onClose={() => setShowsAbout(false)} />}
    </Region>
  );
}
