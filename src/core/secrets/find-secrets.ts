import {
  parseDocument,
  type ParsedDocument,
  scalarSourceMap,
  splitStream,
} from "../parse/index.ts";
import { lineStartAt } from "../text/line-breaks.ts";
import { originOf } from "../text/source-map.ts";
import { shift } from "../text/span.ts";
import { findByPlace, type Setting } from "./by-place.ts";
import { commentsNear, uncomment } from "./comments.ts";
import { writtenPartsIn } from "./fill-ins.ts";
import { HINT } from "./names.ts";
import { findByPattern } from "./patterns/index.ts";
import { randomStrings } from "./patterns/random.ts";
import { repeatsOf, tellingTexts } from "./repeats.ts";
import { disjoint, type Secret, secretAt } from "./secret.ts";
import { trimmed } from "./spans.ts";

/** Outside comments, which are searched by themselves. */
const MENTIONS_SECRET =
  /^(?:(?!#).)*?(?:\bkind\W{1,6}Secret(?:s|List)?\b|\bstringData\W{0,2}:|kubectl patch secret)/im;
const HAS_DATA = /^[ \t]{0,80}(?:string)?data\b/im;
const MAY_HOLD_YAML = /:\s|":/;
const STARTS_INDENTED = /^(?:---.*\r?\n)?(?:[ \t]*(?:#.*)?\r?\n){0,20}[ \t]/;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
/** The margin of a diff or of a quoted message. */
const MARGIN = /^[ \t]*(?:\+|-(?=  )|>+(?= ))/gm;
/** From the first bracket of JSON on a line, as in a command or an error message, to the last. */
const JSON_IN_A_LINE = /\{"[^\n]*/g;
/** YAML with none of these has no secret that only its structure would show. */
const TELLING_STRUCTURE = /data|[\s[,"']-[pPawuU]/i;

/** Past this many levels of text within text, only patterns are looked for. */
const DEEPEST = 4;

/** One text under search, which may be a string or a comment of another. */
interface Search {
  readonly depth: number;
  readonly nearSecret: boolean;
  /** The key that the text stands under. */
  readonly name: string;
}

/** Everything in a stream that should stay out of a link or a log: sorted, not overlapping. */
export function findSecrets(text: string): Secret[] {
  const secrets = writtenSecrets(text, secretPlaces(text));
  return withRepeats(text, secrets, tellingTexts(text, secrets));
}

/** The places of secrets, with those that a template or a variable is yet to fill. */
export function secretPlaces(text: string): Secret[] {
  const search = { depth: 0, nearSecret: false, name: "" };
  // What was copied from a web page is also read as it looks.
  const readings = new Set([text, text.replace(ODD_SPACE, " ")]);
  return [...readings]
    .flatMap((each) => searchStream(each, search))
    .concat([...randomStrings(text)]);
}

/** What is written at these places. They may overlap, so that each can be looked for elsewhere. */
export const writtenSecrets = (text: string, places: readonly Secret[]): Secret[] =>
  places.flatMap(writtenPartsIn(text));

export function withRepeats(
  text: string,
  secrets: readonly Secret[],
  texts: readonly string[],
): Secret[] {
  return disjoint([...secrets, ...writtenSecrets(text, [...repeatsOf(text, texts)])]);
}

function searchStream(text: string, search: Search): Secret[] {
  const aliases = new Set(text.match(/(?<=\*)[\w-]+/g));
  const secretAnchors: Setting["secretAnchors"] = new Map();
  let isInData = false;
  const documents = splitStream(text).map((chunk) => {
    const source = text.slice(chunk.from, chunk.to);
    // A `---` or a key's `-----BEGIN` that lacks its indent cuts a Secret in two.
    const goesOn =
      isInData &&
      (source.startsWith("----") || STARTS_INDENTED.test(source)) &&
      !/^\s{0,40}(?:kind|apiVersion):/m.test(source);
    const isOfSecret = goesOn || MENTIONS_SECRET.test(source);
    isInData = goesOn || (isOfSecret && HAS_DATA.test(source));
    const setting: Setting = {
      text: source,
      zone: goesOn ? "data" : "open",
      nearSecret: search.nearSecret || isOfSecret,
      aliases,
      secretAnchors,
    };
    return { chunk, setting };
  });
  // From the last, so that an alias is seen before the document that has its anchor.
  const found = documents
    .toReversed()
    .flatMap(({ chunk, setting }) =>
      searchDocument(parseDocument(setting.text, chunk.mode), setting, search).map((secret) =>
        shift(secret, chunk.from),
      ),
    );
  // A key's armour is a separator too, so its text is in no one document.
  return text.includes("\n----") ? found.concat(findByPattern(text)) : found;
}

function searchDocument(parsed: ParsedDocument, setting: Setting, search: Search): Secret[] {
  const { text, comments, problem, ignored } = parsed;
  const root = parsed.root ?? parsed.recovered;
  const deeper = { ...search, depth: search.depth + 1, nearSecret: setting.nearSecret };
  // It is past a limit, and there is no telling its data from the rest.
  if (problem && !root && setting.nearSecret)
    return [secretAt(trimmed(text, { from: 0, to: text.length }), "secret-data")];

  const anchorCount = setting.secretAnchors.size;
  let placed = root && findByPlace(root, setting, problem !== undefined);
  // An alias that recovery took for text has named an anchor above it.
  if (root && setting.secretAnchors.size > anchorCount) placed = findByPlace(root, setting, true);
  const parts: Secret[][] = [
    placed?.secrets ?? [],
    [...commentsNear(text, comments, placed?.vicinities ?? [])],
  ];
  for (const { scalar, name } of placed?.others ?? []) {
    const nearSecret = setting.nearSecret && /patch/i.test(name);
    const isWhole = scalar === root && scalar.style === "plain";
    const inside = searchInside(scalar.text, {
      depth: isWhole ? Infinity : deeper.depth,
      nearSecret,
      name,
    });
    if (inside.length === 0) continue;
    const map = scalarSourceMap(text, scalar);
    parts.push(inside.map((secret) => ({ ...secret, ...originOf(map, secret) })));
  }
  for (const run of uncomment(text, comments)) {
    parts.push(searchInside(run.text, deeper).map((secret) => shift(secret, run.from)));
  }
  if (ignored && search.depth < DEEPEST) {
    const from = lineStartAt(text, ignored.from);
    const rest = " ".repeat(ignored.from - from) + text.slice(ignored.from);
    const zone =
      setting.nearSecret && HAS_DATA.test(text.slice(0, from)) && !HAS_DATA.test(rest)
        ? "data"
        : setting.zone;
    const found = searchDocument(
      parseDocument(rest, "yaml"),
      { ...setting, text: rest, zone },
      deeper,
    );
    parts.push(found.map((secret) => shift(secret, from)));
  }
  if (search.depth === 0 && (problem || ignored))
    parts.push(findByPattern(text), searchJsonInLines(text, deeper));
  if ((problem || ignored) && search.depth < DEEPEST && /^[ \t]*(?:\+|>+ )/m.test(text)) {
    parts.push(
      searchStream(
        text.replace(MARGIN, (margin) => " ".repeat(margin.length)),
        deeper,
      ),
    );
  }
  return parts.flat();
}

/** Nothing says whether a string or a comment is YAML, so it is read both ways. */
function searchInside(text: string, search: Search): Secret[] {
  const found = findByPattern(text, search.name);
  const isWorthReading =
    search.depth <= DEEPEST &&
    MAY_HOLD_YAML.test(text) &&
    (HINT.test(text) || TELLING_STRUCTURE.test(text) || search.nearSecret);
  if (!isWorthReading) return found;
  return [...found, ...searchStream(text, search), ...searchJsonInLines(text, search)];
}

function searchJsonInLines(text: string, search: Search): Secret[] {
  const nearSecret = search.nearSecret || MENTIONS_SECRET.test(text);
  return [...text.matchAll(JSON_IN_A_LINE)].flatMap(({ 0: rest, index }) => {
    if (index === 0) return [];
    const json = rest.slice(0, rest.lastIndexOf("}") + 1);
    const found = searchStream(json, { ...search, nearSecret, depth: search.depth + 1 });
    return found.map((secret) => shift(secret, index));
  });
}
