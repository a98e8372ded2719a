import { parseArgs } from "node:util";
import { ALL_RULES, FORMATS, READERS, type RuleId } from "../core/index.ts";
import { type Call, type Inputs, REPORT_FORMATS } from "./calls.ts";
import { CallError } from "./exit.ts";
import { STANDARD_INPUT } from "./files/names.ts";

const INPUT_OPTIONS = {
  exclude: "string",
  schemas: "string",
  chart: "string",
  values: "string",
  "only-kubernetes": "boolean",
  "list-passed-over": "boolean",
} as const;

const OPTIONS = {
  serve: { port: "string", "no-open": "boolean" },
  check: { format: "string", fix: "boolean", ignore: "string", ...INPUT_OPTIONS },
  fmt: {
    to: "string",
    ambiguous: "string",
    write: "boolean",
    check: "boolean",
    "expand-anchors": "boolean",
    "drop-comments": "boolean",
    ignore: "string",
    ...INPUT_OPTIONS,
  },
  decode: { as: "string", ...INPUT_OPTIONS },
} as const;

type Command = keyof typeof OPTIONS;
/** The values of each option that was given, in order. */
type Given = ReadonlyMap<string, readonly string[]>;

const wrongCall = (message: string): CallError =>
  new CallError(`${message} See kyaml-playground --help.`);

export function readArguments(args: readonly string[]): Call {
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (args[0] === "help" || options.includes("--help") || options.includes("-h")) {
    return { command: "help" };
  }
  if (options.includes("--version")) return { command: "version" };
  const command = (["check", "fmt", "decode"] as const).find((name) => name === args[0]);
  const { given, paths } = split(command ?? "serve", command ? args.slice(1) : args);
  if (!command) return { command: "serve", port: portOf(given), open: !given.has("no-open") };
  const inputs = inputsOf(command, given, paths);
  switch (command) {
    case "check":
      return {
        command,
        ...inputs,
        format: oneOf(given, "format", REPORT_FORMATS) ?? "text",
        fix: given.has("fix"),
      };
    case "decode":
      return { command, ...inputs, as: oneOf(given, "as", ["json", ...READERS] as const) ?? "go" };
    case "fmt":
      if (given.has("write") && given.has("check"))
        throw wrongCall("Give --write or --check, not both.");
      return {
        command,
        ...inputs,
        to: oneOf(given, "to", FORMATS) ?? "kyaml",
        ambiguous: oneOf(given, "ambiguous", ["text", "value"] as const),
        mode: given.has("write") ? "write" : given.has("check") ? "check" : "print",
        expandAnchors: given.has("expand-anchors"),
        dropComments: given.has("drop-comments"),
      };
  }
}

function inputsOf(command: Command, given: Given, paths: readonly string[]): Inputs {
  const [dir, secondChart] = given.get("chart") ?? [];
  const onFiles = ["fix", "write", "check"].find((name) => given.has(name));
  if (dir !== undefined) {
    if (paths.length > 0 || secondChart !== undefined) {
      throw wrongCall("--chart takes one chart, in place of other paths.");
    }
    if (onFiles) throw wrongCall(`--${onFiles} is for files, and a rendered chart is not one.`);
  } else if (given.has("values")) {
    throw wrongCall("--values needs --chart. To read a values file alone, give it as a path.");
  } else if (paths.length === 0) {
    throw wrongCall(`${command} needs a file, a folder, a glob, or - for standard input.`);
  } else if (onFiles && onFiles !== "check" && paths.includes(STANDARD_INPUT)) {
    throw wrongCall(`--${onFiles} changes files, and standard input is not one.`);
  }
  return {
    paths,
    chart: dir === undefined ? undefined : { dir, values: given.get("values") ?? [] },
    exclude: given.get("exclude") ?? [],
    schemas: given.get("schemas") ?? [],
    ignoredRules: (given.get("ignore") ?? []).flatMap((ids) => ids.split(",")).map(ruleIdOf),
    onlyKubernetes: given.has("only-kubernetes"),
    listPassedOver: given.has("list-passed-over"),
  };
}

function ruleIdOf(name: string): RuleId {
  const rule = ALL_RULES.find(({ id }) => id === name);
  if (rule) return rule.id;
  throw wrongCall(`--ignore takes a rule's id, as shown in [brackets] in a report; not "${name}".`);
}

function split(command: Command, args: readonly string[]): { given: Given; paths: string[] } {
  const types = new Map(Object.entries(OPTIONS[command]));
  const options = Object.fromEntries([...types].map(([name, type]) => [name, { type }]));
  const given = new Map<string, string[]>();
  const paths: string[] = [];
  // Strict parsing would refuse the same calls, in words meant for a programmer.
  for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") {
      if (command === "serve") {
        throw wrongCall(
          `Unknown command "${token.value}". The first word is check, fmt or decode.`,
        );
      }
      paths.push(token.value);
    } else if (token.kind === "option") {
      const type = types.get(token.name);
      if (!type) {
        const typed = token.rawName.startsWith("--") ? token.rawName : args[token.index];
        const known = [...types.keys()].map((name) => `--${name}`).join(", ");
        const where = command === "serve" ? "With no command, the options are" : `${command} takes`;
        throw wrongCall(`Unknown option ${typed}. ${where} ${known}.`);
      }
      if (type === "string" ? !token.value : token.value !== undefined) {
        throw wrongCall(`${token.rawName} ${type === "string" ? "needs a" : "takes no"} value.`);
      }
      given.set(token.name, [...(given.get(token.name) ?? []), token.value ?? ""]);
    }
  }
  return { given, paths };
}

function oneOf<T extends string>(given: Given, name: string, choices: readonly T[]): T | undefined {
  const value = given.get(name)?.at(-1);
  const choice = choices.find((each) => each === value);
  if (value === undefined || choice) return choice;
  throw wrongCall(`--${name} is one of ${choices.join(", ")}; not "${value}".`);
}

function portOf(given: Given): number | undefined {
  const port = given.get("port")?.at(-1);
  if (port === undefined) return undefined;
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw wrongCall(`--port is a number from 0 to 65535; not "${port}".`);
}
