const container = (body: string) =>
  `containers:\n- name: visible\n  ${body.replaceAll("\n", "\n  ")}\n`;
const file = (body: string) => `file: |\n  ${body.replaceAll("\n", "\n  ")}\nb: visible\n`;
const script = (line: string) => container(`command: [sh, -c, ${JSON.stringify(line)}]`);
const env = (...names: string[]) =>
  `env:\n${names.map((name) => `- name: ${name}\n  value: hunter\n`).join("")}`;
const patch = (path: string, value = "hunter") => `- op: add\n  path: ${path}\n  value: ${value}\n`;

export const IN_COMMANDS: Record<string, string> = {
  "mysql's joined option": container("command: [mysqladmin, ping, -uvisible, -phunter]"),
  "mongosh, in a list": container("command:\n- mongosh\n- -u\n- visible\n- -p\n- hunter"),
  "redis-cli in a probe": container(
    "livenessProbe:\n  exec:\n    command: [/usr/bin/redis-cli, -h, visible, -a, hunter, ping]",
  ),
  "a program in command and its option in args": container(
    "command: [ldapsearch]\nargs: [-D, visible, -w, hunter]",
  ),
  "a program known by its image": container("image: library/mariadb:11\nargs: [-phunter]"),
  "-p beside a user": container("args: [-u, visible, -p, hunter]"),
  "an odd word after -p": container("args: [-p, hunter2x9]"),
  "curl's user, in a list": container("args: [curl, -u, 'visible:hunter', --user=visible:hunter]"),
  "a header, in a list": container(
    "args: [curl, -H, 'X-Api-Key: hunter', -H, 'Authorization: Token hunter2']",
  ),
  "a probe's header": container(
    "httpHeaders:\n- name: Authorization\n  value: Token hunter\n- name: X-Auth-Token\n  value: hunter",
  ),
  "a list with no space before it": container("args:[-u, visible, -p, hunter]"),
  "a command read as a pair": container(String.raw`args:
- curl -s -X POST -H "X-Api-Key: hunter2x" visible
- curl -s -X POST -d "{\"password\": \"hunter\"}" visible`),
  "docker login": script("docker login -u visible -p hunter visible"),
  "a piped password": script("echo hunter | helm registry login visible --password-stdin"),
  chpasswd: script("echo 'root:hunter' | chpasswd"),
  sqlcmd: script("/opt/bin/sqlcmd -S visible -U sa -P 'hunter hunter'"),
  sshpass: script("sshpass -p hunter ssh visible"),
  htpasswd: script("htpasswd -bc /etc/users visible hunter && htpasswd -nb visible hunter"),
  rabbitmqctl: script("rabbitmqctl add_user visible hunter"),
  "mc alias": script("mc alias set visible http://visible:9000 visible hunter"),
  "vault login": script("vault login hunter; echo visible"),
  openssl: script("openssl pkcs12 -export -passout pass:hunter -in visible"),
  keytool: script("keytool -list -storepass hunter -keystore visible"),
  "a variable before a command": script("PGPASSWORD=hunter psql -U visible"),
  "a Java property": container("args: [-Djavax.net.ssl.trustStorePassword=hunter, -Dmode=visible]"),
  "helm --set": script("helm install visible --set auth.rootPassword=hunter"),
  "a command over lines": file("mysql -h visible \\\n  -phunter visible"),
  "a command within a command": file(`kubectl exec visible -- sh -c "redis-cli -a hunter ping"`),
  "JSON within a command": container(
    String.raw`args: ['curl -d "{\"user\": \"visible\", \"password\": \"hunter\"}"']`,
  ),
  "a form's field": script("curl -d 'user=visible&client_secret=hunter' https://example.com"),
  "kubectl patch": file(`kubectl patch secret visible -p '{"stringData":{"a":"hunter"}}'`),
};

