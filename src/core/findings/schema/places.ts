import {
  childNamed,
  type FieldType,
  type KindName,
  type Place,
  type Resource,
} from "../../schema/index.ts";
import type { Span } from "../../text/span.ts";
import type { RuleContext } from "../context.ts";
import { replace, spanOf } from "../rewrite.ts";
import type { Correction, Report } from "../rule.ts";

/** The objects of a manifest: itself, or the items of a list. */
export function objectsIn(root: Place, context: RuleContext): [Place, Resource][] {
  const { resource } = root.type;
  if (!resource || context.typed.role !== "manifest") return [];
  if (resource.source !== "list") return [[root, resource]];
  return (childNamed(root, "items")?.children ?? []).flatMap((item) => objectsIn(item, context));
}

/** The schema inside a CRD can run to megabytes, and no newer release has added a field to it. */
const isPassedOver = ({ kind, goType }: FieldType): boolean =>
  kind === "unknown" || goType === "v1.JSONSchemaProps";

/** What `check` reports at each place that a schema reaches, but not inside a place that it reports. */
export function reportsBelow(root: Place, check: (place: Place) => Report | undefined): Report[] {
  const reports: Report[] = [];
  const visit = (parent: Place): void => {
    for (const place of parent.children) {
      const report = check(place);
      if (report) reports.push(report);
      else if (place.children.length > 0 && !isPassedOver(place.type)) visit(place);
    }
  };
  visit(root);
  return reports;
}

/** The value of an object's `apiVersion` or `kind`. An item of a typed list may have neither. */
export function atName(object: Place, name: keyof KindName): Span & { place: Place } {
  const place = childNamed(object, name) ?? object;
  return { ...spanOf(place.node), place };
}

/** The suggestion that writes the names that were meant. */
export function renaming(object: Place, resource: Resource, context: RuleContext): Correction[] {
  const { meant } = resource;
  if (!meant) return [];
  const wrong = (["apiVersion", "kind"] as const).filter((name) => meant[name] !== resource[name]);
  const edits = wrong.flatMap((name) => {
    const place = childNamed(object, name);
    if (!place || place.alias) return [];
    const source = context.source(place.node);
    return source.includes(resource[name])
      ? replace(place.node, source.replace(resource[name], meant[name]))
      : [];
  });
  const label = `Use ${wrong.map((name) => meant[name]).join(" ")}`;
  return edits.length === wrong.length
    ? [{ label, edits: edits.toSorted((a, b) => a.from - b.from) }]
    : [];
}
