import { expect, test } from "vitest";
import { contentOf, parseDocument } from "../parse/index.ts";
import { fragmentOf } from "./fragments.ts";

const wordsFor = (text: string) => fragmentOf(contentOf(parseDocument(text, "yaml").root!))?.words;

test.each([
  ["spec: {containers: [{name: a, ports: [{containerPort: '80'}]}]}", "part of a Pod"],
  ["spec: {replicas: '3'}", "part of a Deployment"],
  ["spec: {selector: {app: a}, ports: [{port: 80}]}", "part of a Service"],
  ["spec: {serviceName: a, replicas: 1}", "part of a StatefulSet"],
  ["spec: {schedule: '@daily'}", "part of a CronJob"],
  ["spec: {rules: [{host: a}]}", "part of an Ingress"],
  ["metadata: {name: a}\nspec: {backoffLimit: 1}", "part of a Job"],
  ["containers: [{name: a, image: b}]", "part of a Pod spec"],
  ["containers: [{name: a, image: b, colour: red}]", "part of a Pod spec"],
  ["containers: [{name: a, env: {A: b}}]", "part of a Pod spec"],
  ["env: [{name: A, value: NO}]", "part of a container"],
  ["env: [{name: A, vaule: b}]", "part of a container"],
  ["name: a\nimage: b\nenv: [{name: A}]", "part of a container"],
  ["resources: {limits: {memory: 512MB}}", "part of a container"],
  ["securityContext: {fsGroup: 1}", "part of a Pod spec"],
  ["ports: [{containerPort: 80}]", "part of a container"],
  ["ports: [{port: 80, targetPort: 8080}]", "part of a Service spec"],
  ["replicas: 1\ntemplate: {spec: {containers: []}}", "part of a Deployment spec"],
  ["[{name: a, image: b}]", "a list of containers"],
  ["[{name: A, value: b}]", "a container's env"],
  ["[{name: a, emptyDir: {}}]", "a Pod's volumes"],
])("%j is %s", (text, words) => expect(wordsFor(text)).toBe(words));

test.each([
  "name: a\nimage: b",
  "env: {A: b}",
  "env: [A=b]",
  "env: []",
  "replicaCount: 1\nenv: [{name: A, value: b}]",
  "image: {repository: a, tag: b}\nenv: [{name: A, value: b}]",
  "containers: [{name: a, image: {repository: a}}]",
  "containers: {main: {image: a}}",
  "resources: {limits: {cpu: 1}}\nlivenessProbe: {periodSeconds: 1}",
  "resources: {limits: null}",
  "resources: [a.yaml]",
  "livenessProbe: {enabled: true, periodSeconds: 1}",
  "spec: {selector: {matchLabels: {a: b}}, endpoints: [{port: web}]}",
  "[{name: a}]",
  "[{op: add, path: /a, value: b}]",
  "[{name: Build, run: make}]",
])("%j is no fragment", (text) => expect(wordsFor(text)).toBeUndefined());
