import type { EditorView } from "@codemirror/view";
import { type ReactNode, useCallback } from "react";
import { type PageState, usePage } from "../state/store.ts";
import { isErrorMessage, type PaneName } from "../state/result.ts";

export const PANE_NAMES: Readonly<Record<PaneName, string>> = {
  source: "Your YAML",
  stored: "What gets stored",
  converted: "Converted",
};

export interface PaneProps {
  readonly hidden?: boolean;
}

/** The editors outlive React's layout, so that a change of layout keeps their history. */
export function Editor({ view }: { view: EditorView }): ReactNode {
  const mount = useCallback((host: HTMLElement | null) => host?.append(view.dom), [view]);
  return <div className="editor" ref={mount} />;
}

function whyNoResult({ result, failed, veiled }: PageState): string | undefined {
  if (veiled) return "Make your guess first.";
  if (failed) return "This text could not be analysed.";
  if (!result) return "Reading…";
  if (isErrorMessage(result)) return "This is an error message, not YAML.";
  return result.overLimit ? "The text is too large to analyse." : undefined;
}

/** Why nothing can be said of the text, if that is so. */
export const useNoResult = (): string | undefined => usePage(whyNoResult);

/** What to say in place of results, when there are none to show. */
export function useAbsence(whenEmpty: string): string | undefined {
  return usePage((page) => {
    const summary = page.result?.progress === 1 ? page.result.summary : undefined;
    const onlyComments = summary?.comments ? "There are only comments so far." : whenEmpty;
    const rendered = summary?.losses.count
      ? "The template is not rendered."
      : "With these values, the template prints nothing.";
    const empty = page.result?.template ? rendered : onlyComments;
    return whyNoResult(page) ?? (summary?.documents === 0 ? empty : undefined);
  });
}

/** What to say when no document parses and there is no last good view either. */
export function useUnparsed(words: string): string | undefined {
  return usePage(({ result }) => {
    if (result?.progress !== 1) return undefined;
    const { documents, broken, outdated, pastLimit } = result.summary;
    if (documents > broken || outdated > 0) return undefined;
    return pastLimit ? "The text is past a limit of this page." : words;
  });
}

/** An output's editor, or a word on why there is nothing in it. */
export function OutputBody({
  view,
  absence,
}: {
  view: EditorView;
  absence?: ReactNode;
}): ReactNode {
  const outdated = usePage((page) => (page.result?.summary.outdated ?? 0) > 0);
  return (
    <div className="pane-body answer" data-absent={absence ? "" : undefined}>
      <Editor view={view} />
      {absence && <p className="absence">{absence}</p>}
      {outdated && !absence && <p className="outdated-label">Dimmed: the last view that parsed</p>}
    </div>
  );
}
