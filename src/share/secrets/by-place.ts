import type { Span } from "../../core/index.ts";
import { isBareHole, isSecretGroup, isSecretName, isSettingName, revealsNothing } from "./names.ts";
import type { Outline, OutlineEntry, Traits, Written } from "./outline.ts";
import { BASE64_PLACEHOLDER, PLACEHOLDER, secretAt, type Secret } from "./secret.ts";

/** `data` and `stringData` are a Secret's; `named` is under a name like "password". */
type Zone = "open" | "named" | "stringData" | "data";

/** A stretch of text whose comments may hold the secret too, such as its old or decoded value. */
export interface Surroundings extends Span {
  /** Whether the comments on the lines that follow belong to it. */
  readonly block: boolean;
  /** Which comments count, if not all. */
  readonly only?: RegExp;
}

export interface Placed {
  readonly secrets: Secret[];
  readonly surroundings: Surroundings[];
  /** The scalars that are no secret as a whole, but may hold one. */
  readonly others: Written[];
}

interface Visit {
  readonly outline: Outline;
  readonly zone: Zone;
  readonly name: string;
  /** Where its key stands. */
  readonly from: number;
  /** It is, or is inside, one value of a Secret: there even what was read as a key is secret. */
  readonly inValue?: boolean;
}

const SECRET_TYPE = /^(?:Opaque$|(?:bootstrap\.)?kubernetes\.io\/|helm\.sh\/release)/;
const PUBLIC_IN_SECRET = /^(?:apiVersion|kind|metadata|type|immutable|group|uid|name|namespace|)$/;
const SCHEMA_KEYWORD = /^(?:type|description|properties|\$ref|x-kubernetes-.*)$/;

