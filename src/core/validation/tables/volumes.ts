import { childNamed } from "../../schema/index.ts";
import { banned, between, distinct, never, union } from "../checks.ts";
import { forbidden, invalid, missing, shown } from "../complaints.ts";
import { dnsLabel, formatted } from "../formats/formatted.ts";
import { DNS_SUBDOMAIN } from "../formats/names.ts";
import { quantityOf } from "../formats/quantity.ts";
import {
  all,
  type Check,
  each,
  evenAbsent,
  gated,
  required,
  type Rule,
  type Table,
  unchecked,
  when,
} from "../rule.ts";
import { pullPolicy } from "./container.ts";
import { containerResource, podField } from "./env.ts";
import { annotations, labels } from "./metadata.ts";
import { claimSpec, csiDriverName, hostPath, IN_TREE, nfs } from "./storage.ts";
import { fileMode, filePath, isInPod } from "./values.ts";

const keyItems = each({ key: required(), path: required(filePath), mode: fileMode });

const downwardItems = each(
  { path: required(filePath), mode: fileMode },
  union(
    {
      fieldRef: podField(
        "metadata.annotations metadata.labels metadata.name metadata.namespace metadata.uid",
      ),
      resourceFieldRef: [{ containerName: required() }, containerResource],
    },
    {
      none: (file) =>
        missing(file, "one of fieldRef and resourceFieldRef is required", {
          words: "needs fieldRef or resourceFieldRef",
        }),
      several: never("fieldRef and resourceFieldRef can not be specified simultaneously"),
    },
  ),
);

const PROJECTIONS: Table = {
  ...all("secret configMap", { name: required(), items: keyItems }),
  downwardAPI: { items: downwardItems },
  serviceAccountToken: {
    expirationSeconds: [
      between(600, Infinity, "may not specify a duration less than 10 minutes"),
      between(-Infinity, 2 ** 32, "may not specify a duration larger than 2^32 seconds"),
    ],
    path: required(filePath),
  },
  ...all("clusterTrustBundle podCertificate", gated(unchecked())),
};

const projectedPaths = distinct(
  ({ items }) =>
    items
      .flatMap((source) =>
        ["secret", "configMap", "downwardAPI"].flatMap((name) => source.get(`${name}.items`).items),
      )
      .map((file) => file.get("path")),
  (path) =>
    invalid(path, "conflicting duplicate paths", {
      path: path.within("projected").path,
      shown: shown(path.within("items").sibling("name")),
      words: "is already taken by another file of this volume",
    }),
);

const notNegativeSize: Check = (size) => {
  if (quantityOf(size).milli < 0n) {
    forbidden(size, "SizeLimit field must be a valid resource quantity", {
      words: "may not be negative",
    });
  }
};

const SOURCES: Table = {
  emptyDir: { sizeLimit: notNegativeSize },
  hostPath,
  gitRepo: [{ repository: required() }, unchecked()],
  secret: { secretName: required(), defaultMode: fileMode, items: keyItems },
  nfs,
  persistentVolumeClaim: { claimName: required() },
  downwardAPI: { defaultMode: fileMode, items: downwardItems },
  configMap: { name: required(), defaultMode: fileMode, items: keyItems },
  projected: {
    defaultMode: fileMode,
    sources: [
      each(
        union(PROJECTIONS, {
          several: banned("may not specify more than 1 volume type per source"),
        }),
      ),
      projectedPaths,
    ],
  },
  csi: {
    driver: csiDriverName,
    nodePublishSecretRef: {
      name: required(formatted(DNS_SUBDOMAIN, (name) => `${name.within("csi").path}.name`)),
    },
  },
  ephemeral: {
    volumeClaimTemplate: required({
      metadata: [
        { annotations, labels },
        each((field) => {
          if (
            !/^(labels|annotations)$/.test(String(field.step)) &&
            field.isFilled &&
            field.value !== 0n
          )
            forbidden(field, "cannot be set");
        }),
      ],
      spec: evenAbsent(claimSpec),
    }),
  },
  ...IN_TREE,
  image: { reference: evenAbsent(when(isInPod, required())), pullPolicy },
};

/** One with no source is an `emptyDir`. */
const anyVolume: Rule = [
  union(SOURCES, {
    several: banned("may not specify more than 1 volume type", {
      words: "is a second source, where a volume has only one",
    }),
  }),
  { name: required(dnsLabel) },
];

// Where its gate is off, the server drops an image volume whole.
export const volume = when((one) => childNamed(one.place, "image"), gated(anyVolume), anyVolume);
