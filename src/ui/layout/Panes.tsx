import type { ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { Switch } from "../controls/Switch.tsx";
import { ConvertedPane } from "../panes/ConvertedPane.tsx";
import { PANE_NAMES } from "../panes/Pane.tsx";
import { SourcePane } from "../panes/SourcePane.tsx";
import { StoredPane } from "../panes/StoredPane.tsx";
import type { PaneName } from "../state/result.ts";
import { store, usePage } from "../state/store.ts";
import { useNarrow } from "./useNarrow.ts";

const PANES: readonly PaneName[] = ["source", "stored", "converted"];

function PaneTabs(): ReactNode {
  const chosen = usePage((page) => page.pane);
  return (
    <div className="panes tabbed">
      <Switch
        kind="tabs"
        label="Panes"
        className="segments pane-tabs"
        values={PANES}
        chosen={chosen}
        onChoose={(pane) => store.set({ pane })}
      >
        {(pane) => PANE_NAMES[pane]}
      </Switch>
      <SourcePane hidden={chosen !== "source"} />
      <StoredPane hidden={chosen !== "stored"} />
      <ConvertedPane hidden={chosen !== "converted"} />
    </div>
  );
}

export function Panes(): ReactNode {
  if (useNarrow()) return <PaneTabs />;
  return (
    <div className="panes">
      <Group>
        <Panel minSize="15%">
          <SourcePane />
        </Panel>
        <Separator className="separator" aria-label="Width of the first pane" />
        <Panel minSize="15%">
          <StoredPane />
        </Panel>
        <Separator className="separator" aria-label="Width of the second pane" />
        <Panel minSize="15%">
          <ConvertedPane />
        </Panel>
      </Group>
    </div>
  );
}
