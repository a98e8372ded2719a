import { type ErrorFamily, family } from "./family.ts";
import { configMap, pod } from "./examples.ts";

/** What go-yaml and kubectl's stream splitter say of text that does not parse. */
export const SYNTAX_ERRORS: readonly ErrorFamily[] = [
  family(
    /mapping (?:values|keys) are not allowed in this context/,
    'A ": " stands where no key can start. Either a value holds a colon and a space and needs quotes, or a key is indented more than the one above it.',
    configMap("  greeting: Note: read this first"),
  ),
  family(
    /did not find expected key/,
    "A line does not line up with the keys around it, or text follows a closing quote.",
    configMap("    mode: fast\n  level: high"),
  ),
  family(
    /did not find expected '-' indicator/,
    "A line inside a list neither starts with a dash nor lines up with the keys of its item.",
    pod("     imagePullPolicy: Always\n"),
  ),
  family(
    /could not find expected ':'/,
    "A line among keys has no colon and space. Either the space is missing, or a line of a long text is not indented enough.",
    configMap("  mode: fast\n  level:high\n  size: large"),
  ),
  family(
    /block sequence entries are not allowed in this context/,
    'A "- " stands on the same line as its key. Start the list on the next line, or quote the value.',
    configMap("  separator: - or -"),
  ),
  family(
    /found character that cannot start any token/,
    "A line is indented with a tab, or a value starts with @, ` or %. Indent with spaces, and quote such values.",
    configMap("  schedule: @daily"),
  ),
  family(
    /found a tab character/,
    "A line is indented with a tab. YAML is indented with spaces only.",
    configMap("  mode: fast\n\tlevel: high"),
  ),
  family(
    /did not find expected alphabetic or numeric character/,
    "A value starts with * or &, which begin an alias or an anchor, as in a cron schedule or a wildcard host. Quote the value.",
    configMap("  schedule: */5 * * * *"),
  ),
  family(
    /unknown anchor '[^']*' referenced/,
    "A value starts with *, so it is read as an alias, but no anchor of that name stands above it in the same document. Anchors do not cross a ---. If it is text, quote it.",
    configMap("  files: *all"),
  ),
  family(
    /found unknown escape character|did not find expected hexdecimal number|found invalid Unicode character escape/,
    "Inside double quotes a backslash starts an escape. Put Windows paths and regular expressions in single quotes.",
    configMap('  path: "C:\\Windows\\System32"'),
  ),
  family(
    /found unexpected (?:end of stream|document indicator)/,
    "A quote is opened and never closed, so the text runs to the end of the document.",
    configMap('  greeting: "hello\n  mode: fast'),
  ),
  family(
    /did not find expected ',' or '\]'/,
    "A list in [ ] lacks a comma or its closing bracket.",
    pod('      args: ["--mode" "fast"]\n'),
  ),
  family(
    /did not find expected ',' or '\}'/,
    "A map in { } lacks a comma or its closing brace. In KYAML every entry ends with a comma.",
    '---\n{\n  apiVersion: "v1",\n  kind: "ConfigMap"\n  metadata: { name: "example" },\n}\n',
  ),
  family(
    /did not find expected node content/,
    "A value is missing inside brackets, or a {{- }} of an unrendered template stands in its place.",
    pod("      args: [--mode, , fast]\n"),
  ),
  family(
    /did not find expected comment or line break/,
    "A value starts with > or |, which begin a block of text on the next line. Quote the value.",
    configMap("  version: >=1.2"),
  ),
  family(
    /did not find expected <document start>/,
    "More text follows the end of the document. Look for a first line that is indented more than the rest, or a directive with no --- after it.",
    "%YAML 1.1\n" + configMap("  mode: fast"),
  ),
  family(
    /found incompatible YAML document/,
    "Kubernetes reads only YAML 1.1 and refuses a %YAML line that names another version. Remove that line.",
    "%YAML 1.2\n---\n" + configMap("  mode: fast"),
  ),
  family(
    /anchor '[^']*' value contains itself/,
    "An alias stands inside the very value that it names, which would never end. Most often it is indented too far.",
    configMap("  defaults: &defaults\n    mode: fast\n    <<: *defaults"),
  ),
  family(
    /invalid map key/,
    "A map or list is used as a key. Nearly always it is a {{ }} that no template engine filled in, which YAML reads as a map inside a map.",
    configMap("  region: {{ .Values.region }}"),
  ),
  family(
    /[Uu]nsupported map key of type/,
    "A key was read as null (~, null or nothing) or as a number too large to store. Quote the key.",
    configMap("  null: nothing"),
  ),
  family(
    /map merge requires map or sequence of maps/,
    "The value of << must be a map, an alias of one, or a list of those. Often the * before the anchor's name is missing.",
    configMap("  <<: defaults"),
  ),
  family(
    /invalid Yaml document separator/,
    "kubectl allows only a comment after ---. Move the rest to the next line; in Helm, look for a {{- that ate the line break.",
    configMap("  mode: fast") + "---apiVersion: v1\n",
  ),
  family(
    /control characters are not allowed|invalid (?:leading|trailing) UTF-8 octet/,
    "The text holds a character that YAML forbids, such as a terminal's colour code, or the file is not UTF-8.",
    configMap("  status: \u001b[32mready"),
  ),
  family(
    /(?:mapping key|key) "[^"]*" already (?:defined|set in map)/,
    "A key stands twice in one map. Strict tools refuse that; kubectl silently keeps the last one.",
    configMap("  mode: fast\n  mode: slow"),
  ),
  family(
    /invalid character '.{1,6}' (?:looking for|after) /,
    "The text starts with {, so kubectl read it as JSON, which allows no comments, bare keys or trailing commas. KYAML must start with a --- line.",
    '{"apiVersion": "v1", "kind": "ConfigMap" "metadata": {"name": "example"}}\n',
  ),
];
