import type { ReactNode } from "react";
import { LessonBar } from "../learn/index.tsx";
import { loadLater } from "../controls/loadLater.tsx";
import { store, usePage } from "../state/store.ts";
import { DropTarget } from "./DropTarget.tsx";
import { Header } from "./Header.tsx";
import { HelpBanner } from "./HelpBanner.tsx";
import { Notices } from "./Notices.tsx";
import { ReaderCards, SpokenVerdict } from "./ReaderCards.tsx";
import { Workspace } from "./Workspace.tsx";
import "../styles/layout.css";
import "../styles/readers.css";
import "../styles/workspace.css";
import "../styles/panes.css";
import "../styles/footers.css";
import "../styles/editor.css";
import "../styles/marks.css";
import "../styles/findings.css";

const ExportDialog = loadLater(
  async () => (await import("../panes/ExportDialog.tsx")).ExportDialog,
);
const cancelExport = (): void => store.set({ pendingExport: undefined });

export function App(): ReactNode {
  const pending = usePage(({ pendingExport, version }) =>
    pendingExport?.version === version ? pendingExport : undefined,
  );
  const embed = usePage((page) => page.embed);
  const veiled = usePage((page) => page.veiled);
  return (
    <div className="app" data-embed={embed || undefined} data-veiled={veiled || undefined}>
      <Header />
      <main>
        <LessonBar />
        <ReaderCards />
        <HelpBanner />
        <Workspace />
        <SpokenVerdict />
        <Notices />
        {pending && <ExportDialog pending={pending} onClose={cancelExport} />}
        <DropTarget />
      </main>
    </div>
  );
}
