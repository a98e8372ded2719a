import { CASE_NAME } from "./ask-kubectl.ts";
import type { Tree } from "./faults.ts";

const metadata = { name: CASE_NAME, labels: { team: "shop" }, annotations: { a: "one", b: "two" } };

const container = {
  name: "main",
  image: "busybox",
  args: ["sleep", "long"],
  env: [
    { name: "A", value: "a" },
    { name: "B", value: "b" },
  ],
  ports: [{ containerPort: "80", name: "http" }],
  resources: { limits: { cpu: "500m" } },
  readinessProbe: { httpGet: { port: "http" }, periodSeconds: "5" },
  tty: "true",
};

/** Manifests that the server accepts, so that what it stores can be seen after a fault is put in. */
export const BUILT_IN: readonly Tree[] = [
  {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata,
    data: { a: "one", b: "two" },
    immutable: "true",
  },
  { apiVersion: "v1", kind: "Secret", metadata, data: { a: "aGk=" }, stringData: { b: "two" } },
  {
    apiVersion: "batch/v1",
    kind: "CronJob",
    metadata,
    spec: {
      schedule: '"0 * * * *"',
      jobTemplate: {
        spec: {
          backoffLimit: "2",
          template: {
            metadata: { annotations: { a: "one" } },
            spec: {
              restartPolicy: "Never",
              nodeSelector: { disk: "fast" },
              securityContext: { supplementalGroups: ["10"] },
              containers: [container],
            },
          },
        },
      },
    },
  },
  {
    apiVersion: "v1",
    kind: "Service",
    metadata,
    spec: { selector: { app: "web" }, ports: [{ port: "80", targetPort: "8080" }] },
  },
];

const spec = {
  text: "a",
  mode: "Eco",
  flag: "true",
  count: "1",
  small: "1",
  ratio: "0.5",
  port: "http",
  bytes: "aGk=",
  time: '"2024-01-01T00:00:00Z"',
  maybe: "a",
  words: ["a"],
  maybeWords: ["a"],
  set: ["a", "b"],
  texts: { a: "b" },
  maybeTexts: { a: "b" },
  any: { a: "b" },
  open: { text: "a", other: "b", closed: { text: "a" } },
  formatted: "a",
  level: "1",
  preset: "a",
  presets: { a: "b" },
  anyMap: { a: "b" },
  size: "1Gi",
  openList: [{ text: "a", other: "b" }],
  openMap: { a: "b" },
  empty: {},
  embedded: { apiVersion: "v1", kind: "Pod", metadata: { labels: { a: "b" } } },
  objects: [{ text: "a" }],
  keyed: [{ name: "a", text: "b" }],
};

/** One of each version of fixtures/probe-crd.yaml for each of its fields. */
export const CUSTOM: readonly Tree[] = Object.entries(spec).flatMap(([name, value]): Tree[] => [
  {
    apiVersion: "probe.example.com/v1",
    kind: "Probe",
    metadata: { name: CASE_NAME },
    spec: { [name]: value, count: "1" },
  },
  {
    apiVersion: "probe.example.com/v2",
    kind: "Probe",
    metadata: { name: CASE_NAME, labels: { a: "b" } },
    spec: { [name]: value },
    status: { text: "a" },
  },
]);
