import { LIMITS } from "../core/index.ts";
import { splitFragment } from "./fragment.ts";
import { pack, unpack } from "./packed-text.ts";
import { type Snapshot, TEMPLATE_INPUTS } from "./snapshot.ts";
import { readView, writeView } from "./view-options.ts";

export const LINK_FAULTS = {
  cut: "This link was cut short: its end is missing. Chat tools and mail cut long links, so ask for it again, or for the file.",
  damaged:
    "This link is damaged: some of its characters were changed on the way. Ask for it again, or for the file.",
  newer:
    "This link was made by a newer version of KYAML Playground. Reload the page while online, then open the link again.",
  "too-large": `This link holds more than the limit of ${LIMITS.textBytes / 1024 / 1024} MB of text, so it was not opened.`,
} as const;

export type LinkFault = keyof typeof LINK_FAULTS;

export type Link =
  | { readonly kind: "snapshot"; readonly snapshot: Snapshot }
  | { readonly kind: "lesson"; readonly lesson: string }
  | { readonly kind: "fault"; readonly fault: LinkFault };

/** The fragment, with its `#`, that restores a snapshot. */
export async function writeLink(snapshot: Snapshot): Promise<string> {
  let link = `#v1=${await pack(snapshot.text)}`;
  for (const name of TEMPLATE_INPUTS) {
    if (snapshot[name]) link += `&${name}=${await pack(snapshot[name])}`;
  }
  return link + writeView(snapshot);
}

export const lessonLink = (lesson: string): string => `#learn=${lesson}`;

/** Undefined for a fragment that is not one of our links. */
export async function readLink(fragment: string): Promise<Link | undefined> {
  const parts = splitFragment(fragment);
  if (!parts) return undefined;
  const { name, body, options } = parts;
  if (name === "learn") return { kind: "lesson", lesson: body };
  if (name !== "yaml" && name !== "v1") {
    return { kind: "fault", fault: Number(name.slice(1)) > 1 ? "newer" : "damaged" };
  }
  const read = name === "yaml" ? withinLimit(body) : await unpack(body);
  if ("fault" in read) return { kind: "fault", fault: read.fault };
  let snapshot: Snapshot = { text: read.text, ...readView(options) };
  for (const input of TEMPLATE_INPUTS) {
    const data = options.get(input);
    if (data === undefined) continue;
    const unpacked = await unpack(data);
    if ("fault" in unpacked) return { kind: "fault", fault: unpacked.fault };
    snapshot = { ...snapshot, [input]: unpacked.text };
  }
  return { kind: "snapshot", snapshot };
}

function withinLimit(text: string): { text: string } | { fault: LinkFault } {
  return new Blob([text]).size > LIMITS.textBytes ? { fault: "too-large" } : { text };
}
