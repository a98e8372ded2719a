import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { size } from "./figures.ts";

export interface Input {
  /** Its name and size. */
  readonly title: string;
  readonly path: string;
  readonly text: string;
}

export function readInput(given: string): Input {
  // npm runs scripts in the project's folder, whatever folder it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", given);
  const text = readFileSync(path, "utf8");
  return { title: `${basename(path)}, ${size(Buffer.byteLength(text))}`, path, text };
}

export function writeInput(folder: string, name: string, text: string): Input {
  writeFileSync(join(folder, name), text);
  return readInput(join(folder, name));
}

export const repeated = (count: number, piece: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => piece(index)).join("");

/** Three documents, about 1.3 kB. */
const app = (index: number): string => `---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app-${index}
  labels:
    app: app-${index}
spec:
  replicas: ${(index % 4) + 1}
  selector:
    matchLabels:
      app: app-${index}
  template:
    metadata:
      labels:
        app: app-${index}
    spec:
      securityContext:
        runAsNonRoot: true
      containers:
        - name: server
          image: registry.example.com/app-${index}:v1.${index}.0
          args: ["--port", "8080"]
          env:
${repeated((index % 9) + 2, (n) => `            - name: PEER_${n}\n              value: app-${n}.default.svc\n`)}\
          # Sized from a week of traffic.
          resources:
            limits:
              cpu: 200m
              memory: 128Mi
          readinessProbe:
            httpGet:
              path: /ready
              port: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: app-${index}
spec:
  selector:
    app: app-${index}
  ports:
    - name: http
      port: 80
      targetPort: 8080
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: app-${index}
data:
  level: info
  settings.ini: |
    [server]
    workers = ${index}
`;

const schemaField = (index: number): string =>
  `field${index}:
  description: Field ${index} holds the settings of one source of the resource, and is
    merged with the defaults of its project.
  properties:
    name:
      type: string
    values:
      items:
        type: string
      type: array
  required:
  - name
  type: object
`.replace(/^(?=.)/gm, " ".repeat(10));

/** One document, about 400 bytes for each field. */
const definition = (fields: number): string => `---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sources.example.com
spec:
  group: example.com
  names: { kind: Source, plural: sources }
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
${repeated(fields, schemaField)}`;

const valuesBlock = (index: number): string => `## Settings of component ${index}.
## They are merged over the global ones.
component${index}:
  enabled: true
  image:
    repository: registry.example.com/component
    pullPolicy: always
  ## Left empty, the cluster's defaults apply.
  resources: {}
  extraArgs: []

`;

const CORPUS = join(import.meta.dirname, "../../../shared/corpus");

/** Real files where they lie beside the checkout, and else stand-ins of their size and shape. */
const USUAL: Record<string, () => string> = {
  "online-boutique.yaml": () => repeated(17, app),
  "argo-cd-namespace.yaml": () => repeated(70, app),
  "kube-prometheus-stack-values.yaml": () => repeated(810, valuesBlock),
  "argo-cd-full.yaml": () => definition(3600) + repeated(350, app),
};

export const usualInputs = (scratch: string): Input[] =>
  Object.entries(USUAL).map(([name, standIn]) =>
    existsSync(join(CORPUS, name))
      ? readInput(join(CORPUS, name))
      : writeInput(scratch, `like-${name}`, standIn()),
  );

export const isSmall = ({ text }: Input): boolean => text.length < 50_000;
export const isLarge = ({ text }: Input): boolean => text.length > 1_000_000;

export interface EditSite {
  /** From 1. */
  readonly line: number;
  /** The length of its document. */
  readonly length: number;
}

/** For each document, the middle one of the lines that end in a word which can be typed on. */
export function editSites(text: string): EditSite[] {
  let first = 1;
  return text.split(/^(?=---)/m).flatMap((document) => {
    const lines = document.split("\n");
    const editable = lines.flatMap((line, index) =>
      /^[ -]+(?!kind:)[\w./]+: (?!true|false|null)[a-z][\w./-]*\r?$/.test(line)
        ? first + index
        : [],
    );
    first += lines.length - 1;
    const line = editable[editable.length >> 1];
    return line === undefined ? [] : { line, length: document.length };
  });
}

/** Past this length a document is huge; all others are ordinary. */
export const HUGE = 100_000;

/** Lines in ordinary documents, spread evenly through the text whatever their sizes. */
export function ordinaryLines(text: string, count: number): number[] {
  const sites = editSites(text).filter(({ length }) => length <= HUGE);
  return Array.from(
    { length: count },
    (_, index) => sites[Math.floor(((index + 0.5) * sites.length) / count)],
  ).flatMap((site) => site?.line ?? []);
}
