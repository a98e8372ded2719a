import { between, must, oneOf, oneType } from "../checks.ts";
import { forbidden, missing, tooLong, unsupported } from "../complaints.ts";
import { dnsLabel, dnsSubdomain, formatted } from "../formats/formatted.ts";
import { DNS_SUBDOMAIN, QUALIFIED_NAME } from "../formats/names.ts";
import { positiveQuantity } from "../formats/quantity.ts";
import {
  all,
  apply,
  type Check,
  each,
  evenAbsent,
  evenEmpty,
  gated,
  keys,
  required,
  requiredAs,
  type Rule,
  type Table,
  unchecked,
  when,
} from "../rule.ts";
import { labelSelector } from "./metadata.ts";
import { nodeSelector } from "./scheduling.ts";
import { noBacksteps } from "./values.ts";

export const hostPath: Table = {
  path: required(noBacksteps),
  type: oneOf(" BlockDevice CharDevice Directory DirectoryOrCreate File FileOrCreate Socket"),
};

export const nfs: Table = {
  server: required(),
  path: required(must(({ text }) => text.startsWith("/"), "must be an absolute path")),
};

export const csiDriverName = required(
  (name) => name.text.length > 63 && tooLong(name, 63),
  formatted((name) => DNS_SUBDOMAIN(name.toLowerCase())),
);

const needs = (names: string): Rule => [all(names, required()), unchecked()];
const partition: Table = { partition: between(0, 255, "must be between 1 and 255, inclusive") };

/** The drivers that were once built in. Only what they cannot do without is checked. */
export const IN_TREE: Table = {
  gcePersistentDisk: [{ pdName: required() }, partition],
  awsElasticBlockStore: [{ volumeID: required() }, partition],
  iscsi: needs("targetPortal iqn"),
  glusterfs: needs("endpoints path"),
  flocker: unchecked(),
  rbd: needs("monitors image"),
  cinder: needs("volumeID"),
  cephfs: needs("monitors"),
  quobyte: needs("registry volume"),
  fc: unchecked(),
  flexVolume: needs("driver"),
  azureFile: needs("secretName shareName"),
  vsphereVolume: needs("volumePath"),
  photonPersistentDisk: needs("pdID"),
  portworxVolume: needs("volumeID"),
  azureDisk: needs("diskName diskURI"),
  storageos: needs("volumeName"),
  scaleIO: needs("gateway system volumeName"),
};

const accessModes: Rule = [
  each(oneOf("ReadOnlyMany ReadWriteMany ReadWriteOnce ReadWriteOncePod")),
  (list) => {
    const modes = new Set(list.items.map(({ text }) => text));
    if (modes.size > 1 && modes.has("ReadWriteOncePod")) {
      forbidden(list, "may not use ReadWriteOncePod with other access modes");
    }
  },
];

const volumeMode = evenEmpty(oneOf("Block Filesystem"));

const dataSource: Rule = [
  { name: required(), kind: required(), apiGroup: dnsSubdomain },
  when((source) => !source.get("apiGroup").isFilled, {
    kind: must(
      ({ text }) => text === "PersistentVolumeClaim",
      "must be 'PersistentVolumeClaim' when referencing the default apiGroup",
      {
        words: "needs its apiGroup, unless it is PersistentVolumeClaim",
      },
    ),
  }),
  { namespace: unchecked() },
  when((source) => source.sibling("dataSource").isWritten, unchecked()),
];

export const claimSpec: Table = {
  accessModes: requiredAs("at least 1 access mode is required", accessModes),
  selector: labelSelector,
  resources: evenAbsent((resources) => {
    const storage = resources.get("requests.storage");
    if (storage.isWritten) apply(positiveQuantity, storage);
    else
      missing(storage, "", {
        path: `${resources.path}[storage]`,
      });
  }),
  storageClassName: dnsSubdomain,
  volumeMode,
  // The server drops a `dataSource` that it cannot use.
  dataSource: unchecked(),
  dataSourceRef: dataSource,
  volumeAttributesClassName: dnsSubdomain,
};

const secretReference: Table = { name: required(dnsSubdomain), namespace: required(dnsLabel) };

const onlyStorage: Check = (capacity) => {
  const names = capacity.items.map(({ step }) => step);
  if (names.length === 1 && names[0] === "storage") return;
  unsupported(capacity, ["storage"], {
    words: "must have storage, and nothing else",
  });
};

export const persistentVolumeSpec: Rule = [
  {
    accessModes: required(accessModes),
    capacity: required(onlyStorage, each(positiveQuantity)),
    persistentVolumeReclaimPolicy: oneOf("Delete Recycle Retain"),
    nodeAffinity: { required: requiredAs("must specify required node constraints", nodeSelector) },
  },
  oneType("volume", {
    hostPath,
    nfs,
    local: { path: required(noBacksteps) },
    csi: {
      driver: csiDriverName,
      volumeHandle: required(),
      ...all(
        "controllerPublishSecretRef controllerExpandSecretRef nodePublishSecretRef nodeExpandSecretRef",
        secretReference,
      ),
    },
    ...IN_TREE,
    // The server's quirk: it lets this one stand beside another.
    flexVolume: gated(needs("driver")),
  }),
  when((spec) => spec.get("local").isWritten, {
    nodeAffinity: requiredAs("Local volume requires node affinity"),
  }),
  { storageClassName: dnsSubdomain, volumeMode, volumeAttributesClassName: evenEmpty(unchecked()) },
];

export const storageClass: Table = {
  provisioner: required(formatted((name) => QUALIFIED_NAME(name.toLowerCase()))),
  parameters: keys(must(({ text }) => text, "field can not be empty.")),
  reclaimPolicy: oneOf("Delete Retain"),
  volumeBindingMode: evenEmpty(oneOf("Immediate WaitForFirstConsumer")),
  allowedTopologies: unchecked(),
};

export const csiDriverSpec: Table = {
  fsGroupPolicy: evenEmpty(oneOf("File None ReadWriteOnceWithFSType")),
  volumeLifecycleModes: each(oneOf("Persistent Ephemeral")),
  ...all("tokenRequests nodeAllocatableUpdatePeriodSeconds", unchecked()),
};
