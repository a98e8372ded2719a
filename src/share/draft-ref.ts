/** Where a text came from. */
export type Origin = "sample" | "example" | "lesson" | "link" | "file" | "embed";

export interface LessonPlace {
  readonly id: string;
  readonly step: number;
}

/** Says which of the tab's texts is on the page. */
export interface DraftRef {
  /** The time at which it was opened. */
  readonly id: number;
  readonly origin: Origin;
  /** The name of its file, example or lesson. */
  readonly name: string;
  /** The lesson that is shown above it. */
  readonly lesson?: LessonPlace;
}

let lastId = 0;

/** Every text that is opened gets a draft of its own, so that it never overwrites another. */
export function newDraft(origin: Origin, name = ""): DraftRef {
  lastId = Math.max(Date.now(), lastId + 1);
  return { id: lastId, origin, name };
}
