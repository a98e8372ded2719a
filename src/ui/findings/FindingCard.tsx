import type { ReactNode } from "react";
import { LESSONS } from "../../learn/index.ts";
import type { PlacedFinding } from "../../worker/protocol.ts";
import { Status } from "../controls/Status.tsx";
import { LessonLink } from "../layout/LessonLink.tsx";
import { FixButton, quickFixesOf } from "./FixButton.tsx";
import { FixPreview } from "./FixPreview.tsx";
import "./cards.css";

interface Props {
  readonly found: readonly PlacedFinding[];
  readonly version: number;
  readonly onClose: () => void;
}

/** What is wrong at one place of the source, and how to mend it. */
export function FindingCard({ found, version, onClose }: Props): ReactNode {
  return (
    <div
      className="finding-card"
      role="dialog"
      aria-label="Finding"
      aria-describedby="finding-0"
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {found.map((placed, index) => {
        const { severity, rule, message } = placed.finding;
        const lesson = LESSONS.find(({ rules }) => rules.includes(rule));
        return (
          <div key={index}>
            <p className="finding-kind">
              <Status tone={severity}>{severity}</Status> <code>{rule}</code>
            </p>
            <p id={`finding-${index}`}>{message}</p>
            {quickFixesOf(placed.finding).map(({ label, fix, answer }, each) => (
              <div className="quick-fix" key={each}>
                <FixButton {...{ label, fix, answer, placed, version }} onDone={onClose} />
                {fix && (fix.sure || answer) && fix.preview && <code>{fix.preview}</code>}
                {fix && !fix.sure && !answer && (
                  <>
                    <span className="small-print">A suggestion: check it first</span>
                    <FixPreview fix={fix} firstLine={placed.line} />
                  </>
                )}
              </div>
            ))}
            {lesson && (
              <p className="small-print">
                Lesson: <LessonLink id={lesson.id}>{lesson.title}</LessonLink>
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}
