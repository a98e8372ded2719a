import { type ErrorFamily, family } from "./family.ts";
import { configMap, mismatchExample, pod, secret, service, type Shape } from "./examples.ts";

/** Reads a type as Go, JSON, OpenAPI or server-side apply names it, or a value as Go prints it. */
function shapeOf(name: string): Shape {
  if (/^(?:bool|true\b|false\b)/.test(name)) return "a boolean";
  if (/^(?:number|numeric|u?int(?!erface)|float|[-\d])/.test(name)) return "a number";
  if (/^(?:str|"|\[\]uint8)/.test(name)) return "text";
  if (/^(?:array|list|slice|seq|\[)/.test(name)) return "a list";
  // Go names its string enums like its structs; only the ending tells them apart.
  return /\.\w*(?:Policy|Type|Protocol|Operator|Effect|Mode)$/.test(name) ? "text" : "a map";
}

function cause(got: Shape, needs: Shape): string {
  if (got === needs) return "The number is too large for the field, or is not a whole number.";
  if (needs === "text" && got === "a boolean") {
    return "Without quotes, yes, no, on, off, y and n are booleans, like true and false. Quote the value.";
  }
  if (needs === "text" && got === "a number") {
    return "Without quotes, 8080, 1.10, 010 and 1234e56 are numbers. Quote the value.";
  }
  if (needs === "text") {
    return 'Brackets, braces, a leading "- " or a ": " inside a value make structure. Quote the value, or write it as a block after |.';
  }
  if (needs === "a list")
    return 'Each item of a list starts with "- ", even if it is the only one.';
  if (needs === "a map") return 'Write its entries as "key: value", with a space and no dash.';
  if (got === "text") return "Quotes make any value text. Remove them, or Helm's | quote.";
  return "Check the value and the indent of the lines below it.";
}

const mismatch: ErrorFamily["explain"] = ({ field = "", got = "", needs = "" }) => {
  const [gotShape, neededShape] = [shapeOf(got), shapeOf(needs)];
  const name = field.replace(/^(?:[A-Z]\w*)?\./, "");
  const subject = name === "" ? "A field" : `The field ${name}`;
  const fault =
    gotShape === neededShape
      ? `${subject} cannot hold this number (its type is ${needs}).`
      : `${subject} needs ${neededShape}, but its value was read as ${gotShape}.`;
  return {
    message: `${fault} ${cause(gotShape, neededShape)}`,
    example: mismatchExample(name, gotShape, neededShape),
  };
};

const unknownField: ErrorFamily["explain"] = ({ field = "" }) => ({
  message:
    `Kubernetes has no field ${field.replace(/^\./, "")} at that place. Most often a block ` +
    "stands at the wrong indent, or a name is misspelt or in the wrong letter case.",
  example: pod("", "  env:\n    - name: MODE\n      value: fast\n"),
});

/** What kubectl, the API server and Helm say of YAML that parses but does not fit. */
export const TYPE_ERRORS: readonly ErrorFamily[] = [
  family(
    /invalid object to validate|cannot unmarshal \w+ into Go value of type (?:map\[|util\.|releaseutil\.|unstruct)/,
    'The top of the document must be a map of "key: value" lines, but it was read as a list or as one piece of text. Look for a leading dash, or a colon with no space after it.',
    "- replicaCount: 2\n- image: nginx\n",
  ),
  {
    pattern:
      /cannot unmarshal (?<got>\w+)(?: \S+)? into Go (?:struct field (?<field>\S+)|value) of type (?<needs>[\w.[\]*]*[\w\]])/,
    explain: mismatch,
  },
  {
    pattern: /cannot unmarshal (?<got>\w+)(?: \S+)? into Go struct field/,
    explain: (named) => mismatch({ ...named, needs: named.got === "string" ? "int32" : "string" }),
  },
  {
    pattern: /wrong type for value; expected string; got (?<got>\w+)/,
    explain: ({ got = "" }) => ({
      message: `A Helm template needed text, but the value was read as ${shapeOf(got)}. Quote it in the values file, or pass it with --set-string.`,
      example: `image:\n  repository: nginx\n  tag: ${shapeOf(got) === "a boolean" ? "no" : "1.10"}\n`,
    }),
  },
  {
    pattern:
      /(?:(?<field>\.\S+): )?expected (?<needs>string|boolean|numeric|list|map)(?: \(int or float\))?, got (?:&value\.valueUnstructured\{Value:|&\{)?(?<got>[^\s}]*)/,
    explain: ({ field, needs = "", got = "" }) => {
      // `&{true}` prints text bare, so what looks like the needed type was text in quotes.
      const wasText =
        shapeOf(got) === shapeOf(needs) || (shapeOf(got) === "a map" && !got.startsWith("map"));
      return mismatch({
        field,
        needs,
        got: needs === "string" && wasText ? "bool" : wasText ? "string" : got,
      });
    },
  },
  {
    pattern: /(?<field>\S+) in body must be of type (?<needs>\w+): "(?<got>\w+)"/,
    explain: mismatch,
  },
  {
    pattern:
      /ValidationError\((?<field>[^)]+)\): invalid type for \S+ got "(?<got>\w+)", expected "(?<needs>\w+)"/,
    explain: mismatch,
  },
  {
    pattern: /(?<field>\S+): Invalid type\. Expected: (?<needs>\w+), given: (?<got>\w+)/,
    explain: mismatch,
  },
  { pattern: /at '(?<field>[^']*)': got (?<got>\w+), want (?<needs>\w+)/, explain: mismatch },
  // go-yaml, where a program decodes with it directly.
  {
    pattern: /cannot unmarshal !!(?<got>\w+)(?: `[^`]*`)? into (?<needs>\S+)/,
    explain: mismatch,
  },
  // Older API servers name only the first character of the value.
  {
    pattern: /ReadString: expects " or n, but found (?<got>\S)/,
    explain: ({ got = "" }) => mismatch({ needs: "string", got: /[tf]/.test(got) ? "bool" : got }),
  },
  {
    pattern:
      /unrecognized type: (?<needs>string|int\d*|bool)|cannot convert (?<got>int64|float64|bool) to string/,
    explain: ({ needs = "string", got = needs === "string" ? "number" : "string" }) =>
      mismatch({ needs, got }),
  },
  {
    pattern: /nil pointer evaluating interface \{\}\.(?<field>\w+)/,
    explain: ({ field = "port" }) => ({
      message: `A Helm template looked for ${field} inside a value that is missing or null. A key with nothing under it is null, and also removes the chart's default, so check the indent of the lines below it.`,
      example: `service:\n${field}: 80\n`,
    }),
  },
  { pattern: /unknown field \\?"(?<field>[^"\\]+)/, explain: unknownField },
  { pattern: /(?<field>\S+): field not declared in schema/, explain: unknownField },
  {
    pattern: /unknown object type "nil" in (?<field>[^\s;]+)/,
    explain: ({ field = "" }) => ({
      message: `The value of ${field} was read as null: it is empty, ~ or null. Write "" for empty text, or quote the word.`,
      example:
        "apiVersion: v1\nkind: List\nitems:\n  - " +
        configMap("  home: ~").trimEnd().replaceAll("\n", "\n    ") +
        "\n",
    }),
  },
  family(
    /illegal base64 data at input byte/,
    "Values under a Secret's data must be base64, and this one is not. Put plain text under stringData instead.",
    secret("  greeting: hello world"),
  ),
  family(
    /quantities must match the regular expression|unable to parse quantity's suffix/,
    "A CPU or memory amount is not a quantity. Write a number and a suffix with no space, such as 500m, 512Mi or 2Gi; MB and GB are not suffixes.",
    pod("      resources:\n        limits:\n          memory: 512MB\n"),
  ),
  family(
    /must contain at least one letter/,
    "A port in quotes is taken as the name of a port, and a name needs a letter. Remove the quotes to make it a number.",
    service('      targetPort: "8443"'),
  ),
  family(
    /unsupported value: (?:[+-]Inf|NaN)/,
    "Without quotes, .inf and .nan are numbers, which JSON cannot hold. Quote the value.",
    configMap("  limit: .inf"),
  ),
  family(
    /(?:apiVersion|kind) not set|Object 'Kind' is missing/,
    "A document has no apiVersion or no kind. Look for a stray --- inside an object, a first line that is indented more than the rest, or a values file given to kubectl.",
    configMap("  mode: fast").replace("kind:", "---\nkind:"),
  ),
];