/** Finds values that are secret for where they stand. `nearSecret`: the text has a Secret in it. */
export function findByPlace(root: Outline, text: string, nearSecret: boolean): Placed {
  const placed: Placed = { secrets: [], surroundings: [], others: [] };
  const textOf = ({ scalar }: Outline): string =>
    scalar ? text.slice(scalar.from, scalar.to) : "";

  function traitsOf(outline: Outline): Traits {
    if (outline.traits) return outline.traits;
    const traits: Traits = (outline.traits = {});
    for (const { key, value } of outline.entries) {
      if (key === "<<") {
        for (const merged of [value, ...value.entries.filter((e) => !e.key).map((e) => e.value)]) {
          const { kind, secretName } = traitsOf(merged);
          traits.kind ??= kind;
          traits.secretName ??= secretName;
        }
      } else if (/^kind$/i.test(key) && traits.kind !== "Secret") {
        traits.kind = /^\W*Secret(?:s|List)?\b|\{\{|^$/i.test(textOf(value)) ? "Secret" : "other";
      } else if (key === "type" && SECRET_TYPE.test(textOf(value))) traits.kind = "Secret";
      else if (/^(?:name|key)$/.test(key) && isSecretName(textOf(value))) {
        traits.secretName = textOf(value);
      }
    }
    return traits;
  }

  function zoneOf({ key, value }: OutlineEntry, parent: Visit, previous: string): Zone {
    if (parent.zone === "data" || parent.zone === "stringData" || key === "<<") return parent.zone;
    const { kind, secretName } = traitsOf(parent.outline);
    if (/^string_?data$/i.test(key)) return "stringData";
    if (/^(?:binary)?data$/i.test(key) && kind !== "other") {
      if (kind === "Secret" || nearSecret || holdsEncodedText(value)) return "data";
    }
    // A value that slipped out of `data` by its indent.
    if (kind === "Secret" && value.scalar && !PUBLIC_IN_SECRET.test(key) && !isSettingName(key)) {
      return "stringData";
    }
    if (secretName && /^(?:v[alue]{3,5}|default)$/i.test(key)) return "named";
    if (key === "") {
      const followsOption = /^--?[\w.-]+$/.test(previous) && isSecretName(previous);
      return followsOption && !textOf(value).startsWith("--") ? "named" : parent.zone;
    }
    if (!value.scalar && value.entries.some((entry) => entry.key && entry.key !== "<<")) {
      const isSchema =
        parent.name === "properties" && value.entries.some((e) => SCHEMA_KEYWORD.test(e.key));
      if (isSchema) return "open";
      if (isSecretGroup(key)) return "named";
    } else if (isSecretName(key)) return "named";
    if (parent.zone !== "named" || isSettingName(key)) return "open";
    // `{name: db, key: password}` points into a Secret.
    return key === "key" && hasKey(parent.outline, /name$/i) ? "open" : "named";
  }

  function holdsEncodedText({ entries }: Outline): boolean {
    return entries.some(({ value }) => {
      const encoded = textOf(value);
      const isBase64 = encoded.length % 4 === 0 && /^[A-Za-z\d+/]{6,}={0,2}$/.test(encoded);
      return isBase64 && /^[ -~\n]+$/.test(atob(encoded));
    });
  }

  function blank({ outline, zone, name, from }: Visit): void {
    const reason = zone === "named" ? "secret-name" : "secret-data";
    const placeholder = zone === "data" || /data$/i.test(name) ? BASE64_PLACEHOLDER : PLACEHOLDER;
    const { scalar, entries, properties } = outline;
    if (scalar || entries.length === 0) {
      for (const span of properties) {
        placed.secrets.push({ ...span, reason, name, placeholder: PLACEHOLDER });
      }
    }
    const value = textOf(outline);
    const isKept = zone === "named" ? revealsNothing(value) : value === "" || isBareHole(value);
    if (scalar && !isKept) {
      placed.secrets.push({ from: scalar.from, to: scalar.to, reason, name, placeholder });
    }
    const isMissing = value === "" && !scalar?.quote && entries.length === 0;
    if (zone !== "named" || !isKept || isMissing) {
      placed.surroundings.push({
        from,
        to: Math.max(from, scalar?.to ?? 0),
        block: zone !== "named",
      });
    }
  }

  const waiting: Visit[] = [{ outline: root, zone: "open", name: "", from: 0 }];
  for (let visit = waiting.pop(); visit; visit = waiting.pop()) {
    const { outline, zone } = visit;
    if (outline.searchedAs?.has(zone)) continue;
    outline.searchedAs?.add(zone);
    if (zone !== "open") blank(visit);
    else if (outline.scalar) placed.others.push(outline.scalar);
    if (outline.entries.length === 0) continue;

    const { secretName } = traitsOf(outline);
    const children: Visit[] = [];
    let previous = "";
    for (const entry of outline.entries) {
      const { key, from, value } = entry;
      const named = key === "value" ? (secretName ?? key) : key === "<<" ? "" : key;
      const name =
        (visit.inValue ? "" : named) || (previous.startsWith("-") ? previous : visit.name);
      const isOfSecret = zone === "data" || zone === "stringData";
      const inValue = visit.inValue || (isOfSecret && key !== "" && key !== "<<");
      const before = children.at(-1);
      const goesOn = entry.stray && before?.zone === "named";
      children.push({
        outline: value,
        zone: goesOn ? "named" : zoneOf(entry, visit, previous),
        name,
        from,
        inValue,
      });
      if (visit.inValue && entry.written && key !== "<<") {
        placed.secrets.push(secretAt(entry.written, "secret-data", visit.name));
      }
      // An argument with a colon at its end, or before a space, is read as a key.
      if (entry.written && /[=@]/.test(key)) placed.others.push(entry.written);
      if (secretName) placed.surroundings.push({ from, to: from, block: true, only: /value\s*:/ });
      previous = key === "" ? textOf(value) : "";
    }
    // In written order, so that an anchor's traits are known before its aliases ask for them.
    for (const child of children.toReversed()) waiting.push(child);
  }
  return placed;
}

/** A pointer has a handful of keys, so a large map is not searched once for each of its keys. */
function hasKey({ entries }: Outline, pattern: RegExp): boolean {
  return entries.length < 10 && entries.some(({ key }) => pattern.test(key));
}