export const BY_NAME: Record<string, string> = {
  "short names of variables": env(
    "GITHUB_PAT",
    "PGPASS",
    "MYSQL_PWD",
    "SIM_PIN",
    "APP_KEY",
    "APIKEY",
    "WALLET_MNEMONIC",
    "SMTPPW",
  ),
  "maps of secrets":
    "secretEnv:\n  DATABASE_URL: hunter\n  user: hunter\nsecretFiles:\n  a.txt: hunter\nextraSecretEnvVars:\n  A: hunter\nenvSecrets:\n  A: hunter\nsecureJsonData:\n  a: hunter\nb: visible\n",
  "variables in a map of secrets":
    "secrets:\n  SMTP_HOST: hunter\n  config.json: hunter\n  name: visible\n",
  "data under secret": "secret:\n  name: visible\n  data:\n    host: hunter\n",
  "a list of secret variables": "secretEnv:\n- name: VISIBLE\n  value: hunter\n",
  "a nested key":
    "api:\n  key: hunter\nencryption:\n  key: hunter\nstripe:\n  key: hunter2\n  mode: visible\n",
  "basic authentication":
    "auth:\n  basic: a:hunter\nbasicAuth:\n  users:\n    a: hunter\n  username: visible\n",
  "a list of keys": "keys:\n- hunter2x\nother:\n  keys: [visible]\n",
  "a nested value": "password:\n  value: hunter\n  name: visible\n",
  "a key that is mostly a setting":
    "routing_key: hunter2x\nqueue:\n  routing_key: visible.created\n",
  "a parameter":
    "parameters:\n- name: db.password\n  value: hunter\n- key: apiToken\n  value: hunter\n",
  "JSON patches":
    patch("/stringData/a") +
    patch("/spec/values/db/password") +
    patch("/stringData", "{a: hunter}") +
    patch("/metadata/annotations/a.b~1token") +
    patch("/spec/secrets/0/a") +
    patch("/metadata/name", "visible"),
  "a JSON patch of data": patch("/data/password") + patch("/data/a", "hunter2x"),
  "a patch whose target is a Secret": `patches:\n- target: {kind: Secret, name: visible}\n  patch: |\n    - op: add\n      path: /data/a\n      value: hunter\n`,
  "an inline merge patch": `patches:\n- patch: |\n    kind: Secret\n    metadata: {name: visible}\n    data:\n      a: hunter\n`,
  "an indented separator in a Secret":
    "kind: Secret\nstringData:\n  a: |\n    b: 1\n    ---\n    c: hunter\n   d: hunter\n",
  "an unindented separator in a Secret":
    "kind: Secret\nstringData:\n  a: |\n    b: 1\n---\n    c: hunter\n  d: hunter\n",
  "a user name that slipped out of a Secret's data":
    "kind: Secret\nstringData:\n  a: hunter\nusername: hunter\n",
  "a Secret's data indented into its metadata":
    "kind: Secret\nmetadata:\n  name: visible\n  data:\n  a: hunter\n",
  "a Secret's data misspelt": "kind: Secret\nmetadata:\n  name: visible\nstrngData:\n  a: hunter\n",
  "a Secret's data with no colon": "kind: Secret\nmetadata:\n  name: visible\ndata\n  a: hunter\n",
  "a Secret's data with no space": "kind: Secret\nmetadata:\n  name: visible\ndata:{a: hunter}\n",
  "a Secret indented with no-break spaces":
    "kind: Secret\nitems:\n-\u00a0data:\n\u00a0\u00a0\u00a0\u00a0a:\u00a0hunter\n",
  "an env value with no space":
    "env:\n- name: DB_PASSWORD\n  value:hunter\n- name: A\n  value: visible\n",
  "a template's comment": "{{/* password: hunter */}}\na: visible\n",
  "a quoted message": "> kind: Secret\n> data:\n>   a: hunter\n",
};

export const IN_FILES: Record<string, string> = {
  "XML attributes": file(
    '<property name="password" value="hunter"/>\n<add key="ApiKey" value="hunter" />\n<db user="visible" password="hunter"/>',
  ),
  "XML elements": file(
    '<entry key="db.password">hunter</entry>\n<name>fs.s3a.secret.key</name>\n<value>hunter</value>\n<token><![CDATA[hunter]]></token>',
  ),
  nginx: file(
    'proxy_set_header X-Api-Key "hunter2";\nproxy_set_header Authorization "Token hunter";\nproxy_pass http://visible;',
  ),
  fluentd: file("aws_sec_key hunter2x\nshared_key hunter\nHTTP_Passwd hunter\nhost visible"),
  haproxy: file("stats auth admin:hunter2\nuser visible insecure-password hunter"),
  netrc: file("machine visible login visible password hunter"),
  pgpass: file("visible:5432:app:app:hunter"),
  "password hashes": file("visible:$apr1$hunter$hunterhunter\nvisible:$2y$05$hunterhunterhunter"),
  code: file(
    `define('DB_PASSWORD', 'hunter');\nos.environ["API_TOKEN"] = "hunter"\nds.setPassword("hunter");\n'secret' => 'hunter',`,
  ),
  TOML: file('[db]\nuser = "visible"\npassword = "hunter"\ntoken = """hunter"""'),
  "XML with the value first": file('<param value="hunter" name="password"/>'),
  "an access list": file("user visible on >hunter ~* +@all"),
  "a Dockerfile": file("ENV DB_PASSWORD hunter\nARG NPM_TOKEN=hunter"),
  SQL: file(
    "CREATE USER visible WITH PASSWORD 'hunter';\nALTER USER visible IDENTIFIED BY 'hunter';",
  ),
  JAAS: file('PlainLoginModule required username="visible" password="hunter";'),
  npmrc: file("//visible/:_authToken=hunter"),
  "a JSON env item": file('[{"name": "DB_PASSWORD", "value": "hunter"}]'),
  "an Azure connection string": "a: AccountName=visible;AccountKey=hunter==\n",
};

