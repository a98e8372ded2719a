import { shift, type Span } from "../../text/span.ts";
import { type Secret, secretAt } from "../secret.ts";
import { isRandom, isWord } from "./randomness.ts";

/** What looks random and is no secret. */
const PUBLIC = [
  // A certificate or a public key, with its armour or in base64.
  /-----BEGIN (?![A-Z\d ]{0,40}PRIVATE)[A-Z\d ]{1,40}-----(?:[\w+/=\s#]|\\[rn]?)*-----END/,
  /LS0tLS1CRUdJTi[\w+/=]*(?:\s{1,200}[\w+/=]{40,})*/,
  /(?:ssh|ecdsa)-[\w-]{3,20} AAAA[\w+/=]+|age1[a-z\d]{58}/,
  // A UID, a digest, and a commit.
  /\b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b/,
  /\bsha(?:1|256|384|512)[:-][\w+/=]{27,}/,
  /(?:@|\/(?:blob|tree|commits?|raw|archive)\/|githubusercontent\.com(?:\/[\w.-]{1,99}){2}\/)[\da-f]{40}\b/,
  // An escape is no part of the word after it.
  /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[\\nrt])/,
];
const ANY_PUBLIC = new RegExp(PUBLIC.map(({ source }) => source).join("|"), "g");

/** Letters and digits, with the signs that tokens and generated passwords have among them. */
const TOKEN = /[A-Za-z\d][\w+/.!@#$%^&*~?-]{10,}[A-Za-z\d=]=*/g;

/** A name that says that what follows identifies something, and unlocks nothing. */
const NAMES_A_DIGEST =
  /(?<![a-z])(?:sha\d*|md5|(?:[a-z]{0,20}check|sha\d*|md5)?sum|digest|hash|commit|revision|(?:finger|thumb)print|etag|integrity|uid|image|container_id|pub(?:lic)?_?key|ca_bundle)s?(?![a-z])[\w./-]*\W*(?:value\W*)?(?:[\w./@-]*[:@/]+)*$/;
/** Under these, hexadecimal is a commit. */
const NAMES_A_VERSION = /(?<![a-z])(?:tag|ref|version)\W*(?:value\W*)?$/;

/** Strings that no person made up, wherever they stand, except digests, checksums and UIDs. */
export function* randomStrings(text: string): Generator<Secret> {
  const rest = text.replace(ANY_PUBLIC, (found) => " ".repeat(found.length));
  for (const { 0: token, index } of rest.matchAll(TOKEN)) {
    for (const part of randomParts(token)) {
      const { from, to } = shift(part, index);
      const before = text
        .slice(Math.max(0, from - 120), from)
        .replace(/\\n|(?<=[a-z])(?=[A-Z])/g, "_")
        .toLowerCase();
      if (NAMES_A_DIGEST.test(before)) continue;
      if (NAMES_A_VERSION.test(before) && !/[A-Z]/.test(text.slice(from, to))) continue;
      yield secretAt({ from, to }, "random");
    }
  }
}

/** A path or a host name has words among its steps, and those stay. */
function* randomParts(token: string): Generator<Span> {
  let run: Span | undefined;
  const steps = [...token.matchAll(/[/.]/.test(token) ? /[^/.@&?]+/g : /.+/g)];
  for (const [at, { 0: step, index }] of steps.entries()) {
    const pieces = step.split(/[^A-Za-z\d]+/);
    const next = steps[at + 1]?.[0];
    const isChance = run && step.length <= 8 && next !== undefined && !isWord(next);
    const isOdd = isChance || !pieces.every(isWord);
    if (isOdd) run = { from: run?.from ?? index, to: index + step.length };
    if (!run || (isOdd && next !== undefined)) continue;
    if (isRandom(token.slice(run.from, run.to))) yield run;
    run = undefined;
  }
}
