import { expect, test } from "vitest";
import { parseDocument } from "../parse/index.ts";
import { readAll } from "../readers/index.ts";
import { attachTypes } from "../schema/index.ts";
import { RuleContext } from "./context.ts";
import { Dispatcher } from "./dispatch.ts";
import { defineRule, type PlaceVisitor } from "./rule.ts";

const TEXT = `apiVersion: v1
kind: Pod
metadata:
  name: My_App
  labels: {a: My App, on: "x", b: 1, b: !x 2, c: "\${X}"}
spec:
  priority: 3
  containers: [{args: [up], colour: red}]
`;

function visited(selector: Omit<PlaceVisitor, "check">) {
  const parse = (text: string) => parseDocument(text, "yaml");
  const type = (parsed: ReturnType<typeof parse>) => attachTypes(parsed, () => undefined);
  const typed = type(parse(TEXT));
  const context: RuleContext = new RuleContext(typed, readAll(typed), {
    parse,
    type,
    definesAnchor: () => false,
    chosenReader: () => undefined,
    followsDocument: () => false,
    within: () => context.environment,
  });
  const rule = defineRule({
    id: "probe",
    summary: "",
    help: "",
    severity: "note",
    places: [{ ...selector, check: (place) => ({ ...place.node, place, why: "", message: "" }) }],
  });
  return new Dispatcher([rule])
    .run(typed.root!, context)
    .map(({ report }) => context.source(report));
}

test.each<[Omit<PlaceVisitor, "check">, string[]]>([
  [{ is: ["plain"], in: ["string"], under: "map" }, ["v1", "Pod", "My_App", "My App", "2"]],
  [{ is: ["plain"], under: "list" }, ["up"]],
  [{ is: ["quoted"] }, ['"x"']],
  [{ in: ["integer"] }, ["3"]],
  [{ has: "placeholder" }, ['"${X}"']],
  [{ has: "overridden" }, ["1"]],
  [{ has: "renamed-key" }, ['"x"']],
  [{ has: "tag-or-anchor" }, ["2"]],
  [{ has: "unknown-field" }, ["red"]],
  [{ ifText: "absent" }, []],
])("a check for %j is called for exactly those places", (selector, expected) => {
  expect(visited(selector)).toEqual(expected);
});
