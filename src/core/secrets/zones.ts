import { contentOf, type MapNode, type Node } from "../parse/index.ts";
import { decodedText } from "./base64.ts";
import { isSecretValue } from "./harmless.ts";
import { DATA_KEY, type MapTraits, textOf } from "./map-traits.ts";
import {
  isKindOfKey,
  isSecretContent,
  isSecretGroup,
  isSettingName,
  type Suspicion,
  suspicionOf,
} from "./names.ts";

/**
 * What a place says about the values in it:
 * - `open`: nothing;
 * - `named`: it is named like a secret, but may hold a switch, a path or settings;
 * - `data`: all of it is secret, as a Secret's `stringData` is;
 * - `encoded`: the same, in base64.
 */
export type Zone = "open" | "named" | "data" | "encoded";

export const isAllSecret = (zone: Zone): boolean => zone === "data" || zone === "encoded";

/** A key of a map, and where that map stands. */
export interface KeyPlace {
  readonly key: string;
  readonly value: Node;
  readonly map: MapTraits;
  readonly parent: { readonly zone: Zone; readonly name: string };
  /** The text around it has a Secret in it. */
  readonly nearSecret: boolean;
}

export const VALUE_KEY = /^(?:v[alue]{3,5}|default)$/i;

/** The fields of an object and of its metadata, a template's action, and a label. */
const PUBLIC_IN_SECRET =
  /^(?:(?:apiVersion|kind|metadata|type|immutable|items|sops|spec|status|rules|subjects|roleRef|uid|(?:generate)?name|namespace|labels|annotations|finalizers|generation|resourceVersion|selfLink|ownerReferences|managedFields|(?:creation|deletion)\w+)(?![\w.-])|\{\{|[a-z.]+\.[a-z]+\/)/i;
const SCHEMA_KEYWORD = /^(?:type|description|properties|\$ref|x-kubernetes-.*)$/;
const POINTER = /Ref$|^(?:extract|items|tolerations|taints|match(?:Expressions|Fields))$/;

/** Whatever a Secret has besides its fields has slipped out of `data`, or is that misspelt. */
export const isStrangeInSecret = (key: string): boolean =>
  !PUBLIC_IN_SECRET.test(key) && !DATA_KEY.test(key);

export function zoneOf(place: KeyPlace): Zone {
  const { key, map, parent } = place;
  const value = contentOf(place.value);
  if (isAllSecret(parent.zone) || key === "<<") return parent.zone;
  if (map.isOperation && key === "value") return zoneOfPatch(place);
  if (/^string_?data$/i.test(key) || (isSecretContent(key) && value.kind === "map")) return "data";
  if (DATA_KEY.test(key) && map.kind !== "other" && value.kind !== "list") {
    const isOfSecret = map.kind === "Secret" || place.nearSecret || parent.zone === "named";
    if (isOfSecret || holdsEncodedText(value)) return "encoded";
  }
  if (map.isSecretObject && isStrangeInSecret(key)) return "data";
  if (VALUE_KEY.test(key) && isSecretUnder(suspicionOf(map.label), value)) return "named";
  if (value.kind === "map" && !isBracedText(value)) {
    if (
      parent.name === "properties" &&
      value.entries.some(({ keyText }) => SCHEMA_KEYWORD.test(keyText))
    )
      return "open";
    if (isSecretGroup(key)) return "named";
  } else if (
    (isSecretContent(key) && value.kind === "list") ||
    isSecretUnder(suspicionOfKey(place), value)
  )
    return "named";
  if (parent.zone !== "named" || (/key$/i.test(key) && map.isPointer)) return "open";
  // In a map of secrets, the name of a variable or a file is no setting.
  return isSettingName(key) && !/^[A-Z\d]+_[A-Z\d_]+$|\.\w{2,4}$/.test(key) ? "open" : "named";
}

function suspicionOfKey({ key, value, map, parent }: KeyPlace): Suspicion {
  // A sentence with a colon in it is read as a key.
  const words = key.split(" ", 5);
  if (
    words.length > 1 &&
    (words.length > 4 || value.kind === "list" || !suspicionOf(words.at(-1) ?? ""))
  )
    return undefined;
  if (key === "key" && POINTER.test(parent.name)) return undefined;
  if (/^(?:basic|bearer)$/.test(key) && /auth/i.test(parent.name)) return "secret";
  if (key === "key" && isKindOfKey(parent.name) && !map.isPointer) return "secret";
  const suspicion = suspicionOf(key);
  return suspicion && map.isPointer && /^secretKey$/.test(key) ? "doubtful" : suspicion;
}

const isSecretUnder = (suspicion: Suspicion, value: Node): boolean =>
  suspicion === "secret" ||
  (value.kind === "list" ? value.items : [value]).some((each) =>
    isSecretValue(suspicion, textOf(each)),
  );

/** `password: {hunter2}` is read as a map. */
const isBracedText = ({ flow, pairs }: MapNode): boolean =>
  flow && pairs.every(({ value }) => value.from === value.to);

function holdsEncodedText(node: Node): boolean {
  const values = node.kind === "map" ? node.entries.map(({ value }) => value) : [node];
  return values.some((value) => decodedText(textOf(value)) !== undefined);
}

/** The value of a JSON patch is judged where its path puts it. */
function zoneOfPatch(place: KeyPlace): Zone {
  const keys = place.map.label.split("/", 50).filter((key) => !/^(?:\d*|-)$/.test(key));
  const map = { label: "", isSecretObject: false, isOperation: false, isPointer: false };
  let parent: KeyPlace["parent"] = { zone: "open", name: "" };
  for (const [index, key] of keys.entries()) {
    const name = key.replaceAll("~1", "/");
    const zone = zoneOf({ ...place, key: name, map, parent });
    const holdsSecrets = index === keys.length - 1 || isAllSecret(zone) || isSecretGroup(name);
    parent = { zone: holdsSecrets ? zone : "open", name };
  }
  // Nothing in a patch says whether its `data` is a ConfigMap's or a Secret's.
  const mayBeData =
    keys[0] === "data" &&
    /^\S+$/.test(textOf(place.value)) &&
    isSecretUnder("doubtful", place.value);
  return parent.zone === "open" && mayBeData ? "encoded" : parent.zone;
}
