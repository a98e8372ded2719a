import { configMap, customResource, deployment, pod } from "./examples.ts";
import { type ErrorFamily, family } from "./family.ts";

/** A fault as the server words it: the field's path, its kind of fault, and then any detail. */
const fault = (kind: string, detail = /(?:)/): RegExp =>
  new RegExp(`(?<field>[^\\s:[][^\\s:]*): ${kind}.*?${detail.source}`);

const invalid = (detail: RegExp): RegExp => fault("Invalid value", detail);

const labelled = (label: string): string => configMap("  mode: fast", `  labels:\n    ${label}\n`);

/** What the server says, after "is invalid:", of an object that decodes. The general ones are last. */
export const VALIDATION_ERRORS: readonly ErrorFamily[] = [
  family(
    /`selector` does not match template `labels`/,
    "Every label in spec.selector must also be in spec.template.metadata.labels, with the same value.",
    deployment("  replicas: 1").replace("app: example", "app: other"),
  ),
  family(
    invalid(/(?:RFC 1123|DNS-1035) (?:subdomain|label) must/),
    "<field> is a name, which takes only lower-case letters, digits and inner dashes (some take dots too): no capitals, _ or spaces.",
    configMap("  mode: fast").replace("example", "My_App"),
  ),
  family(
    invalid(/a valid label must be/),
    "A value in <field> may hold only letters, digits and inner -, _ or dots. Free text belongs in an annotation.",
    labelled("team: web shop"),
  ),
  family(
    invalid(/name part must/),
    "A key in <field> may hold only letters, digits and inner -, _ or dots, after an optional prefix such as example.com/.",
    labelled("my team: web"),
  ),
  family(
    invalid(/must be no more than (?<most>\d+ \w+)/),
    "A name or value in <field> is longer than <most>.",
    labelled(`commit: ${"9f86d081".repeat(8)}`),
  ),
  family(
    invalid(/must be between (?<range>\d+ and \d+)/),
    "<field> takes a number between <range>.",
    pod("      ports:\n        - containerPort: 80800\n"),
  ),
  family(
    invalid(/must be less than or equal to (?<resource>\S+) limit/),
    "The request for <resource> is above its limit. Check the units too: 500m is half of 1.",
    pod(
      "      resources:\n        requests:\n          cpu: 500\n        limits:\n          cpu: 1\n",
    ),
  ),
  family(
    invalid(/in body should match (?<pattern>'.*')/),
    "The custom resource's CRD holds <field> to the pattern <pattern>, and the value does not fit it.",
    customResource('{ type: string, pattern: "^[0-9]+Gi$" }', "10GB"),
  ),
  family(
    invalid(/in body should (?<rule>(?:be|have) [\w .-]*\w)/),
    "The custom resource's CRD says that <field> should <rule>.",
    customResource("{ type: integer, maximum: 5 }", "9"),
  ),
  family(
    invalid(/failed rule: /),
    "<field> fails a CEL rule of the resource's CRD, which the message quotes. Only a server runs such rules.",
  ),
  family(
    /(?<field>[^\s:[][^\s:]*): (?:Invalid value|Forbidden).*?(?:is immutable|updates (?:may not|to \w+ spec))/,
    "The object already exists, and this change to <field> cannot be made in place. Keep the old value, or delete the object and create it again.",
  ),
  family(
    /metadata\.annotations: Too long/,
    "An object's annotations are limited to 256 kB, and kubectl apply copies the whole object into one of them. Use kubectl apply --server-side.",
  ),
  family(
    fault("Unsupported value", /supported values: (?<allowed>"[^"]*"(?:, "[^"]*")*)/),
    "<field> takes only <allowed>, in just that letter case.",
    pod("      imagePullPolicy: always\n"),
  ),
  family(
    fault("Required value"),
    "<field> is missing or empty. If you wrote it, check its indent and its spelling.",
    pod("    - name: sidecar\n"),
  ),
  family(
    fault("Duplicate value"),
    "<field> repeats what an earlier item of its list has, and must differ.",
    pod("    - name: app\n      image: redis\n"),
  ),
  family(
    fault("Not found"),
    "<field> names something that the object does not define, as when a mount has no volume of that name.",
    pod("      volumeMounts:\n        - name: cache\n          mountPath: /cache\n"),
  ),
  family(
    /(?<field>[^\s:[][^\s:]*): (?:Forbidden|Invalid value).*?may not (?:specify more than|be specified when)/,
    "<field> stands beside another field that it excludes. Keep one; on an update, the other may be left in the live object.",
    pod(
      "      livenessProbe:\n        exec: { command: [check] }\n        tcpSocket: { port: 80 }\n",
    ),
  ),
  family(
    fault("Too (?:long|many)"),
    "<field> is longer than its limit.",
    customResource("{ type: string, maxLength: 2 }", "large"),
  ),
  family(
    fault("(?:Invalid value|Forbidden)"),
    "The YAML was read, and the server then refused <field>. We know no more of this one than the message says.",
  ),
];