export const IN_URLS: Record<string, string> = {
  webhooks:
    "a: https://visible.example.com/api/webhooks/123/hunter2x\nb: https://hooks.slack.com/services/T00hunter0/B00hunter0/hunter00\n",
  "a webhook known by its name": "webhook_url: https://visible.example.com/in/hunter2x\n",
  "a bot's token": "a: https://api.telegram.org/bot123:hunter2x/visible\n",
  signatures:
    "a: https://visible/c?sv=2020&sig=hunter%2B2&sp=visible\nb: https://visible/?X-Amz-Credential=hunter&X-Amz-Signature=hunter2x\n",
  "keys as parameters":
    "a: https://visible/?key=hunter2x\nb: https://visible/?code=hunter2x&mode=visible\nc: jdbc:postgresql://visible/db?user=visible&password=hunter\n",
  "a token as the user": "a: https://hunter0123hunter@visible/42\n",
  "an Oracle address": "a: jdbc:oracle:thin:visible/hunter@visible:1521/db\n",
};

export const REPEATS: Record<string, string> = {
  "inside a longer word":
    "password: hunter2\na: -xhunter2\nb: visible/hunter2/visible\nc: prehunter2post\n",
  "of a plain word": "password: hunterword\nargs: [-x, hunterword, visible]\n",
  "of base64, decoded": `kind: Secret\ndata:\n  a: ${btoa("hunter2")}\n---\nkind: Pod\nargs: [-xhunter2]\n`,
  "of a password in a Secret's file":
    "kind: Secret\nstringData:\n  a: |\n    password = hunter2\n---\nkind: Pod\nargs: [-xhunter2]\n",
  "in a comment and a key": "password: hunter2\n# was hunter2, visible\nhunter2: visible\n",
  "escaped in a URL": "password: a/hunter+2\nb: http://visible/?x=a%2Fhunter%2B2\n",
};

export const MORE_HARMLESS: Record<string, string> = {
  "keys of maps":
    "tolerations:\n- key: node-role.kubernetes.io/control-plane\n  operator: Exists\nremoteRef:\n  key: prod/db\nmatchExpressions:\n- key: k8s-app\n  operator: In\n",
  "ports and folders after -p":
    "a: [docker, run, -u, root, -p, '8080:80']\nb: mkdir -p /data/db2x\nc: [cp, -p, one, two]\n",
  digests:
    "image: app@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08\nchecksum/config: 2c26b46b68ffc68ff99b453c1d30413413422d706483bfa0f98a5e886266e7ae\nuid: 3f2b8c1e-7a4d-4e9b-b6c5-0d1e2f3a4b5c\nuses: actions/checkout@8e5e7e5ab8b370d6c329ec480221332ada57f0ab\n",
  "names that a machine made":
    "name: web-7d4b9c8f6d-x2k9p\nnode: ip-10-0-12-34.eu-west-1.compute.internal\ncipher: ECDHE-RSA-AES128-GCM-SHA256\nkind: ValidatingAdmissionPolicyBinding\npattern: ^[a-zA-Z0-9]([-a-z0-9]*[a-z0-9])?$\n",
  "a shell's variables and commands":
    'run: mysql -u "$DB_USER" -p"$DB_PASS" -e x\nb: kubectl create secret generic a --from-literal=b="$(cat b)"\n',
  "a public key":
    "a: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl me\n",
  "what SOPS has encrypted":
    "password: ENC[AES256_GCM,data:k3J9vQ2xW8mZ4pL7,iv:tR1nB6cY5dF0gHs=,type:str]\n",
  "a template's actions":
    'password: {{ .Values.password | b64enc | quote }}\ntoken: {{ include "app.token" . }}\n{{- $secret := lookup "v1" "Secret" .Release.Namespace "app" }}\n',
  "a password read from a file": 'run: export DB_PASSWORD="$(cat /run/password)"\n',
  "a webhook's plain address": "webhook_url: http://alertmanager.monitoring:9093/api/v2/alerts\n",
  "a patch of a ConfigMap": patch("/data/mode", "fast"),
};
