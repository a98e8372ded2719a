import { type ReactNode, useState } from "react";
import { fixAll } from "../actions/fixes.ts";
import { firstClick } from "../controls/firstClick.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { openSearch } from "../editor/extensions.ts";
import { sourceView } from "../editor/source.ts";
import { FIRST_VISIT } from "../firstVisit.ts";
import { LessonLink } from "../layout/LessonLink.tsx";
import { loadLater } from "../controls/loadLater.tsx";
import { isErrorMessage } from "../state/result.ts";
import { type PageState, store, usePage } from "../state/store.ts";
import { count } from "../wording.ts";
import { Editor, PANE_NAMES, type PaneProps } from "./Pane.tsx";

const Outline = loadLater(async () => (await import("../outline/Outline.tsx")).Outline);
const ValuesPane = loadLater(async () => (await import("../template/index.ts")).ValuesPane);
const TemplatePicker = loadLater(async () => (await import("../template/index.ts")).TemplatePicker);

/** What the text was taken as. Where there are several documents, it opens their outline. */
function Contents(): ReactNode {
  const [showsOutline, setShowsOutline] = useState(false);
  const documents = usePage(({ result }) => result?.summary.documents ?? 0);
  const title = usePage(({ result }) => {
    if (result?.template) return "Helm template";
    if (!result || result.progress === 1) return result?.summary.title;
    return `Reading… ${Math.floor(result.progress * 100)}%`;
  });
  // Kubernetes' own types go without saying.
  const typedBy = usePage(({ result }) =>
    result?.summary.typedBy.filter((name) => !name.startsWith("Kubernetes ")).join(", "),
  );
  const isComplete = usePage(({ result }) => result?.progress === 1);
  return (
    <>
      <p
        className="subtitle"
        title={[title, typedBy && `Types from ${typedBy}`].filter(Boolean).join(". ")}
      >
        {documents > 1 && isComplete ? (
          <button className="link" aria-haspopup="dialog" onClick={() => setShowsOutline(true)}>
            {count(documents, "document")} <span aria-hidden="true">▾</span>
          </button>
        ) : (
          title
        )}
        {typedBy && <span className="typed-by"> {typedBy}</span>}
      </p>
      {showsOutline && <Outline onClose={() => setShowsOutline(false)} />}
    </>
  );
}

/** Whether Fix all would change the text, or only has something to say. */
function whatCanBeFixed({ result, veiled }: PageState): "sure" | "choices" | undefined {
  if (!result || veiled || isErrorMessage(result)) return undefined;
  const { fixable, suggested, questions, openQuestions } = result.summary;
  if (result.template) return suggested > 0 ? "choices" : undefined;
  if (fixable > 0 || questions > openQuestions) return "sure";
  return suggested + questions > 0 ? "choices" : undefined;
}

function Progress(): ReactNode {
  const progress = usePage((page) => page.result?.progress ?? 1);
  return progress < 1 && <progress aria-label="Analysis" value={progress} />;
}

function Introduction(): ReactNode {
  return (
    <footer className="introduction">
      <p>
        The <b>Norway problem</b>: <code>NO</code> is read as false.{" "}
        <LessonLink id="norway">Learn why</LessonLink>
      </p>
      <p>
        <b>KYAML</b> is Kubernetes’ YAML with no guessing.
      </p>
    </footer>
  );
}

export function SourcePane({ hidden }: PaneProps): ReactNode {
  const fixable = usePage(whatCanBeFixed);
  const wraps = usePage((page) => page.wraps);
  const hasChart = usePage(({ chart }) => chart !== undefined);
  // Values that the user has typed never go out of sight, since they would be shared unseen.
  const hasValues = usePage(
    ({ result, values, helpers }) => result?.template !== undefined || values + helpers !== "",
  );
  const isSample = usePage(({ text, embed }) => text === FIRST_VISIT.text && !embed);
  return (
    <div className="inputs" hidden={hidden}>
      <section aria-label={PANE_NAMES.source} className="pane card source">
        <header>
          <h2 tabIndex={-1}>{PANE_NAMES.source}</h2>
          {hasChart ? <TemplatePicker /> : <Contents />}
          <span className="tools">
            <IconButton
              icon="wrap"
              label="Wrap long lines"
              aria-pressed={wraps}
              onClick={() => store.set({ wraps: !wraps })}
            />
            <IconButton icon="search" label="Search" onClick={() => openSearch(sourceView)} />
          </span>
          <button
            className={fixable === "sure" ? "button primary" : "button"}
            disabled={!fixable}
            onClick={firstClick(fixAll)}
          >
            Fix all
          </button>
          <Progress />
        </header>
        <div className="pane-body">
          <Editor view={sourceView} />
        </div>
        {isSample && <Introduction />}
      </section>
      {hasValues && <ValuesPane />}
    </div>
  );
}
