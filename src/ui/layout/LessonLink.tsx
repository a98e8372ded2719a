import type { MouseEvent, ReactNode } from "react";
import { lessonLink } from "../../share/link.ts";
import { pageAddress } from "../share/entry.ts";
import { reportFailedLoad } from "../state/store.ts";
import { startLesson } from "../share/session.ts";

export function LessonLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    import("../../learn/index.ts").then(({ LESSONS }) => {
      const lesson = LESSONS.find((each) => each.id === id);
      if (lesson) startLesson(lesson);
    }, reportFailedLoad);
  };
  return (
    <a href={pageAddress() + lessonLink(id)} onClick={onClick}>
      {children}
    </a>
  );
}
