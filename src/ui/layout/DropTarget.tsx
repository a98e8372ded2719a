import { type ReactNode, useEffect, useState } from "react";
import { reportFailedLoad } from "../state/store.ts";

/** Opens a file that is dropped anywhere on the page. */
export function DropTarget(): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      const entry = dataTransfer?.items[0]?.webkitGetAsEntry();
      const files = [...(dataTransfer?.files ?? [])];
      import("../actions/files.ts").then(({ dropFiles, openFolder }) => {
        if (entry?.isDirectory) openFolder(entry as FileSystemDirectoryEntry);
        else dropFiles(files);
      }, reportFailedLoad);
    });
    return () => listening.abort();
  }, []);
  return (
    over && (
      <div className="drop-target">
        Drop a file or a chart’s folder to open it, or CRDs to add their types
      </div>
    )
  );
}
