/** What a value is, or what a field needs, in the words of an explanation. */
export type Shape = "text" | "a boolean" | "a number" | "a list" | "a map";

export const configMap = (data: string, metadata = ""): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: example\n${metadata}data:\n${data}\n`;

export const secret = (data: string): string => configMap(data).replace("ConfigMap", "Secret");

export const pod = (container: string, spec = ""): string =>
  "apiVersion: v1\nkind: Pod\nmetadata:\n  name: example\nspec:\n" +
  `  containers:\n    - name: app\n      image: nginx\n${container}${spec}`;

export const service = (port: string): string =>
  `apiVersion: v1\nkind: Service\nmetadata:\n  name: example\nspec:\n  ports:\n    - port: 443\n${port}\n`;

export const deployment = (spec: string): string => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: example
spec:
${spec}
  selector:
    matchLabels:
      app: example
  template:
    metadata:
      labels:
        app: example
    spec:
      containers:
        - name: app
          image: nginx
`;

/** A place where people often get the type wrong. */
interface Site {
  readonly field: RegExp;
  readonly needs: Shape;
  readonly manifest: (value: string) => string;
}

const inMetadata = (field: string): Site => ({
  field: new RegExp(`\\b${field}\\b`),
  needs: "text",
  manifest: (value) => configMap("  mode: fast", `  ${field}:\n    release: ${value}\n`),
});

const inContainer = (field: RegExp, needs: Shape, lines: string): Site => ({
  field,
  needs,
  manifest: (value) => pod(`      ${lines.replaceAll("\n", "\n      ")} ${value}\n`),
});

const CONFIG_MAP_DATA: Site = {
  field: /\bdata\b/,
  needs: "text",
  manifest: (value) => configMap(`  setting: ${value}`),
};

/** The first site of each shape stands in for fields that are not listed. */
const SITES: readonly Site[] = [
  CONFIG_MAP_DATA,
  inMetadata("labels"),
  inMetadata("annotations"),
  inContainer(/\benv\b/, "text", "env:\n  - name: SETTING\n    value:"),
  inContainer(/\bargs\b/, "text", "args:\n  - --setting\n  -"),
  inContainer(/\bcommand\b/, "text", "command:\n  - sleep\n  -"),
  {
    field: /\bnodeSelector\b/,
    needs: "text",
    manifest: (value) => pod("", `  nodeSelector:\n    gpu: ${value}\n`),
  },
  {
    field: /\bstringData\b/,
    needs: "text",
    manifest: (value) => secret(`  setting: ${value}`).replace("\ndata:", "\nstringData:"),
  },
  {
    field: /\breplicas\b/,
    needs: "a number",
    manifest: (value) => deployment(`  replicas: ${value}`),
  },
  inContainer(/\bcontainerPort\b/, "a number", "ports:\n  - containerPort:"),
  {
    field: /\bhostNetwork\b/,
    needs: "a boolean",
    manifest: (value) => pod("", `  hostNetwork: ${value}\n`),
  },
  inContainer(/\benv\b/, "a list", "env:"),
  inContainer(/\bargs\b/, "a list", "args:"),
  inContainer(/\bcommand\b/, "a list", "command:"),
  inContainer(/\bports\b/, "a list", "ports:"),
  inContainer(/\bresources\b/, "a map", "resources:"),
];

const VALUES: Record<Shape, string> = {
  text: "debug",
  "a boolean": "NO",
  "a number": "1.10",
  "a list": "[one, two]",
  "a map": "{ name: one }",
};
const QUOTED: Partial<Record<Shape, string>> = { "a number": '"3"', "a boolean": '"true"' };

/** A manifest with the wrong shape of value in that field or, failing that, in one like it. */
export function mismatchExample(field: string, got: Shape, needs: Shape): string {
  const alike = SITES.filter((site) => site.needs === needs);
  const site = alike.find((each) => each.field.test(field)) ?? alike[0] ?? CONFIG_MAP_DATA;
  if (got === needs) return site.manifest("3000000000");
  return site.manifest((got === "text" && QUOTED[needs]) || VALUES[got]);
}

/** A CRD whose one field has this schema, and a resource that gives the field this value. */
export const customResource = (
  schema: string,
  value: string,
): string => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  names: { kind: Widget, plural: widgets }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: ${schema}
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: example
spec:
  size: ${value}
`;
