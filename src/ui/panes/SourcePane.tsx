import type { ReactNode } from "react";
import { openSearch } from "../editor/extensions.ts";
import { sourceView } from "../editor/source.ts";
import { fixAll } from "../actions/fixes.ts";
import { type PageState, usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { Editor, PANE_NAMES, type PaneProps } from "./Pane.tsx";

function takenAs({ result }: PageState): string {
  if (!result || result.summary.documents === 0) return "";
  const { documents, title } = result.summary;
  if (result.progress < 1) return `Reading… ${Math.floor(result.progress * 100)}%`;
  return documents === 1 ? title : `${count(documents, "document")}${title && `: ${title}`}`;
}

function canFix({ result, veiled }: PageState): boolean {
  if (!result || veiled) return false;
  const { fixable, questions, openQuestions } = result.summary;
  return fixable > 0 || questions > openQuestions;
}

const hasQuestions = ({ result, veiled }: PageState): boolean =>
  !veiled && (result?.summary.questions ?? 0) > 0;

function Progress(): ReactNode {
  const progress = usePage((page) => page.result?.progress ?? 1);
  return progress < 1 && <progress aria-label="Analysis" value={progress} />;
}

export function SourcePane({ hidden }: PaneProps): ReactNode {
  const subtitle = usePage(takenAs);
  const fixable = usePage(canFix);
  const asks = usePage(hasQuestions);
  return (
    <section aria-label={PANE_NAMES.source} className="pane card source" hidden={hidden}>
      <header>
        <h2>{PANE_NAMES.source}</h2>
        <p className="subtitle" title={subtitle}>
          {subtitle}
        </p>
        <button
          className="button quiet icon"
          aria-label="Search"
          title="Search and replace"
          onClick={() => openSearch(sourceView)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <circle cx="7" cy="7" r="4.5" />
            <path d="m10.5 10.5 3.5 3.5" />
          </svg>
        </button>
        <button
          className={fixable ? "button primary" : "button"}
          disabled={!fixable && !asks}
          onClick={() => void fixAll()}
        >
          Fix all
        </button>
        <Progress />
      </header>
      <div className="pane-body">
        <Editor view={sourceView} />
      </div>
    </section>
  );
}
