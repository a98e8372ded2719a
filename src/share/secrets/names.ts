const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const HINT = /pass|pw|token|secret|key|cred|auth|salt|cookie|psk|jwt|bearer|dockerc/i;

/** Also inside a longer word, as in PGPASSWORD. */
const SECRET_WORD =
  /passw(?:or)?ds?$|^passw(?:or)?d|passphrase|passcode|tokens?$|secrets?$|credentials?$|^(?:(?:db|require|user|admin|root|store|key|smtp|bind)?(?:pass|pw|pwd)|creds?|psk)$/;

const SECRET_KEY = /(?:api|access|private|secret|auth|license|signing|encryption)key/;

/** Secret only as the last word of a name. */
const SECRET_ENDING = setOf(
  "auth masterauth authorization salt jwt bearer dockerconfigjson dockercfg",
);

/** As the last word, these make a name a setting or a pointer to a secret, not the secret. */
const SETTING = setOf(`name names namespace namespaces ref refs reference selector file files
  filename path paths dir directory url uri urls endpoint host port server address type types kind
  group version id ids uid enabled enable disabled disable required optional create mode policy
  method provider providers source store class length size count limit seconds minutes hours days
  ttl timeout duration interval period expiry expiration lifetime age audience audiences issuer
  scope scopes header prefix suffix format encoding algorithm annotations labels description title
  items mount mounts volume volumes env envs field user username email role region checksum
  strategy template command rotation review reviews request requests image repository tag
  context resources affinity tolerations monitor`);

/** Before "secret", these make it the name of a Secret. */
const OBJECT = setOf("existing pull tls cert certificate ca");

/** Before "key", these make it a key of a map, or a public one. */
const MAP_KEY = setOf(`existing topology label annotation selector
  public pub user username password partition sort cache message time taint map config index match
  routing primary foreign host group id name`);

/** As the first word: `existingSecretPasswordKey`, `maxTokens`. */
const SETTING_START = setOf("existing max min num");

function wordsOf(name: string): string[] {
  const spaced = name.slice(-200).replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2 ");
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Whether the value under a key, option or variable of this name is likely to be a secret. */
export function isSecretName(name: string): boolean {
  if (!HINT.test(name)) return false;
  // The domain of an annotation says who reads it, not what it holds.
  const words = wordsOf(name.slice(name.lastIndexOf("/") + 1));
  if (words.at(-1) === "data" || words.at(-1) === "base") words.pop();
  const last = words.at(-1) ?? "";
  const before = words.at(-2) ?? "";
  if (last === "id") return before === "secret" || words.at(-3) === "access";
  if (last === "cookie") return before !== "";
  if (SETTING.has(last) || SETTING_START.has(words[0] ?? "")) return false;
  if (/^keys?$/.test(last)) return before !== "" && !MAP_KEY.has(before);
  if (/^secrets?$/.test(last)) return !OBJECT.has(before);
  if (SECRET_ENDING.has(last) || SECRET_KEY.test(words.join(""))) return true;
  return words.some((word) => SECRET_WORD.test(word));
}

/** Whether a map under this name holds secrets, unlike the mixed settings under `auth`. */
export function isSecretGroup(name: string): boolean {
  if (name === "secretGenerator") return true;
  return (
    isSecretName(name) && /(?:passwords?|tokens?|secrets?|keys?|credentials?|creds)$/i.test(name)
  );
}

/** Inside a map of secrets: whether this key only says where a secret is or how it is used. */
export function isSettingName(name: string): boolean {
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  return SETTING.has(last) || last === "from" || words[0] === "existing";
}

const SWITCH = /^(?:true|false|yes|no|on|off|null|none|~)$/i;
const VARIABLE = /^(?:\$\{[\w.]+\}|\$\([\w.]+\)|\$[A-Z]+_[A-Z_]+)$/;

const PATH = /^\.{0,2}(?:\/[a-z][a-z._-]*){2,}$/;

/** A template hole with no literal text in it. */
export const isBareHole = (value: string): boolean => /^\$?\{\{[^"'`{}]*\}\}$/.test(value);

/** A switch, a file's path, or something that is filled in later. */
export function revealsNothing(value: string): boolean {
  return [/^\s*$/, SWITCH, PATH, VARIABLE].some((shape) => shape.test(value)) || isBareHole(value);
}
