import type { DraftRef } from "./draft-ref.ts";
import { readOptions } from "./fragment.ts";
import { applyPatch, writePatch } from "./patch.ts";
import { type Snapshot, TEMPLATE_INPUTS } from "./snapshot.ts";
import { readView, writeView } from "./view-options.ts";

/** What is known of a draft without reading its text. */
export interface DraftInfo extends Omit<DraftRef, "lesson"> {
  /** It holds the user's typing, which exists nowhere else. */
  readonly edited: boolean;
  /** The characters of all its inputs. */
  readonly size: number;
}

export interface Draft {
  readonly info: DraftInfo;
  readonly snapshot: Snapshot;
}

const PREFIX = "kyaml-playground:v1:";
const PARTS = ["text", "changes", "info", ...TEMPLATE_INPUTS] as const;

export const LATEST_KEY = `${PREFIX}latest`;

/** Writing megabytes holds up typing, so only the changed part of a long text is written. */
const LONGEST_REWRITE = 100_000;

const keyOf = (part: (typeof PARTS)[number], id: number | ""): string => `${PREFIX}${part}:${id}`;

export const keysOf = (id: number): string[] => PARTS.map((part) => keyOf(part, id));

export function storedIds(storage: Storage): number[] {
  const start = keyOf("text", "");
  return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
    .filter((key) => key.startsWith(start))
    .map((key) => Number(key.slice(start.length)));
}

/** The first release stored no `info`, so any of its drafts may hold typing. */
export function readInfo(storage: Storage, id: number): DraftInfo {
  const info = storage.getItem(keyOf("info", id));
  if (info !== null) return { ...(JSON.parse(info) as DraftInfo), id };
  const size = storage.getItem(keyOf("text", id))?.length ?? 0;
  return { id, origin: "sample", name: "", edited: true, size };
}

export function readDraft(storage: Storage, id: number): Draft | undefined {
  const base = storage.getItem(keyOf("text", id));
  if (base === null) return undefined;
  const [, options = "", patch = ""] =
    /^([^\n]*)\n(.*)$/s.exec(storage.getItem(keyOf("changes", id)) ?? "") ?? [];
  let snapshot: Snapshot = {
    text: applyPatch(base, patch),
    ...readView(readOptions(options.split("&"))),
  };
  for (const name of TEMPLATE_INPUTS) {
    const input = storage.getItem(keyOf(name, id));
    if (input) snapshot = { ...snapshot, [name]: input };
  }
  return { info: readInfo(storage, id), snapshot };
}

/** Throws if there is no room. No patch is then left beside a text that it was not made for. */
export function writeDraft(storage: Storage, { info: { id, ...info }, snapshot }: Draft): void {
  const { text } = snapshot;
  const base = text.length > LONGEST_REWRITE ? storage.getItem(keyOf("text", id)) : null;
  let patch = base === null ? "" : writePatch(base, text);
  // First, so that no typing is ever stored under a label that lets it be dropped.
  storage.setItem(keyOf("info", id), JSON.stringify(info));
  if (base === null || patch.length > LONGEST_REWRITE) {
    storage.setItem(keyOf("text", id), text);
    storage.removeItem(keyOf("changes", id));
    patch = "";
  }
  storage.setItem(keyOf("changes", id), `${writeView(snapshot)}\n${patch}`);
  for (const name of TEMPLATE_INPUTS) {
    const input = snapshot[name];
    if (!input) storage.removeItem(keyOf(name, id));
    else if (input !== storage.getItem(keyOf(name, id))) storage.setItem(keyOf(name, id), input);
  }
}
