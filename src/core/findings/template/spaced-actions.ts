import type { Edit } from "../../text/span.ts";

const SPACED = /\{\s{1,200}\{(-?)([^{}]{1,500})\}[\s,]{1,200}\}/g;
const ACTION =
  /(?:^|[\s(])\$?\.(?:Values|Release|Chart|Capabilities|Files|Template)\b|^(?:include|template) "|^[.$][\w.]*(?: *\|[^:]*)?(?: -)?$/;

/** The Helm actions that a YAML formatter has spaced out, each as the edit that closes it up. */
export function spacedActions(text: string): Edit[] {
  return Array.from(text.matchAll(SPACED)).flatMap(({ 0: all, 1: trim, 2: inside = "", index }) => {
    const body = inside.trim().replace(/^- /, "");
    const opening = trim || body !== inside.trim() ? "{{-" : "{{";
    const insert = `${opening} ${body}${body.endsWith(" -") ? "" : " "}}}`;
    return ACTION.test(body) ? { from: index, to: index + all.length, insert } : [];
  });
}
