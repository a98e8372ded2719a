import { LIMITS } from "../core/index.ts";
import { pack, unpack } from "./packed-text.ts";
import type { Snapshot } from "./snapshot.ts";
import { readView, VIEW_OPTION, writeView } from "./view-options.ts";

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
  return `#v1=${await pack(snapshot.text)}${writeView(snapshot)}`;
}

export const lessonLink = (lesson: string): string => `#learn=${lesson}`;

export const isLink = (fragment: string): boolean =>
  /^#(?:v\d+(?:=|$)|yaml=|learn=)/.test(fragment);

export const isEmbed = (fragment: string): boolean =>
  splitOptions(fragment).options.some((option) => option.startsWith("embed"));

/** Undefined for a fragment that is not one of our links. */
export async function readLink(fragment: string): Promise<Link | undefined> {
  if (!isLink(fragment)) return undefined;
  const { name, body, options } = splitOptions(fragment);
  if (name === "learn") return { kind: "lesson", lesson: body };
  if (name !== "yaml" && name !== "v1") {
    return { kind: "fault", fault: Number(name.slice(1)) > 1 ? "newer" : "damaged" };
  }
  const read = name === "yaml" ? readHandWritten(body) : await unpack(withoutDebris(body));
  if ("fault" in read) return { kind: "fault", fault: read.fault };
  return { kind: "snapshot", snapshot: { text: read.text, ...readView(options.join("&")) } };
}

/** Hand-written YAML may hold a bare `&`, so there only known options at the end count. */
function splitOptions(fragment: string): { name: string; body: string; options: string[] } {
  const [, name = "", rest = ""] = /^#(\w*)=?(.*)$/s.exec(fragment) ?? [];
  const parts = rest.split("&");
  const lastOfBody = name === "yaml" ? parts.findLastIndex((part) => !VIEW_OPTION.test(part)) : 0;
  const options = parts.splice(Math.max(lastOfBody, 0) + 1);
  return { name, body: parts.join("&"), options };
}

/** A `%` that starts no escape stands for itself, and `+` is a plus. */
function readHandWritten(body: string): { text: string } | { fault: LinkFault } {
  const text = new URLSearchParams(`=${body.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
  return new Blob([text]).size > LIMITS.textBytes ? { fault: "too-large" } : { text };
}

/** Mail wraps long lines, and chat tools take the punctuation after a link for part of it. */
function withoutDebris(data: string): string {
  return data
    .replace(/\s|%20|%0A|%0D/gi, "")
    .replace(/(?:[=.,;:!?)\]>'"…]|%3[DE]|%22|%E2%80%A6){1,8}$/i, "");
}
