const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Every name that suggests a secret holds one of these, and most names hold none. */
export const HINT =
  /pass|pw|token|secr|secur|sensit|key|cred|auth|salt|pepper|cookie|psk|jwt|bearer|dockerc|mnemonic|seed|otp|licen[cs]e|community|signature|signing|hmac|dsn|webhook|preshared|userlist|(?:activation|recovery|access|invite)_?code|(?<![a-z])(?:pat|pin|sk|sig|sas)(?![a-z])|[a-z]P[ai][tn]\b/i;

/** Also at the end of a longer word, as in PGPASSWORD. */
const SECRET_WORD =
  /passw(?:or)?ds?$|^passw(?:or)?d|passwort|passphrase|passcode|tokens?$|secrets?$|credentials?$|(?<!by|com|tres|sur|over|under|multi)pass$|pwd?$|^(?:creds?|psk)$/;

const SECRET_KEY =
  /(?:api|access|private|secret|auth|licen[cs]e|signing|encryption|master|shared|account)key/;

/** Secret only as the last word of a name. */
const SECRET_ENDING = setOf(`auth masterauth authorization salt pepper jwt bearer dockerconfigjson
  dockercfg pat pin mnemonic otp totp userlist`);

/** As the last word, these often name something else. */
const DOUBTFUL_ENDING = setOf(
  "seed license licence community signature sig sas hmac sk cookie signing dsn webhook preshared code",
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
  context resources affinity tolerations monitor from verbs fingerprint fd amount time threshold headers`);

/** Before "secret", these make it the name of a Secret. */
const OBJECT = setOf("existing pull tls cert certs certificate ca from");

/** Before "key", these make it a key of a map, more often than not. */
const MAP_KEY = setOf(`existing topology label annotation selector user username password partition
  sort cache message time taint map config index match routing primary foreign host group id name
  ref values remote data object property field path json`);

/** Before "pass", these make it where a web server passes a request. */
const PROXY = setOf("proxy fastcgi uwsgi scgi grpc");

/** As the first word: `existingSecretPasswordKey`, `maxTokens`. */
const SETTING_START = setOf("existing max min num automount");

export function wordsOf(name: string): string[] {
  const spaced = name.slice(-200).replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2 ");
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** A `secret` name blanks any value, and a `doubtful` one any that is not plain words. */
export type Suspicion = "secret" | "doubtful" | undefined;

/** What the name of a key, an option or a variable says about its value. */
export function suspicionOf(name: string): Suspicion {
  if (!HINT.test(name.slice(-200))) return undefined;
  // The domain of an annotation says who reads it, not what it holds.
  const words = wordsOf(
    name
      .slice(name.lastIndexOf("/") + 1)
      .slice(-200)
      .replace(/\{\{.*?\}\}/g, ""),
  );
  if (words.length > 1 && /^(?:data|base|value|b|hex|txt)$/.test(words.at(-1) ?? "")) words.pop();
  const [last = "", before = ""] = words.toReversed();
  if (last === "id") return before === "secret" || words.at(-3) === "access" ? "secret" : undefined;
  if (SETTING.has(last) || SETTING_START.has(words[0] ?? "") || before === "max") return undefined;
  if (/^keys?$/.test(last)) {
    if (/^pub(?:lic)?$/.test(before)) return undefined;
    return before === "" || MAP_KEY.has(before) ? "doubtful" : "secret";
  }
  if (/^secrets?$/.test(last)) return OBJECT.has(before) ? undefined : "secret";
  if (last === "pass" && PROXY.has(before)) return undefined;
  if (SECRET_ENDING.has(last) || SECRET_KEY.test(words.join(""))) return "secret";
  if (words.some((word) => SECRET_WORD.test(word))) return "secret";
  return DOUBTFUL_ENDING.has(last) || /.key$/.test(last) ? "doubtful" : undefined;
}

/** Whether `key` under this name is a key that locks something, as under `api`. */
export const isKindOfKey = (name: string): boolean =>
  !/secrets?$/i.test(name) && SECRET_KEY.test(`${wordsOf(name).at(-1)}key`);

/** Whether a map under this name is all secrets, as `secretEnv` and `secureJsonData` are. */
export function isSecretContent(name: string): boolean {
  const words = wordsOf(name).join(" ");
  return (
    /\b(?:secrets?|secure|sensitive) (?:\w+ )?(?:envs?|environment|vars|variables|files|data|values|contents?)$/.test(
      words,
    ) || /\b(?:env|environment) secrets?$/.test(words)
  );
}

/** Whether a map under this name holds secrets among its settings, unlike the one under `auth`. */
export function isSecretGroup(name: string): boolean {
  if (/^secret(?:Generator|Config|Settings)$|htpasswd$|basic_?auth$/i.test(name)) return true;
  return (
    suspicionOf(name) === "secret" &&
    /(?:passwords?|tokens?|secrets?|keys?|credentials?|creds)$/i.test(name)
  );
}

/** Whether a key only says where a secret is or how it is used. */
export function isSettingName(name: string): boolean {
  const words = wordsOf(name);
  return SETTING.has(words.at(-1) ?? "") || words[0] === "existing";
}
