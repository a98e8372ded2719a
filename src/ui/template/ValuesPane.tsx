import { type ReactNode, useRef, useState } from "react";
import { TEMPLATE_INPUTS } from "../../share/snapshot.ts";
import { openFolder } from "../actions/files.ts";
import { offerUndo, open } from "../actions/open.ts";
import { Status } from "../controls/Status.tsx";
import { Switch } from "../controls/Switch.tsx";
import { goTo } from "../editor/goTo.ts";
import { Editor } from "../panes/Pane.tsx";
import { store, usePage } from "../state/store.ts";
import { templateViews } from "./editors.ts";

function OpenChart(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        className="button"
        title="Or drop a chart's folder on the page"
        onClick={() => input.current?.click()}
      >
        Open chart
      </button>
      <input
        ref={input}
        type="file"
        hidden
        {...{ webkitdirectory: "" }}
        onChange={({ currentTarget }) => {
          openFolder([...(currentTarget.files ?? [])]);
          // Or the same folder could not be opened twice.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function remove(): void {
  const { text, line } = store.get();
  open(text, { line });
  offerUndo("Removed the values and the helpers.");
}

const MOST_SHOWN = 2;

/** A real template lacks dozens of things, whose names would leave no room for the editor. */
function Names({ names }: { names: readonly string[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (showsAll || names.length <= MOST_SHOWN) return `${names.join(", ")}.`;
  return (
    <>
      {names[0]} and{" "}
      <button className="link" onClick={() => setShowsAll(true)}>
        others
      </button>
      .
    </>
  );
}

/** What the template asks for, and has not been given. */
function Missing(): ReactNode {
  const template = usePage(({ result, veiled }) => (veiled ? undefined : result?.template));
  const { unsetPaths = [], missingDefines = [] } = template ?? {};
  if (unsetPaths.length + missingDefines.length === 0) return null;
  return (
    <footer tabIndex={0} role="group" aria-label="What the template lacks">
      {missingDefines.length > 0 && (
        <p>
          <Status tone="warning">
            No define for <Names names={missingDefines} />
          </Status>{" "}
          <button className="link" onClick={() => goTo(Infinity, "helpers")}>
            Paste the helpers
          </button>
        </p>
      )}
      {unsetPaths.length > 0 && (
        <p>
          <Status tone="note">
            No value for <Names names={unsetPaths.map((path) => path.replace(".Values.", ""))} />
          </Status>
        </p>
      )}
    </footer>
  );
}

export function ValuesPane(): ReactNode {
  const chosen = usePage((page) => page.templateInput);
  const isUnused = usePage(({ result }) => result !== undefined && !result.template);
  return (
    <section aria-label="Values" className="pane card values">
      <header>
        <h2 className="visually-hidden" tabIndex={-1}>
          Values
        </h2>
        <Switch
          kind="tabs"
          label="Input of the template"
          className="format-tabs"
          values={TEMPLATE_INPUTS}
          chosen={chosen}
          onChoose={(templateInput) => store.set({ templateInput })}
        >
          {(input) => (input === "values" ? "Values" : "Helpers")}
        </Switch>
        {isUnused ? (
          <button className="button" title="The text is no template" onClick={remove}>
            Remove
          </button>
        ) : (
          <OpenChart />
        )}
      </header>
      <div className="pane-body">
        <Editor key={chosen} view={templateViews[chosen]} />
      </div>
      <Missing />
    </section>
  );
}
