import { BY_NAME, IN_COMMANDS, IN_FILES, IN_URLS, MORE_HARMLESS, REPEATS } from "./more-leaks.ts";

const head = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: visible\n";
const pem = (indent: string) =>
  [
    "-----BEGIN RSA PRIVATE KEY-----",
    "MIIEhunter+/AA",
    "hunterB==",
    "-----END RSA PRIVATE KEY-----",
  ]
    .map((line) => `${indent}${line}\n`)
    .join("");
const json = JSON.stringify({
  apiVersion: "v1",
  data: { a: "hunter" },
  kind: "Secret",
  metadata: { name: "visible" },
});

/** In each case "hunter" must go and "visible" must stay. */
export const LEAKS: Record<string, string> = {
  data: `${head}data:\n  a: hunter\n  b: "hunter"\n  c: 'hunter'\ntype: visible\n`,
  stringData: `${head}stringData:\n  a: |\n    user: hunter\n\n    # hunter\n    hunter\n  b: one\n    hunter\n`,
  "an env value level with its dash": "env:\n- name: DB_PASSWORD\nvalue: hunter\nimage: visible\n",
  "an env value one space too far": "env:\n- name: DB_PASSWORD\n   value: hunter\nimage: visible\n",
  "a mistyped env value": "- name: API_KEY\n  Value: hunter\n- name: TOKEN\n  vaule: 'hunter'\n",
  "an argument read as a key":
    "args:\n- --password=hunter:\n- --user=visible --token=hunter note: x\n",
  "kind after data": "data:\n  a: hunter\nmetadata:\n  name: visible\nkind: Secret\n",
  "a List":
    "kind: List\nitems:\n- kind: ConfigMap\n  data:\n    a: visible\n- kind: Secret\n  data:\n    a: hunter\n",
  "a SecretList":
    "kind: SecretList\nitems:\n- metadata:\n    name: visible\n  data:\n    a: hunter\n",
  "last-applied, as a block": `${head}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      ${json}\n`,
  "last-applied, in double quotes": `${head}  annotations:\n    last-applied: ${JSON.stringify(json)}\n`,
  "last-applied, in single quotes": `${head}  annotations:\n    last-applied: '${json}\n\n      '\n`,
  "a manifest in a string": `manifest: ${JSON.stringify(`${head}data:\n  a: hunter\n`)}\n`,
  "an alias": `${head}  annotations:\n    a: &a hunter\nstringData:\n  b: *a\n`,
  "an aliased map": `${head}  labels: &a\n    a: hunter\ndata: *a\n`,
  "a merge": `${head}  labels: &a\n    a: hunter\ndata:\n  <<: *a\n`,
  "a merged kind":
    "base: &base\n  kind: Secret\nitems:\n  - <<: *base\n    data:\n      a: hunter\n",
  "an alias to another document": "a: &a hunter\n---\npassword: *a\nb: visible\n",
  JSON: json,
  "indented JSON": JSON.stringify(JSON.parse(json), null, 2),
  KYAML:
    '---\n{\n  kind: "Secret",\n  type: "visible",\n  data: {\n    a: "hunter", # hunter\n    b: "\\\n       hunter\\n\\\n      ",\n  },\n}\n',
  "a flow map": `${head}data: {a: hunter, b: "hunter"}\n`,
  "a value read as a map": `${head}stringData:\n  a: {hunter: hunter}\n  b:\n    hunter: hunter\n`,
  "duplicate keys": `${head}data:\n  a: hunter\n  a: hunter\ndata:\n  b: hunter\n`,
  "a missing separator": `${head}data:\n  a: hunter\nkind: ConfigMap\n`,
  "ignored text": "  apiVersion: v1\nkind: Secret\ndata:\n  a: hunter\n",
  "data at the wrong indent": `${head}  data:\n    a: hunter\n`,
  "a value at the wrong indent": `${head}data:\na: hunter\n`,
  "data with no colons": `${head}stringData:\n  a=hunter\n  b=hunter\n`,
  "wrapped base64": `${head}data:\n  a: hunter\nhunter\nhunter==\n  b: hunter\n`,
  tabs: `${head}data:\n\ta: hunter\n`,
  "an unclosed quote": `${head}data:\n  a: "hunter\n  b: hunter\n`,
  "a quoted value over lines": 'password: "hunter\n  and hunter"\nb: visible\n',
  "a template": `${head}data:\n{{- if .Values.visible }}\n  a: hunter\n{{- end }}\n  b: {{ "hunter" | b64enc }}\n  c: {{ .Values.visible }}\n`,
  "a terminal session": `$ kubectl get secret visible -o yaml\n${head}data:\n  a: hunter\n$ ls\n`,
  "a heredoc": `kubectl apply -f - <<EOF\n${head}data:\n  a: hunter\nEOF\n`,
  "a Markdown fence": `Try this:\n\n\`\`\`yaml\n${head}data:\n  a: hunter\n\`\`\`\n`,
  "a diff": " kind: Secret\n data:\n-  a: hunter\n+  a: hunter\n",
  "a lone stringData": "stringData:\n  a: hunter\n",
  "a lone data of base64": "data:\n  user: YWRtaW4=\n  a: hunter\n",
  "a Secret known by its type": "type: Opaque\ndata:\n  a: hunter\n",
  "a mistyped kind":
    "kind: Secrets\ndata:\n  a: hunter\n---\nkind: Secert\ntype: Opaque\ndata:\n  a: hunter\n",
  "a tag": "password: !hunter\ntoken: !hunter hunter\nb: visible\n",
  "an anchor": "password: &hunter\nb: visible\n",
  "an unknown alias": "password: *hunter\nb: visible\n",
  "a # in the value": "password: abc #hunter\ntoken: #hunter\nb: 1 # visible\n",
  "a reserved character": "password: @hunter\ntoken: %hunter: hunter\n",
  brackets: "password: {hunter}\ntoken: [hunter]\n",
  "a comma in a flow map": "db: {password: abc,hunter, user: visible}\n",
  "a missing space": "db:\n  password:hunter\n",
  "a private key": `a: |\n${pem("  ")}b: visible\n`,
  "a private key in a string": `a: ${JSON.stringify(pem(""))}\nb: visible\n`,
  "an unindented private key": `${head}stringData:\n  a: |\n${pem("")}  b: hunter\n`,
  "a private key alone": pem(""),
  "a private key with no end": "a: |\n  -----BEGIN PRIVATE KEY-----\n  hunter\nb: visible\n",
  "a private key in base64": `a: ${btoa("-----BEGIN EC PRIVATE KEY-----")}hunter\n`,
  URLs: "a: postgres://visible:hunter@visible/db\nb: redis://:hun/ter@hunter@visible\nc: https://x/?token=hunter&d=visible\n",
  "a MySQL address": "a: visible:hunter@tcp(db:3306)/db\n",
  names:
    "dbPassword: hunter\nPGPASSWORD: hunter\napi_key: hunter\nclientSecret: hunter\nclient-key-data: hunter\ntls.key: hunter\nAPI_KEY_PROD: hunter\nrequirePass: hunter\nCACHE_SECRET: hunter\n.dockerconfigjson: hunter\nSECRET_KEY_BASE: hunter\nauth-token-2: hunter\nuser: visible\n",
  "a group of secrets": "passwords:\n  - hunter\nsecrets:\n  db: hunter\n  name: visible\n",
  env: "env:\n- name: DB_PASSWORD\n  # value: hunter\n  value: hunter\n- value: hunter\n  name: API_TOKEN\n- name: MODE\n  value: visible\n",
  "env in brackets":
    'env: [{name: "DB_PASSWORD", value: "hunter"}, {name: "A", value: "visible"}]\n',
  arguments:
    'args:\n- --password=hunter\n- --token\n- hunter\n- --user=visible\n- "PASSWORD=hunter hunter"\n',
  "a command": `run: curl -u visible:hunter -H 'Authorization: Bearer hunter.hunter' --api-key hunter visible\n`,
  "kubectl create secret": "run: kubectl create secret generic visible --from-literal=a=hunter\n",
  kustomize: "secretGenerator:\n- name: visible\n  literals:\n  - a=hunter\n",
  "embedded files": `data:\n  a.ini: |\n    user = visible\n    password = hunter hunter\n  b.json: |\n    {"user": "visible", "token": "hunter"}\n  c.xml: |\n    <password>hunter</password>\n  redis.conf: |\n    requirepass hunter\n  d.yaml: |\n    db:\n      password: hunter\n      user: visible\n`,
  "a connection string": 'db: "Server=visible;User=sa;Password=hunter;"\n',
  comments: "# password: hunter\na: visible # old token=hunter\n# The admin password is hunter2\n",
  "comments in a Secret": `${head}data:\n  # echo -n hunter | base64\n  a: abc # hunter\n  # b: hunter\n`,
  "commented-out data": `${head}#data:\n#  a: hunter\n`,
  "a token by its shape": "a: ghp_hunter0123456789012345678901\n",
  "a secret written again": "password: hunter2024\nargs: [-x, hunter2024, visible]\n",
  ...IN_COMMANDS,
  ...BY_NAME,
  ...IN_FILES,
  ...IN_URLS,
  ...REPEATS,
};

