import { goQuote } from "../parse/index.ts";
import { scalarOf, sentJson } from "../readers/json.ts";
import { childNamed, type Constraints, fieldPath, type Place } from "../schema/index.ts";
import { slipOf } from "./checks.ts";
import { duplicate, invalid, missing, shown, tooLong, tooMany, unsupported } from "./complaints.ts";
import type { Field } from "./field.ts";
import { parseCidr, parseIp } from "./formats/addresses.ts";
import { matches } from "./patterns.ts";
import { apply, type Check } from "./rule.ts";

const UNCHECKED = { cel: "CEL rules", combination: "oneOf, anyOf, allOf and not in the schema" };

/** Decoding has checked the formats `byte` and `date-time`. */
const FORMATS: Readonly<Record<string, (text: string) => unknown>> = {
  ipv4: (text) => parseIp(text) && text.includes("."),
  ipv6: (text) => parseIp(text) && text.includes(":"),
  cidr: parseCidr,
  uuid: (text) => /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text),
  password: () => true,
};

/** Unlike a built-in kind's, a map's entry is named with a dot. */
const pathOf = (field: Field): string =>
  field.place ? fieldPath(field.place, field.within().place) : "";

function breaks(
  field: Field,
  demand: string,
  value?: number,
  words = demand.replace("should", "must"),
): void {
  const path = pathOf(field);
  invalid(field, `${path} in body ${demand}`, { path, words, shown: value?.toString() });
}

const isAging = (field: Field): boolean =>
  field.within().place?.type.resource?.origin?.from === "catalogue";

// Of a longer enum, only these are named and searched for a near spelling.
const MOST_VALUES = 500;

const enums = new WeakMap<readonly string[], [json: Set<string>, values: string[]]>();

function checkEnum(field: Field, place: Place, allowed: readonly string[]): void {
  const [sent, values] = enums.get(allowed) ?? [
    new Set(allowed),
    allowed.map((json) => (json.startsWith('"') ? String(JSON.parse(json)) : json)),
  ];
  enums.set(allowed, [sent, values]);
  field.run.choices.set(place, values);
  const { text } = field;
  if (field.run.blind || sent.has(sentJson(place))) return;
  const some = values.slice(0, MOST_VALUES);
  const evident = slipOf(text, some);
  if (evident || !isAging(field)) unsupported(field, some, { evident, path: pathOf(field) });
  else field.run.unchecked.add("values that the catalogue does not list");
}

function checkText(
  field: Field,
  text: string,
  { minLength = 0, maxLength = Infinity, pattern }: Constraints,
): void {
  const length = text.replace(/[\udc00-\udfff]/g, "").length;
  if (length > maxLength) {
    return tooLong(field, maxLength, {
      path: pathOf(field),
      words: `may have at most ${maxLength} characters`,
    });
  }
  if (length < minLength) {
    return breaks(
      field,
      `should be at least ${minLength} chars long`,
      undefined,
      text ? `needs at least ${minLength} characters` : "may not be empty",
    );
  }
  const found = pattern === undefined || matches(pattern, text);
  if (typeof found === "string") field.run.unchecked.add(found);
  else if (!found) {
    const words =
      field.type?.kind === "quantity" ? "must be a quantity such as 500m or 1Gi" : undefined;
    breaks(field, `should match '${pattern}'`, undefined, words);
  }
}

function checkNumber(field: Field, number: number, limits: Constraints): void {
  const {
    minimum = -Infinity,
    maximum = Infinity,
    exclusiveMinimum,
    exclusiveMaximum,
    multipleOf,
  } = limits;
  if (multipleOf && !(Number.isInteger(multipleOf) && Number.isSafeInteger(number))) {
    field.run.unchecked.add("multiples of a fraction");
  } else if (multipleOf && number % multipleOf !== 0)
    breaks(field, `should be a multiple of ${multipleOf}`);
  if (exclusiveMinimum ? number <= minimum : number < minimum) {
    breaks(field, `should be greater than ${exclusiveMinimum ? "" : "or equal to "}${minimum}`);
  }
  if (exclusiveMaximum ? number >= maximum : number > maximum) {
    breaks(field, `should be less than ${exclusiveMaximum ? "" : "or equal to "}${maximum}`);
  }
}

function checkCount(field: Field, what: string, least = 0, most = Infinity): void {
  const count = field.items.length;
  if (count > most) tooMany(field, count, most, { path: pathOf(field) });
  if (count >= least) return;
  // Defaults, which we do not fill in, may make up the number.
  if ([...(field.type?.fields?.values() ?? [])].some(({ defaulted }) => defaulted)) return;
  field.run.absent = field.child("");
  breaks(field, `should have at least ${least} ${what}`, count);
}

function checkValue(field: Field, { type, node }: Place, limits: Constraints = {}): void {
  if (limits.unchecked) field.run.unchecked.add(UNCHECKED[limits.unchecked]);
  const { value } = field;
  if (field.run.blind) return;
  if (node.kind === "list") checkCount(field, "items", limits.minItems, limits.maxItems);
  else if (node.kind === "map")
    checkCount(field, "properties", limits.minProperties, limits.maxProperties);
  else if (typeof value === "string") {
    checkText(field, value, limits);
    const { format, kind } = type;
    if (!format || kind !== "string") return;
    if (!FORMATS[format]) field.run.unchecked.add(`the format ${format}`);
    else if (!FORMATS[format](value))
      breaks(
        field,
        `must be of type ${format}: ${goQuote(value)}`,
        undefined,
        `must have the format ${format}`,
      );
  } else if (typeof value !== "boolean") checkNumber(field, Number(value), limits);
}

function checkRequired(object: Field, place: Place, name: string): void {
  const [own, type] = [childNamed(object.place, name), place.type.fields?.get(name)];
  if (type?.defaulted || (own && (scalarOf(own) !== null || type?.nullable))) return;
  if (object.child(name).value !== undefined) return;
  missing(object.child(name), "", { path: [pathOf(object), name].filter(Boolean).join(".") });
}

/** The items of a set differ, as do the keys of a list that is a map. */
const distinctItems: Check = (list) => {
  const keys = list.place?.type.listKeys ?? [];
  const seen = new Set<string>();
  const once: Check = (item) => {
    const parts = keys.map(({ name, fallback }) => {
      const key = item.child(name);
      return `${goQuote(name)}:${key.value === undefined ? fallback : shown(key)}`;
    });
    const identity = keys.length > 0 ? `{${parts.sort().join(",")}}` : shown(item);
    if (item.value === undefined && item.run.blind) return;
    if (seen.has(identity)) duplicate(item, { shown: identity });
    seen.add(identity);
  };
  for (const item of list.items) apply(once, item);
};

/** What a custom resource's schema asks of a value and all that it holds, besides their types. */
export const bySchema: Check = (field) => {
  const { place } = field;
  if (!place || place.type.goType || scalarOf(place) === null) return;
  const { allowed, constraints, format, required = [], listKeys, resource } = place.type;
  if (constraints || format) apply(() => checkValue(field, place, constraints), field);
  if (allowed?.length && place.node.kind === "scalar")
    apply(() => checkEnum(field, place, allowed), field);
  if (listKeys) apply(distinctItems, field);
  for (const child of place.children) {
    const step = child.entry?.name ?? child.index;
    // A creation throws the status away.
    if (step !== "status" || !resource?.hasStatus) bySchema(field.child(step, child));
  }
  // A field that the catalogue lacks may stand in for a required one in a newer release.
  if (required.length === 0 || place.children.some(({ unlisted }) => unlisted)) return;
  for (const name of required) apply(() => checkRequired(field, place, name), field);
};
