import { resolvePlain, resolveUnder } from "../parse/index.ts";

/** Readers of YAML 1.1 are laxer than its specification: some give a type to `e3`, `08:30` or `2024-1-1`. */
const LOOSE_NUMBER =
  /^(?=.*[\d.])[-+]?(?:\d[\d_]*(?::[0-5]?\d){0,100})?(?:\.[\d_]*)?(?:e[-+]?\d+)?$/i;
const LOOSE_DATE = /^\d{4}-\d\d?-\d\d?(?:$|[Tt \t]+\d\d?:)/;

function isTextEverywhere(text: string): boolean {
  return (
    !LOOSE_NUMBER.test(text) &&
    !LOOSE_DATE.test(text) &&
    resolvePlain(text) === text &&
    resolveUnder(text, "1.1") === text &&
    resolveUnder(text, "1.2") === text
  );
}

const ODD_IN_KEY = /[^\p{L}\p{N}_./-]|^[./-]|[./-]$|^$/u;
// The official encoder also quotes whatever Go's strconv reads as a boolean or, with its
// underscores taken out, as a number.
const GO_WORD = /^(?:null|true|false|yes|no|on|off|[tfyn])$/i;
const GO_NUMBER =
  /^(?:inf|infinity|nan|0b[01]+|0o[0-7]+|0x[\da-f]+|0x(?:[\da-f]+(?:\.[\da-f]*)?|\.[\da-f]+)p-?\d+|(?:\d+(?:\.\d*)?|\.\d+)(?:e-?\d+)?|-(?:\d|\.\d|inf|nan).*)$/i;

/** Nearly every key is a word like this, too long to be a boolean, a null or `e3`. */
const PLAIN_WORD = /^(?!inf|nan|e[-\d])[a-z][a-z\d]{5,}$/i;

export function isBareKyamlKey(key: string): boolean {
  if (PLAIN_WORD.test(key)) return true;
  return (
    !ODD_IN_KEY.test(key) &&
    !GO_WORD.test(key) &&
    !GO_NUMBER.test(key.replaceAll("_", "")) &&
    isTextEverywhere(key)
  );
}

const SYNTAX_AT_START = /^(?:[ ,[\]{}#&*!|>'"%@`“”„‘’]|[-?:](?: |$)|---|\.\.\.|<<$|=$|$)/;
const SYNTAX_INSIDE = /: | #|[: ]$|\{\{/;
const UNPRINTABLE = /[^ \p{L}\p{M}\p{N}\p{P}\p{S}]/u;

/** Whether block YAML can hold a key or a string with no quotes. */
export function isBareInBlock(text: string): boolean {
  return (
    !SYNTAX_AT_START.test(text) &&
    !SYNTAX_INSIDE.test(text) &&
    !UNPRINTABLE.test(text) &&
    isTextEverywhere(text)
  );
}

/** Keys repeat, so each is spelled once for a document. */
export function remembered(spell: (key: string) => string): (key: string) => string {
  const spellings = new Map<string, string>();
  return (key) => {
    let spelling = spellings.get(key);
    if (spelling === undefined) spellings.set(key, (spelling = spell(key)));
    return spelling;
  };
}
