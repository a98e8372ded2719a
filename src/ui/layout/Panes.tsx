import { type ReactNode, useState } from "react";
import { Switch } from "../controls/Switch.tsx";
import { ConvertedPane } from "../panes/ConvertedPane.tsx";
import { PANE_NAMES } from "../panes/Pane.tsx";
import { SourcePane } from "../panes/SourcePane.tsx";
import { StoredPane } from "../panes/StoredPane.tsx";
import type { PaneName } from "../state/result.ts";
import { store, usePage } from "../state/store.ts";
import { Separator } from "./Separator.tsx";
import { THREE_PANES, TWO_PANES, useNarrowerThan } from "./useNarrowerThan.ts";

const PANES: readonly PaneName[] = ["source", "stored", "converted"];
/** In percent of the width. */
const NARROWEST = 15;

/** The three panes: side by side, or with the outputs as tabs, or on a phone all as tabs. */
export function Panes(): ReactNode {
  const narrow = useNarrowerThan(THREE_PANES);
  const roomForTwo = !useNarrowerThan(TWO_PANES);
  const paired = narrow && roomForTwo;
  const chosen = usePage(({ pane }) => (paired && pane === "source" ? "stored" : pane));
  const [first, setFirst] = useState(32);
  const [second, setSecond] = useState(66);
  const hidden = (pane: PaneName): boolean =>
    narrow && pane !== chosen && !(paired && pane === "source");
  const gridTemplateColumns = [first, second - first, 100 - second]
    .map((share) => `minmax(0, ${share}fr)`)
    .join(" auto ");
  return (
    <div
      className={paired ? "panes paired" : "panes"}
      style={narrow ? {} : { gridTemplateColumns }}
    >
      {narrow && (
        <Switch
          kind="tabs"
          label="Panes"
          className="segments pane-tabs"
          values={paired ? PANES.slice(1) : PANES}
          chosen={chosen}
          onChoose={(pane) => store.set({ pane })}
        >
          {(pane) => PANE_NAMES[pane]}
        </Switch>
      )}
      <SourcePane hidden={hidden("source")} />
      <Separator
        label="Width of the left pane"
        at={first}
        min={NARROWEST}
        max={second - NARROWEST}
        onMove={setFirst}
      />
      <StoredPane hidden={hidden("stored")} />
      <Separator
        label="Width of the middle pane"
        at={second}
        min={first + NARROWEST}
        max={100 - NARROWEST}
        onMove={setSecond}
      />
      <ConvertedPane hidden={hidden("converted")} />
    </div>
  );
}