export const HARMLESS: Record<string, string> = {
  ...MORE_HARMLESS,
  references:
    "secretName: db\nexistingSecret: db\npasswordKey: admin\ntokenFile: /run/token\ntopologyKey: zone\nimagePullSecrets:\n- name: registry\n",
  secretKeyRef:
    "env:\n- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db\n      key: password\n",
  "a volume":
    "volumes:\n- name: token\n  secret:\n    secretName: tls\n    defaultMode: 0440\n    items:\n    - key: tls.key\n      path: tls.key\n",
  switches: 'automountServiceAccountToken: false\npassword: ""\ntoken: ~\ntokenTtlSeconds: 60\n',
  variables:
    "password: ${DB_PASSWORD}\nargs:\n- --token=$(TOKEN)\nurl: postgres://app:$(PASSWORD)@db\n",
  "a schema":
    "properties:\n  password:\n    type: string\n    description: The password for the user.\n    maxLength: 10\n",
  "a ConfigMap": "kind: ConfigMap\ndata:\n  country: NO\n  greeting: aGVsbG8=\n",
  "a lone data": "data:\n  country: NO\n  zip: 010\n  city: Trondheim\n",
  "a reference to a Secret": 'certificateRefs:\n- kind: Secret\n  group: ""\n  name: tls\n',
  addresses:
    "a: https://example.com:8443/users/@me\nb: git@example.com:a/b.git\nimage: example.com/vault-secret:1.2\n",
  "a certificate": "ca: |\n  -----BEGIN CERTIFICATE-----\n  MIIB\n  -----END CERTIFICATE-----\n",
};
