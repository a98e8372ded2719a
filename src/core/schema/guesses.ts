import type { ContentNode, ScalarNode } from "../parse/tree.ts";
import { contentOf, isFlatMap, itemsOf, nodeAt, storedEntries } from "./nodes.ts";
import { UNKNOWN } from "./plain-types.ts";
import type { FieldType, Place } from "./types.ts";

const TEXT: FieldType = { kind: "string", guessed: true };
const TEXT_LIST: FieldType = { kind: "list", element: TEXT, guessed: true };
const FILE_MODE: FieldType = { kind: "integer", fileMode: true, guessed: true };
export const TEXT_MAP: FieldType = { kind: "map", element: TEXT, guessed: true };

const TEXT_MAP_NAME = /^(labels|annotations|nodeSelector)$|[a-z](Labels|Annotations|NodeSelector)$/;
const TEXT_LIST_NAME = /^(args|command)$|[a-z](Args|Command)$/;
const ENV_NAME = /^envs?(Vars)?$|[a-z]Envs?(Vars)?$/;
const MODE_NAME = /^(mode|permissions?|umask)$|[a-z](Mode|Permissions?)$/;
const IMAGE_NAME = /^images?$|[a-z]Image$/;

const nameOf = (place: Place | undefined): string => place?.entry?.name ?? "";

const has = (place: Place, name: string): boolean => nodeAt(place.node, name) !== undefined;

/** An item under `env`, or of a bare list that was cut from one. */
function isEnvItem(item: Place): boolean {
  const list = item.parent;
  if (list?.node.kind !== "list" || !has(item, "name")) return false;
  return list.parent ? ENV_NAME.test(nameOf(list)) : has(item, "value");
}

const isImage = (place: Place): boolean =>
  IMAGE_NAME.test(nameOf(place)) ||
  IMAGE_NAME.test(nameOf(place.parent)) ||
  has(place, "repository") ||
  has(place, "image");

function isFileMode(name: string, { value, text }: ScalarNode, parent: Place): boolean {
  if (typeof value !== "bigint") return false;
  if (name === "defaultMode" || (name === "mode" && has(parent, "path"))) return true;
  return MODE_NAME.test(name) && /^0o?[0-7]{3,4}$/.test(text);
}

export function guessFileMode(name: string, node: ScalarNode, parent: Place): FieldType {
  return isFileMode(name, node, parent) ? FILE_MODE : UNKNOWN;
}

function guessScalar(name: string, node: ScalarNode, parent: Place): FieldType {
  switch (name) {
    case "name":
    case "namespace":
      return nameOf(parent) === "metadata" || isEnvItem(parent) ? TEXT : UNKNOWN;
    case "value":
      return isEnvItem(parent) ? TEXT : UNKNOWN;
    case "tag":
      return isImage(parent) ? TEXT : UNKNOWN;
    case "imageTag":
      return TEXT;
    default:
      return guessFileMode(name, node, parent);
  }
}

/** A chart's switch for a feature of that name, or one for each of several labels. */
function holdsSwitches(map: ContentNode): boolean {
  if (nodeAt(map, "enabled")) return true;
  const values = storedEntries(map).map(({ value }) => contentOf(value));
  return (
    values.length > 2 &&
    values.every(
      (each) =>
        each.kind === "scalar" && each.style === "plain" && /^(true|false)$/.test(each.text),
    )
  );
}

/**
 * The type of an entry in Helm values or a fragment. Charts reuse these names for other things,
 * so a guess needs the right shape too, and a value never fails to fit its guessed type's shape.
 */
export function guessType(name: string, node: ContentNode, parent: Place): FieldType {
  if (node.kind === "scalar") return guessScalar(name, node, parent);
  if (node.kind === "list") {
    const isText =
      TEXT_LIST_NAME.test(name) && itemsOf(node).every(({ kind }) => kind === "scalar");
    return isText ? TEXT_LIST : UNKNOWN;
  }
  const isData = name === "stringData" || (name === "data" && has(parent, "metadata"));
  if (!(isData || TEXT_MAP_NAME.test(name)) || !isFlatMap(node)) return UNKNOWN;
  return holdsSwitches(node) ? UNKNOWN : TEXT_MAP;
}
