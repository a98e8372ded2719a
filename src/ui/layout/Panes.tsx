import type { ReactNode } from "react";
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

/** Where the two gaps between the panes stand, in percent of the width. */
export type Dividers = readonly [number, number];

interface Props {
  readonly dividers: Dividers;
  readonly onMove: (dividers: Dividers) => void;
}

/** The three panes: side by side, or with the outputs as tabs, or on a phone all as tabs. */
export function Panes({ dividers: [first, second], onMove }: Props): ReactNode {
  const narrow = useNarrowerThan(THREE_PANES);
  const roomForTwo = !useNarrowerThan(TWO_PANES);
  const paired = narrow && roomForTwo;
  const chosen = usePage(({ pane }) => (paired && pane === "source" ? "stored" : pane));
  const hidden = (pane: PaneName): boolean =>
    narrow && pane !== chosen && !(paired && pane === "source");
  return (
    <div className={paired ? "panes paired" : "panes"}>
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
        onMove={(to) => onMove([to, second])}
      />
      <StoredPane hidden={hidden("stored")} />
      <Separator
        label="Width of the middle pane"
        at={second}
        min={first + NARROWEST}
        max={100 - NARROWEST}
        onMove={(to) => onMove([first, to])}
      />
      <ConvertedPane hidden={hidden("converted")} />
    </div>
  );
}
