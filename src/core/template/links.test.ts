import { expect, test } from "vitest";
import { PASTED, valuesBehind } from "./index.ts";
import { analyse, configMap } from "./testing/charts.ts";

const template = configMap("a: {{ .Values.country | quote }}\nb: {{ .Values.other }}");
const values = "country: Norway\nother: Sweden\n";
const analysis = analyse(template, values);
const texts = { [PASTED.template]: template, [PASTED.values]: values };
const source = ({ file, from, to }) => texts[file].slice(from, to);

test.each([
  ["the value", values.indexOf("Norway"), PASTED.values],
  ["its key", 0, PASTED.values],
  ["the action", template.indexOf("quote"), PASTED.template],
  ["the output", analysis.text.indexOf("Norway"), undefined],
])("a cursor on %s links all three", (_, offset, file) => {
  const { sources, rendered } = analysis.linkAt(offset, file)!;
  expect(sources.map(source)).toEqual(["{{ .Values.country | quote }}", "Norway"]);
  expect(rendered.map(({ from, to }) => analysis.text.slice(from, to))).toEqual(['"Norway"']);
});

test("a span of the output leads to the value and the text behind it", () => {
  const from = analysis.text.indexOf("b: Sweden");
  expect(valuesBehind(analysis, [{ from, to: from + 9 }]).map(source)).toEqual(["b: ", "Sweden"]);
});
