import { childNamed, type Place, stringAt } from "../../schema/index.ts";
import { jsonKind, scalarOf } from "../json.ts";
import { type Outcomes, refuseAll, refused } from "../outcomes.ts";
import type { Part } from "../survey.ts";
import { validate, type Validation } from "./list-validation.ts";
import { aggregate, isInside, listed } from "./messages.ts";
import { firstFault, isUndecodable, unmarshalError } from "./struct-decoding.ts";

const NOT_AN_OBJECT = "invalid object to validate";

export const validationError = (errors: readonly string[]): string =>
  `error: error validating "STDIN": error validating data: ${aggregate(errors)}; if you choose to ignore these errors, turn validation off with --validate=false`;

/** Why kubectl cannot tell what kind of object this is. */
export function headerErrors(object: Place): string[] {
  if (object.node.kind !== "map") return [NOT_AN_OBJECT];
  const apiVersion = stringAt(object.node, "apiVersion") ?? "";
  const errors = ["apiVersion", "kind"].flatMap((name) => {
    const field = childNamed(object, name);
    const value = field ? scalarOf(field) : null;
    if (value === null || value === "") return `${name} not set`;
    return typeof value === "string" ? [] : `${name} isn't string type`;
  });
  if (apiVersion.split("/").length > 2)
    errors.unshift(`unexpected GroupVersion string: ${apiVersion}`);
  return errors;
}

function checkHeader(object: Place, into: Validation): boolean {
  const errors = headerErrors(object);
  if (errors.length > 0) into.outcomes.set(object, refused("not-an-object"));
  for (const error of errors) into.errors.push(() => error);
  return errors.length === 0;
}

function validateList(list: Place, into: Validation): void {
  const items = childNamed(list, "items");
  const kind = list.type.resource?.kind;
  if (kind !== "List") validate(list, kind ?? "", "", into);
  else if (items?.node.kind === "list") {
    for (const item of items.children) {
      if (checkHeader(item, into)) validate(item, item.type.resource?.kind ?? "", "", into);
    }
  } else {
    into.outcomes.set(items ?? list, refused("not-an-object"));
    into.errors.push(() => NOT_AN_OBJECT);
  }
}

/** kubectl's own validation, which it runs in full only on lists. */
export function checkValidity(root: Place, outcomes: Outcomes): string | undefined {
  const validation: Validation = { errors: [], outcomes };
  if (checkHeader(root, validation) && root.type.resource?.source === "list") {
    validateList(root, validation);
  }
  const errors = listed(validation.errors, (word) => word());
  return errors.length > 0 ? validationError(errors) : undefined;
}

/** kubectl's quirk: whatever its kind, a document with `items` is a list. */
function itemsError(root: Place, outcomes: Outcomes): string | undefined {
  const items = childNamed(root, "items");
  if (!items || scalarOf(items) === null) return undefined;
  const isList = items.node.kind === "list";
  const fault = isList ? items.children.find((item) => item.node.kind !== "map") : items;
  if (!fault) return undefined;
  outcomes.set(items, refused(items.unknownField ? "unknown-field" : "not-an-object"));
  const target = isList
    ? "value of type map[string]interface {}"
    : "struct field decodeList.items of type []json.RawMessage";
  return `json: cannot unmarshal ${jsonKind(fault)} into Go ${target}`;
}

/** kubectl decodes a document's own `metadata` itself, and leaves the rest to the server. */
export function checkDecoding(
  { root, suspects }: Part,
  isJson: boolean,
  outcomes: Outcomes,
): string | undefined {
  const metadata = childNamed(root, "metadata");
  const faults = suspects.filter((each) => isUndecodable(each) && isInside(each.place, metadata));
  refuseAll(faults, outcomes);
  // JSON input has not been rewritten yet, so its keys are not sorted.
  if (isJson) faults.sort((a, b) => a.place.node.from - b.place.node.from);
  const first = firstFault(faults, root);
  const cause =
    itemsError(root, outcomes) ?? (first && unmarshalError(first, root, "metadataOnlyObject"));
  return cause && `error: unable to decode "STDIN": ${cause}`;
}
