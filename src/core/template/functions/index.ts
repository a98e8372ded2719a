import { notModelled } from "../failure.ts";
import { fixed, type TemplateFunction } from "../language/function.ts";
import { CHOICE_FUNCTIONS } from "./choices.ts";
import { ENCODING_FUNCTIONS } from "./encodings.ts";
import { FORMAT_FUNCTIONS } from "./formats.ts";
import { GO_FUNCTIONS } from "./go.ts";
import { LIST_FUNCTIONS } from "./lists.ts";
import { MAP_FUNCTIONS } from "./maps.ts";
import { NUMBER_FUNCTIONS } from "./numbers.ts";
import { PATH_FUNCTIONS } from "./paths.ts";
import { REGEX_FUNCTIONS } from "./regex.ts";
import { SEMVER_FUNCTIONS } from "./semver.ts";
import { STRING_FUNCTIONS } from "./strings.ts";
import { UNPREDICTABLE_FUNCTIONS } from "./unpredictable.ts";
import { URL_FUNCTIONS } from "./urls.ts";

const words = (text: string): string[] => text.split(/\s+/);

const MODELLED = new Map(
  Object.entries({
    ...GO_FUNCTIONS,
    ...CHOICE_FUNCTIONS,
    ...STRING_FUNCTIONS,
    ...PATH_FUNCTIONS,
    ...URL_FUNCTIONS,
    ...LIST_FUNCTIONS,
    ...MAP_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...REGEX_FUNCTIONS,
    ...SEMVER_FUNCTIONS,
    ...ENCODING_FUNCTIONS,
    ...FORMAT_FUNCTIONS,
    ...UNPREDICTABLE_FUNCTIONS,
    include: fixed(["string", "any"], (name, dot, call) => call.include(name, dot)),
    tpl: fixed(["text", "any"], (template, dot, call) => call.tpl(template, dot)),
  }),
);

/** Each has a twin such as `mustAppend`, which differs only in how it words an error. */
const WITH_MUST = words(`append chunk compact dateModify deepCopy first has initial last merge
  mergeOverwrite prepend regexFind regexFindAll regexReplaceAll regexReplaceAllLiteral regexSplit
  rest reverse slice toJson toPrettyJson toRawJson toYaml uniq without`);

const SYNONYMS = new Map([
  ...Object.entries({
    tuple: "list",
    push: "append",
    mustPush: "append",
    biggest: "max",
    trimall: "trimAll",
  }),
  ...WITH_MUST.map(
    (name) => [`must${name.replace(/^./, (first) => first.toUpperCase())}`, name] as const,
  ),
]);

/** Helm has these too, so a template that names one is sound until it calls it. */
export const NOT_MODELLED_FUNCTIONS = words(`abbrev abbrevboth buildCustomCert call decryptAES
  derivePassword duration durationRound fromToml hello initials js  mustToDate
  mustToToml must_date_modify osBase osClean osDir osExt osIsAbs swapcase toDate toDecimal toToml toYamlPretty
  wrap wrapWith`);

export const FUNCTION_NAMES: ReadonlySet<string> = new Set([
  ...MODELLED.keys(),
  ...SYNONYMS.keys(),
  ...NOT_MODELLED_FUNCTIONS,
  "and",
  "or",
]);

export function functionNamed(name: string): TemplateFunction {
  const found = MODELLED.get(SYNONYMS.get(name) ?? name);
  if (!found) throw notModelled(`the function ${name}`);
  return found;
}
