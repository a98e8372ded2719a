import { isSecretName, revealsNothing } from "./names.ts";
import { secretAt, type Secret } from "./secret.ts";

/** `- name: X`, and on the next line `value: Y` at any indent, in any case, or mistyped. */
const NAME_THEN_VALUE =
  /- +name: +["']?([\w.-]+)["']?[ \t]*\r?\n[ \t]*(?:- +)?v[alue]{3,5}:[ \t]*(?:"([^"\\\r\n]+)"|'([^'\r\n]+)'|([^\s"'|>&*!#[{][^\r\n]*))/dgi;

/** The value of an `env` item is secret even when a slip has put it outside the item. */
export function* slippedValues(text: string): Generator<Secret> {
  for (const match of text.matchAll(NAME_THEN_VALUE)) {
    const [, name = ""] = match;
    const [from, end] = match.indices?.findLast(Boolean) ?? [0, 0];
    const written = text.slice(from, end);
    const value =
      match[4] === undefined ? written : (written.split(/[ \t]#/, 1)[0] ?? "").trimEnd();
    if (!isSecretName(name) || revealsNothing(value)) continue;
    yield secretAt({ from, to: from + value.length }, "secret-name", name);
  }
}
