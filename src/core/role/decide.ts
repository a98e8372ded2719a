import type { ContentNode, ParsedDocument } from "../parse/tree.ts";
import { builtInType } from "../schema/built-in.ts";
import { fragmentOf } from "../schema/fragments.ts";
import { kustomizationType } from "../schema/kustomization.ts";
import { TEXT_MAP } from "../schema/guesses.ts";
import { contentOf, isFlatMap, nodeAt, storedEntries, stringAt } from "../schema/nodes.ts";
import { UNKNOWN } from "../schema/plain-types.ts";
import type { CustomTypeLookup, FieldType } from "../schema/types.ts";
import { isNamedAsKustomization, isNamedAsValues } from "./file-names.ts";
import { changesKind, isJsonPatch } from "./json-patch.ts";
import { isKustomization, KUSTOMIZE_GROUP } from "./kustomization.ts";
import { anyObjectType, objectType, targetType } from "./object-type.ts";
import { isForAnotherTool } from "./other-tools.ts";
import type { FileContext, Role, RoleContext } from "./types.ts";

export interface Decision {
  readonly role: Role;
  /** The root's type; for a JSON patch, its target's. */
  readonly type: FieldType;
  /** Where in a manifest a fragment belongs, in words. */
  readonly part?: string;
}

export const LONE_DATA = "the data of a ConfigMap or Secret";

const PATCH_DIRECTIVE = /(?:^|[\s{,])["']?\$(?:patch|retainKeys)["']?:/;
/** Score and devfiles have an apiVersion and metadata too, with versions of another form. */
const API_VERSION = /(?:^|\/)v\d+(?:(?:alpha|beta)\d+)?$|\$/i;

const isValuesFile = ({ name = "", listedAs }: FileContext): boolean =>
  listedAs === "values" || isNamedAsValues(name);

/** The fields of an object in any letter case, since `Kind:` is a common slip. */
function hasField(root: ContentNode, field: string): boolean {
  return storedEntries(root).some(({ name }) => name.toLowerCase() === field);
}

function loneData(root: ContentNode): Decision | undefined {
  const names = storedEntries(root).map(({ name }) => name);
  const isData = (name: string): boolean =>
    /^(data|stringData|binaryData)$/.test(name) && nodeAt(root, name)?.kind === "map";
  if (names.length === 0 || !names.every(isData)) return undefined;
  const kind = names.includes("stringData") ? "Secret" : "ConfigMap";
  const type: FieldType = { kind: "object", fields: builtInType("v1", kind)?.fields, open: true };
  return { role: "fragment", type, part: LONE_DATA };
}

/** A document that names no kind. */
function decideByShape(root: ContentNode, { file = {}, isAmongManifests }: RoleContext): Decision {
  if (isValuesFile(file)) return { role: "helm-values", type: UNKNOWN };
  if (file.listedAs === "embedded") return { role: "other-tool", type: UNKNOWN };
  const lacksKind =
    hasField(root, "apiversion") && (hasField(root, "metadata") || hasField(root, "kind"));
  if (
    lacksKind &&
    !API_VERSION.test(stringAt(root, "apiVersion") ?? "v1") &&
    !hasField(root, "kind")
  )
    return { role: "other-tool", type: UNKNOWN };
  if (lacksKind || file.listedAs === "resource" || isAmongManifests?.())
    return { role: "manifest", type: UNKNOWN };
  const data = loneData(root);
  if (data) return data;
  const fragment = fragmentOf(root);
  if (fragment) return { role: "fragment", type: fragment.type, part: fragment.words };
  const isFlat = root.kind === "map" && root.entries.length > 0 && isFlatMap(root);
  return isFlat ? { role: "string-map", type: TEXT_MAP } : { role: "helm-values", type: UNKNOWN };
}

/** With no tree to go by, only the text and the file's name can tell. */
function roleOfUnparsed(text: string, file: FileContext): Role {
  if (/^sops:/m.test(text) && text.includes("ENC[")) return "encrypted";
  if (/(?:^|[:-] ) *\{\{|^ *\{%/m.test(text)) return "template";
  if (file.listedAs === "patch") return "patch";
  if (/^["']?(?:apiVersion|kind)["']?:/m.test(text) && !text.includes(KUSTOMIZE_GROUP))
    return "manifest";
  if (text.includes(KUSTOMIZE_GROUP) || isNamedAsKustomization(file.name ?? ""))
    return "kustomization";
  if (isValuesFile(file)) return "helm-values";
  return file.listedAs === "embedded" ? "other-tool" : "fragment";
}

/** The one place that decides what a document is. */
export function decideRole(
  parsed: ParsedDocument,
  lookup: CustomTypeLookup,
  context: RoleContext,
): Decision {
  const { file = {} } = context;
  if (!parsed.root) return { role: roleOfUnparsed(parsed.text, file), type: UNKNOWN };
  const root = contentOf(parsed.root);
  const target = file.target && targetType(file.target, root, lookup);
  if (isJsonPatch(root, file))
    return { role: "json-patch", type: (!changesKind(root) && target) || anyObjectType() };
  // A chart may let its user choose the `kind` and the `apiVersion`.
  const isValues =
    file.listedAs === "values" || (isValuesFile(file) && !hasField(root, "metadata"));
  const own = isValues ? undefined : objectType(root, lookup);
  if (nodeAt(nodeAt(root, "sops"), "mac")) return { role: "encrypted", type: own ?? UNKNOWN };
  if (file.listedAs === "patch") {
    // With a target, Kustomize ignores the kind that a patch names, so it may be a dummy.
    const { source, kind } = own?.resource ?? {};
    const isNamed = source !== "not-served" && (!file.target || file.target.kind === kind);
    return { role: "patch", type: target ?? (isNamed ? own : undefined) ?? anyObjectType() };
  }
  if (isKustomization(root, file)) return { role: "kustomization", type: kustomizationType() };
  if (!own?.resource) return decideByShape(root, context);
  if (isForAnotherTool(root, own.resource)) return { role: "other-tool", type: own };
  const mayBePatch = parsed.text.includes("$") && PATCH_DIRECTIVE.test(parsed.text);
  return { role: mayBePatch && hasDirective(root) ? "patch" : "manifest", type: own };
}

export const isPatchDirective = (name: string): boolean =>
  /^\$(?:patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/.test(name);

/** In the document itself: a Flux Kustomization holds patches as text, and is none. */
function hasDirective(node: ContentNode): boolean {
  if (node.kind === "list") return node.items.some((item) => hasDirective(contentOf(item)));
  return storedEntries(node).some(
    ({ name, value }) => isPatchDirective(name) || hasDirective(contentOf(value)),
  );
}
