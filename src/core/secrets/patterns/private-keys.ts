import { type Secret, secretAt } from "../secret.ts";
import { trimmed } from "../spans.ts";

const BEGIN = /BEGIN [A-Z\d ]{0,40}(?:PRIVATE KEY|OpenVPN Static key V1)[A-Z ]{0,10}-*/g;
/** A key with no end runs to the next YAML key; its own headers start with a capital. */
const END = /---- ?END |\n[ \t#-]{0,80}[a-z][\w.]{0,80}:\s/g;

/** This is how "-----BEGIN " starts in base64. */
const ENCODED = /LS0tLS1CRUdJTi[\w+/=]*(?:\s{1,200}[\w+/=]{40,})*/g;

export function* privateKeys(text: string): Generator<Secret> {
  let to = 0;
  for (const { 0: begin, index } of text.matchAll(BEGIN)) {
    if (index < to || !begin.endsWith("----")) continue;
    const from = index + begin.length;
    END.lastIndex = from;
    to = END.exec(text)?.index ?? text.length;
    if (to > from && text[to - 1] === "-") to--;
    yield secretAt(trimmed(text, { from, to }), "private-key");
  }
  for (const { 0: encoded, index } of text.matchAll(ENCODED)) {
    if (!holdsPrivateKey(encoded)) continue;
    const span = { from: index, to: index + encoded.length };
    yield { ...secretAt(span, "private-key"), encoded: true };
  }
}

function holdsPrivateKey(encoded: string): boolean {
  const digits = encoded.replace(/[^A-Za-z\d+/]/g, "");
  return atob(digits.slice(0, digits.length - (digits.length % 4))).includes("PRIVATE");
}
