import { must, never, oneOf, slipOf, union } from "../checks.ts";
import { invalid, shown } from "../complaints.ts";
import { configKey, dnsLabel, dnsSubdomain, formatted } from "../formats/formatted.ts";
import { DNS_SUBDOMAIN, objects, QUALIFIED_NAME } from "../formats/names.ts";
import { quantityOf } from "../formats/quantity.ts";
import {
  all,
  type Check,
  evenAbsent,
  gated,
  required,
  type Rule,
  type Table,
  unchecked,
  when,
} from "../rule.ts";
import { serverPath } from "../server-path.ts";
import { parentPath } from "./metadata.ts";
import { noBacksteps } from "./values.ts";

const variableName = formatted(
  objects(
    (text) => /[^ -<>-~]/.test(text),
    "a valid environment variable name must consist only of printable ASCII characters other than '='",
    "may hold only printable ASCII characters other than =",
  ),
);

const POD_FIELDS =
  /^(metadata\.(annotations|labels|name|namespace|uid)|spec\.(nodeName|restartPolicy|serviceAccountName|schedulerName)|status\.(phase|(host|pod)IPs?))$/;

const podVersion: Check = (version) => {
  if (version.text === "v1") return;
  const path = version.sibling("fieldPath");
  invalid(version, `error converting fieldPath: unsupported pod version: ${version.text}`, {
    path: serverPath(path),
    shown: shown(path),
    words: "must be v1",
    evident: { text: "v1", sure: false },
  });
};

/** A field of the pod, of those that this place can be given. */
export function podField(paths: string): Table {
  const known = paths.split(" ");
  const path: Check = (field) => {
    const { text } = field;
    const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(text) ?? [];
    if (map) {
      for (const [detail, words] of QUALIFIED_NAME(map === "labels" ? key : key.toLowerCase())) {
        invalid(field, detail, { words: `names a key that ${words}`, path: parentPath(field) });
      }
    } else if (POD_FIELDS.test(text)) oneOf(paths)(field);
    else if (text !== "spec.host" || !known.includes("spec.nodeName")) {
      invalid(field, `error converting fieldPath: field label not supported: ${text}`, {
        words: `must be ${known.join(", ")} or metadata.labels['key']`,
        evident: slipOf(text, known),
      });
    }
  };
  return { apiVersion: podVersion, fieldPath: required(path) };
}

const listedResource = oneOf(
  "limits.cpu limits.ephemeral-storage limits.memory requests.cpu requests.ephemeral-storage requests.memory",
);

const divisor: Check = (field) => {
  const resource = field.sibling("resource");
  const name = resource.text.replace(/^\w+\.|(?<=hugepages).*/g, "");
  const { milli, text } = quantityOf(field);
  const allowed = name === "cpu" ? "1m 1" : "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei";
  if (milli === 0n || allowed.split(" ").includes(text)) return;
  const listed = allowed.replaceAll(" ", name === "cpu" ? " and " : ", ");
  invalid(field, `only divisor's values ${listed} are supported with the ${name} resource`, {
    shown: shown(resource),
    words: `can only be ${listed}`,
  });
};

export const containerResource: Table = {
  resource: required(
    when(({ text }) => !/^(limits|requests)\.hugepages-/.test(text), listedResource),
  ),
  divisor,
};

const keyOfObject: Table = { name: evenAbsent(dnsSubdomain), key: required(configKey) };

const SOURCES: Table = {
  fieldRef: podField(
    "metadata.name metadata.namespace metadata.uid spec.nodeName spec.serviceAccountName status.hostIP status.hostIPs status.podIP status.podIPs",
  ),
  resourceFieldRef: containerResource,
  ...all("configMapKeyRef secretKeyRef", keyOfObject),
  fileKeyRef: gated(
    { key: required(variableName), volumeName: required(dnsLabel), path: required(noBacksteps) },
    unchecked(),
  ),
};

const ONE_SOURCE = "may not have more than one field specified at a time";
const BLANK = '""';

const valueFrom = union(SOURCES, {
  none: never(
    "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`",
    { shown: BLANK },
  ),
  several: (source) =>
    invalid(source, ONE_SOURCE, {
      shown: BLANK,
      path: parentPath(source),
      words: "is a second source, where only one is allowed",
    }),
});

export const envVar: Table = {
  name: required(variableName),
  valueFrom: [
    valueFrom,
    must(
      (source) => !source.sibling("value").isFilled,
      "may not be specified when `value` is not empty",
      { shown: BLANK },
    ),
  ],
};

// The server's quirk: it checks this name as a prefix, so it may end in a dash.
const wholeObject: Table = {
  name: required(formatted((name) => DNS_SUBDOMAIN(name.replace(/.-$/, "a")))),
};

export const envFromSource: Rule = [
  { prefix: variableName },
  union(all("configMapRef secretRef", wholeObject), {
    none: (source) =>
      invalid(source, "must specify one of: `configMapRef` or `secretRef`", {
        shown: BLANK,
        path: parentPath(source),
      }),
    several: (source) =>
      invalid(source, ONE_SOURCE, {
        shown: BLANK,
        path: source.within("envFrom").path,
        words: "needs an item of its own",
      }),
  }),
];
