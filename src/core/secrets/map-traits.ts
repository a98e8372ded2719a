import { contentOf, type MapNode, type Node } from "../parse/index.ts";
import { suspicionOf } from "./names.ts";

/** What the keys of a map say about the keys beside them. */
export interface MapTraits {
  readonly kind?: "Secret" | "other";
  /** It is a Secret or its metadata, and no mere reference to one. */
  readonly isSecretObject: boolean;
  /** What its `value` is called: an `env` item's `name`, or a JSON patch's `path`. */
  readonly label: string;
  readonly isOperation: boolean;
  /** It names a Secret or a label, so its `key` is a key of that. */
  readonly isPointer: boolean;
}

export const LABEL_KEY = /^(?:name|key|variable|header)$/i;
export const DATA_KEY = /^(?:binary|string_?)?data$/i;
const SECRET_TYPE = /^(?:Opaque$|(?:bootstrap\.)?kubernetes\.io\/|helm\.sh\/release)/;
const POINTER_KEY = /^(?:name|secretName|existingSecret\w*|remoteRef|operator|effect|path)$/;

export function textOf(node: Node): string {
  const content = contentOf(node);
  return content.kind === "scalar" ? content.text : "";
}

export function traitsOf({ entries }: MapNode, isOfSecret: boolean): MapTraits {
  let kind: MapTraits["kind"];
  let [label, path] = ["", ""];
  for (const { keyText: key, value } of entries) {
    const text = textOf(value);
    if (/^kind$/i.test(key) && kind !== "Secret") {
      kind = /^\W*Secret(?:s|List)?\b|\{\{|^$/i.test(text) ? "Secret" : "other";
    } else if (key === "type" && SECRET_TYPE.test(text)) kind = "Secret";
    else if (key === "path") path = text;
    else if (LABEL_KEY.test(key) && !suspicionOf(label)) label = text;
  }
  const has = (pattern: RegExp): boolean => entries.some(({ keyText }) => pattern.test(keyText));
  const isNamedSecret = entries.some(
    ({ keyText, value }) => keyText === "kind" && textOf(value) === "Secret",
  );
  const isOperation = path.startsWith("/") && has(/^op\b/);
  return {
    kind,
    label: isOperation ? path : label,
    isOperation,
    isSecretObject:
      isOfSecret ||
      (isNamedSecret && has(/^metadata\b/)) ||
      (kind === "Secret" && has(/^(?:string_?)?data\b/i)),
    isPointer: has(POINTER_KEY),
  };
}
