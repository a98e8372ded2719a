import { type ReactNode, useRef } from "react";
import { LearnButtons } from "../learn/index.tsx";
import { ShareButton } from "../share/ShareButton.tsx";
import { reportFailedLoad, usePage } from "../state/store.ts";

function OpenFile(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className="button" onClick={() => input.current?.click()}>
        Open file
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file)
            import("../actions/files.ts").then(({ openFile }) => openFile(file), reportFailedLoad);
          // Or the same file could not be opened twice.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function Header(): ReactNode {
  const embed = usePage((page) => page.embed);
  return (
    <header className="masthead">
      <span className="logo" aria-hidden="true">
        "NO"
      </span>
      <h1>KYAML Playground</h1>
      {!embed && (
        <p>
          See what Kubernetes really reads. <span>Nothing you paste leaves your browser.</span>
        </p>
      )}
      <div className="actions">
        {!embed && <LearnButtons />}
        {!embed && <OpenFile />}
        <ShareButton />
      </div>
    </header>
  );
}
