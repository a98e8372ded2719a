import { pointerSteps, typesAlong } from "../../role/json-patch.ts";
import { isPlaceholder } from "../../role/placeholders.ts";
import { childNamed, nearestName, stringAt } from "../../schema/index.ts";
import type { FieldType, Place } from "../../schema/types.ts";
import type { RuleContext } from "../context.ts";
import { quoted, replace, spanOf } from "../rewrite.ts";
import { defineRule, type Report } from "../rule.ts";
import { excerpt, NEEDS } from "../wording.ts";

interface Fault {
  readonly why: string;
  readonly meant?: readonly string[];
  readonly severity?: "note";
  /** The field is unknown, and like none that is known. */
  readonly isForeign?: boolean;
}

const HOLDS_MORE = new Set(["object", "map", "list", "unknown"]);

/** Why a step cannot be taken from a type. `types` has the type before each step, as far as known. */
function faultIn(steps: readonly string[], types: readonly FieldType[]): Fault | undefined {
  for (const [at, type] of types.entries()) {
    const step = steps[at];
    if (step === undefined) return undefined;
    if (type.kind === "list" && !/^(?:-|-?\d+)$/.test(step))
      return { why: `${excerpt(steps[at - 1] ?? "")} is a list, which takes a number or -` };
    if (!HOLDS_MORE.has(type.kind)) {
      const isKey = types[at - 1]?.kind === "map";
      return isKey
        ? {
            why: "A / in a key has to be written ~1",
            meant: [...steps.slice(0, at - 1), steps.slice(at - 1).join("/")],
          }
        : { why: `${excerpt(steps[at - 1] ?? "")} is ${NEEDS[type.kind]}, with nothing inside` };
    }
    if (type.kind !== "object" || type.open || type.fields?.has(step)) continue;
    const near = nearestName(step, [...(type.fields?.keys() ?? [])]);
    return {
      why: `The target has no field ${excerpt(step)} there`,
      meant: near === undefined ? undefined : steps.with(at, near),
      isForeign: near === undefined,
      severity: type.ages && near === undefined ? "note" : undefined,
    };
  }
  return undefined;
}

const pointerTo = (steps: readonly string[]): string =>
  steps.map((step) => `/${step.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

function check(operation: Place, target: FieldType, context: RuleContext): Report | undefined {
  const place = childNamed(operation, "path");
  const node = place?.node;
  if (node?.kind !== "scalar" || typeof node.value !== "string") return undefined;
  if (node.text === "" || isPlaceholder(node.text)) return undefined;
  const steps = pointerSteps(node.text);
  const fault: Fault | undefined = node.text.startsWith("/")
    ? faultIn(steps, typesAlong(target, steps))
    : { why: "A path starts with /", meant: node.text.split(node.text.includes("/") ? "/" : ".") };
  // A patch is the way to be rid of a field that the server no longer takes.
  if (!fault || (fault.isForeign && stringAt(operation.node, "op") === "remove")) return undefined;
  const pointer = fault.meant && pointerTo(fault.meant);
  const written = pointer && (node.style === "plain" ? pointer : quoted(pointer, context));
  return {
    ...spanOf(node),
    place,
    severity: fault.severity,
    why: fault.why,
    message: `${fault.why}, so ${excerpt(node.text, 120)} leads nowhere: the build fails, or the server refuses what it gives.`,
    fixes: written ? [{ label: "Mend the path", edits: replace(node, written) }] : [],
  };
}

export const patchPath = defineRule({
  id: "patch-path",
  summary: "The path of a JSON patch leads nowhere in its target.",
  help: "A path is cut at every /, so a / inside a key, as in example.com/tier, has to be written ~1. A list takes an index, or - for its end.",
  severity: "error",
  document(root, context) {
    const { target } = context.typed;
    return target && root.children.flatMap((each) => check(each, target, context) ?? []);
  },
});
