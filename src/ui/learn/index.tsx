import { type ReactNode, useState } from "react";
import { useLessonPlace } from "../share/entry.ts";
import { loadLater } from "../controls/loadLater.tsx";
import { leaveLesson } from "../share/session.ts";

const LearnDialog = loadLater(async () => (await import("./LearnDialog.tsx")).LearnDialog);
const ExamplesDialog = loadLater(async () => (await import("./ExamplesDialog.tsx")).ExamplesDialog);
const LessonPanel = loadLater(async () => (await import("./LessonPanel.tsx")).LessonPanel);

export function LearnButtons(): ReactNode {
  const [shown, setShown] = useState<"learn" | "examples">();
  const close = (): void => setShown(undefined);
  return (
    <>
      <button className="button" aria-haspopup="dialog" onClick={() => setShown("learn")}>
        Learn
      </button>
      <button className="button" aria-haspopup="dialog" onClick={() => setShown("examples")}>
        Examples
      </button>
      {shown === "learn" && <LearnDialog onClose={close} />}
      {shown === "examples" && <ExamplesDialog onClose={close} />}
    </>
  );
}

export function LessonBar(): ReactNode {
  const place = useLessonPlace();
  return place && <LessonPanel place={place} onClose={leaveLesson} />;
}
