import { goQuote } from "../../parse/index.ts";
import { invalid, missing, tooLong } from "../complaints.ts";
import type { Field } from "../field.ts";
import { formatted } from "../formats/formatted.ts";
import { byteLength, CONFIG_KEY } from "../formats/names.ts";
import { all, apply, by, type Check, keys, type Rule, type Table } from "../rule.ts";

const MOST_BYTES = 1024 * 1024;

const mapName = ({ parent }: Field): string =>
  parent?.step === "binaryData" ? "binaryData" : "data";

// A Secret's `stringData` has been merged into `data` by the time that it is checked.
export const dataMaps = all(
  "data binaryData stringData",
  keys(formatted(CONFIG_KEY, (key) => `${mapName(key)}[${key.step}]`)),
);

/** A later map's entry replaces an earlier one's. Any text will do, so placeholders are not read. */
const withinSize =
  (names: readonly string[], path?: string): Check =>
  (object) => {
    const maps = names.map((name) => object.get(name));
    const sizes = new Map<string | undefined, number>();
    for (const { entry, node, type } of maps.flatMap(({ place }) => place?.children ?? [])) {
      const text = node.kind === "scalar" ? node.text : "";
      const size =
        type.kind === "bytes"
          ? Math.floor(text.replace(/[=\r\n]/g, "").length * 0.75)
          : byteLength(text);
      sizes.set(entry?.name, size);
    }
    const blamed = maps.find(({ place }) => place);
    const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    if (blamed && total > MOST_BYTES) tooLong(blamed, MOST_BYTES, { path });
  };

const notInBoth: Check = (object) => {
  const binary = new Set(object.get("binaryData").items.map(({ step }) => step));
  const once: Check = (key) => {
    if (!binary.has(key.text)) return;
    invalid(key, "duplicate of key present in binaryData", {
      path: `data[${key.step}]`,
      words: "is in binaryData too",
    });
  };
  if (binary.size > 0) apply({ data: keys(once) }, object);
};

export const configMap: Rule = [dataMaps, notInBoth, withinSize(["data", "binaryData"], "[]")];

/** A Secret's entry, from `stringData` if it is there. */
function entryOf(secret: Field, key: string): Field {
  const plain = secret.get("stringData").child(key);
  return plain.isWritten || plain.place ? plain : secret.get("data").child(key);
}

/** A null counts as there, since `kubectl create` sends it as empty text. */
function lacks(secret: Field, key: string): boolean {
  const entry = entryOf(secret, key);
  return !entry.isWritten && !entry.place;
}

function complainOfKey(secret: Field, key: string, words = `calls for the key ${key}`): void {
  missing(secret.get("type"), "", { path: `data[${key}]`, words });
}

const hasKeys =
  (...names: string[]): Check =>
  (secret) => {
    for (const key of names) if (lacks(secret, key)) complainOfKey(secret, key);
  };

function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && !Array.isArray(value);
  } catch {
    return false;
  }
}

const holdsJson = (key: string): Rule => [
  hasKeys(key),
  (secret) => {
    const entry = entryOf(secret, key);
    if (!entry.isWritten) return;
    const { text } = entry;
    if (isJsonObject(entry.parent?.step === "data" ? atob(text) : text)) return;
    invalid(entry, "invalid JSON", {
      path: `data[${key}]`,
      shown: goQuote("<secret contents redacted>"),
      words: "must be a JSON object",
    });
  },
];

const ACCOUNT = "kubernetes.io/service-account.name";

const BY_TYPE: Table = {
  "kubernetes.io/service-account-token": (secret) => {
    if (secret.get("metadata.annotations").child(ACCOUNT).text) return;
    missing(secret.get("type"), "", {
      path: `metadata.annotations[${ACCOUNT}]`,
      words: `calls for the annotation ${ACCOUNT}`,
    });
  },
  "kubernetes.io/dockercfg": holdsJson(".dockercfg"),
  "kubernetes.io/dockerconfigjson": holdsJson(".dockerconfigjson"),
  "kubernetes.io/basic-auth": (secret) => {
    const names = ["username", "password"];
    if (!names.every((key) => lacks(secret, key))) return;
    for (const key of names) complainOfKey(secret, key, "calls for the key username or password");
  },
  "kubernetes.io/ssh-auth": (secret) => {
    if (!entryOf(secret, "ssh-privatekey").isFilled) complainOfKey(secret, "ssh-privatekey");
  },
  "kubernetes.io/tls": hasKeys("tls.crt", "tls.key"),
};

export const secret: Rule = [
  dataMaps,
  withinSize(["data", "stringData"], "data"),
  by("type", BY_TYPE),
];
