import { type ReactNode, useState } from "react";
import { writeClipboard } from "../controls/copy.ts";
import { Status } from "../controls/Status.tsx";

type Outcome =
  | { readonly copied: string }
  | { readonly refused: string; readonly text: string }
  | { readonly error: string };

interface Copier {
  readonly copy: (what: string, text: string | Promise<string>) => void;
  readonly fail: (error: Error) => void;
  /** Says how it went and, if the clipboard refused, offers the text to copy by hand. */
  readonly report: ReactNode;
}

/** The report goes when `subject` changes, as it would then be about other text. */
export function useCopy(subject: unknown): Copier {
  const [state, setState] = useState<{ subject: unknown; outcome: Outcome }>();
  const settle = (outcome: Outcome): void => setState({ subject, outcome });
  const fail = (error: Error): void => settle({ error: error.message });

  async function copy(what: string, coming: string | Promise<string>): Promise<void> {
    try {
      await writeClipboard(coming);
      settle({ copied: what });
    } catch {
      settle({ refused: what, text: await coming });
    }
  }

  const outcome = state && state.subject === subject ? state.outcome : undefined;
  const report = (
    <div className="copy-report">
      <p role="status">
        {outcome && "copied" in outcome && <Status tone="ok">{outcome.copied} copied.</Status>}
      </p>
      {outcome && !("copied" in outcome) && (
        <p role="alert">
          <Status tone="error">
            {"error" in outcome
              ? outcome.error
              : "The browser refused the clipboard. Copy it from here:"}
          </Status>
        </p>
      )}
      {outcome && "refused" in outcome && (
        <textarea
          key={outcome.refused}
          className="field"
          aria-label="Text to copy"
          readOnly
          autoFocus
          rows={3}
          value={outcome.text}
          onFocus={(event) => event.target.select()}
        />
      )}
    </div>
  );
  return { copy: (what, text) => void copy(what, text).catch(fail), fail, report };
}
