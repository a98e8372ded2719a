import fc from "fast-check";

/** A chart's files, and the texts of its `--values`. */
export interface ChartCase {
  readonly files: Readonly<Record<string, string>>;
  readonly values: readonly string[];
}

const metadata = (name: string, more = ""): string =>
  `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;
const PRINT_VALUES = "kind: Values\n# {{ .Chart.Name }} {{ toJson .Values }}\n";

const leaf = fc.constantFrom<unknown>(null, null, 1, "x", true, false, [null]);
const table = (keys: string, below: fc.Arbitrary<unknown>): fc.Arbitrary<Record<string, unknown>> =>
  fc.dictionary(fc.constantFrom(...keys.split(" ")), below, { maxKeys: 3 });
const inner = table("a b", fc.oneof(leaf, table("a b", leaf)));
const own = fc.record(
  { a: fc.oneof(leaf, inner), b: inner, global: inner, on: fc.boolean() },
  { requiredKeys: [] },
);
const withChild = (name: string, child: fc.Arbitrary<object>): fc.Arbitrary<object> =>
  fc
    .tuple(own, fc.option(child))
    .map(([values, below]) => (below ? { ...values, [name]: below } : values));
const middle = withChild("leaf", own);
const top = fc
  .tuple(
    withChild("sub", middle),
    fc.constantFrom({}, { tags: { t: false } }, { tags: { t: true } }),
  )
  .map(([values, tags]) => ({ ...values, ...tags }));

const dependency = (name: string): fc.Arbitrary<string> =>
  fc
    .constantFrom<object | undefined>(
      undefined,
      {},
      {},
      { condition: `${name}.on,on` },
      { tags: ["t"] },
      { alias: "b" },
      { version: "2.x" },
      { "import-values": [{ child: "b", parent: "a" }] },
    )
    .map((more) =>
      more ? `dependencies: ${JSON.stringify([{ name, version: "1.x", ...more }])}\n` : "",
    );

const json = (value: unknown): string => `${JSON.stringify(value)}\n`;

export const layeredChart: fc.Arbitrary<ChartCase> = fc
  .tuple(
    fc.nat(2),
    top,
    middle,
    own,
    fc.array(top, { maxLength: 2 }),
    dependency("sub"),
    dependency("leaf"),
  )
  .map(([depth, topValues, subValues, leafValues, values, needsSub, needsLeaf]) => {
    const charts = [
      ["", metadata("top", depth > 0 ? needsSub : ""), topValues],
      ["charts/sub/", metadata("sub", depth > 1 ? needsLeaf : ""), subValues],
      ["charts/sub/charts/leaf/", metadata("leaf"), leafValues],
    ] as const;
    const files = charts.slice(0, depth + 1).flatMap(([folder, chart, defaults]) => [
      [`${folder}Chart.yaml`, chart],
      [`${folder}values.yaml`, json(defaults)],
      [`${folder}templates/a.yaml`, PRINT_VALUES],
    ]);
    return { files: Object.fromEntries(files), values: values.map(json) };
  });

const document = fc.constantFrom(
  "kind: Service\n",
  "kind: Namespace\nx: |\n  text\n\n",
  "  kind: Zebra",
  "kind: Ant\n",
  "kind: MutatingWebhookConfiguration\n",
  "# only a comment\n",
  "\n\n",
  "kind: Job\nmetadata: {annotations: {helm.sh/hook: 'pre-install, test'}}\n\n",
  "kind: Secret\nmetadata: {annotations: {helm.sh/hook: post-upgrade}}",
  "kind: Pod\nmetadata: {annotations: {helm.sh/hook: unknown}}\n",
  "kind: Role\r\nx: {{ .Values.missing }}\r\n",
);
const template = fc
  .array(
    fc.tuple(fc.constantFrom("\n---\n", "\n---\n", "\n--- # note\n", "\n---\n---\n"), document),
    { minLength: 1, maxLength: 3 },
  )
  .chain((parts) =>
    fc.boolean().map((hasFirst) =>
      parts
        .flat()
        .slice(hasFirst ? 0 : 1)
        .join(""),
    ),
  );

export const streamChart: fc.Arbitrary<ChartCase> = fc
  .dictionary(
    fc.constantFrom(
      ...["a.yaml", "b.txt", "a/z.yaml", "_p.yaml", "NOTES.txt", ".hidden"].map(
        (name) => `templates/${name}`,
      ),
    ),
    template,
    { minKeys: 1 },
  )
  .map((templates) => ({ files: { "Chart.yaml": metadata("top"), ...templates }, values: [] }));

const chart = (files: Record<string, string>, ...values: string[]): ChartCase => ({
  files: { "Chart.yaml": metadata("top"), "templates/a.yaml": PRINT_VALUES, ...files },
  values,
});
const define = (body: string): string => `{{ define "d" }}${body}{{ end }}`;
const LIST_FILES = "# {{ range $path, $_ := .Files }}{{ $path }} {{ end }}\n";

export const CHARTS_BY_HAND: readonly ChartCase[] = [
  chart({
    "templates/_a.tpl": define("a"),
    "templates/_b.tpl": define("b"),
    "templates/_0.tpl": define(" "),
    "charts/lib/Chart.yaml": metadata("lib", "type: library\n"),
    "charts/lib/templates/_a.tpl": define("lib"),
    "charts/lib/templates/never.yaml": "kind: Never\n",
    "templates/a.yaml": '# {{ include "d" . }} {{ .Subcharts.lib.Chart.Name }}\n',
  }),
  chart({
    "templates/b.yaml": '{{ $_ := set .Values "by" "b" }}',
    "templates/_c.tpl": '{{ fail "not run" }}',
  }),
  chart({ "templates/NOTES.txt": '{{ required "needed" .Values.x }}' }),
  chart({
    ".helmignore": "*.md\n/top.txt\nskip/\n# c\n",
    "a.md": "",
    "d/b.md": "",
    "top.txt": "",
    "d/top.txt": "",
    "d/skip/x": "",
    "Chart.lock": "",
    "templates/a.yaml": LIST_FILES,
  }),
  chart({
    "Chart.yaml": metadata(
      "top",
      "appVersion: 1.10\nkeywords: [no]\nannotations: {a: 1}\nmaintainers: [{name: m}]\ndescription: |\n  two\n  lines\n",
    ),
    "templates/a.yaml": "# {{ toJson .Chart }}\n",
  }),
  chart({ "Chart.yaml": metadata("top", 'kubeVersion: "<1.20"\n') }),
  chart({ "Chart.yaml": metadata("top", "type: library\n") }),
  chart({ "Chart.yaml": metadata("top", "dependencies: [{name: absent, version: 1.0.0}]\n") }),
  chart({ "Chart.yaml": "apiVersion: v2\nname: top\nversion: one\n" }),
  chart(
    {
      "Chart.yaml": "name: top\nversion: 1.0.0\n",
      "requirements.yaml": "dependencies: [{name: sub, version: 1.0.0, condition: use}]\n",
      "charts/sub/Chart.yaml": metadata("sub"),
      "charts/sub/templates/a.yaml": PRINT_VALUES,
    },
    "use: false\n",
  ),
  chart(
    { "values.yaml": "a: NO\nb: 010\nc: {x: 1}\n---\nc: {z: 1234567}\n" },
    "c: {x: ~}\n---\nd: 1\n",
    "d: [2]\n",
  ),
  chart({ "values.yaml": "a: b: c\n" }),
  chart({}, "- a\n"),
  chart({}, "a: .inf\n"),
];
