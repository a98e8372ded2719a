import { parseArgs } from "node:util";
import { type Answer, type Format, FORMATS, type Reader, READERS } from "../core/index.ts";
import { CallError } from "./exit.ts";

const REPORT_FORMATS = ["text", "json", "github", "sarif"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export const STANDARD_INPUT = "-";

export interface ServeCall {
  readonly command: "serve";
  readonly port: number | undefined;
  readonly open: boolean;
}

export interface CheckCall {
  readonly command: "check";
  readonly paths: readonly string[];
  readonly format: ReportFormat;
  readonly fix: boolean;
}

export interface FmtCall {
  readonly command: "fmt";
  readonly paths: readonly string[];
  readonly to: Format;
  readonly ambiguous: Answer | undefined;
  readonly mode: "print" | "write" | "check";
  readonly expandAnchors: boolean;
  readonly dropComments: boolean;
}

export interface DecodeCall {
  readonly command: "decode";
  readonly paths: readonly string[];
  readonly as: Reader | "json";
}

export type Call =
  | ServeCall
  | CheckCall
  | FmtCall
  | DecodeCall
  | { readonly command: "help" }
  | { readonly command: "version" };

const OPTIONS = {
  serve: { port: "string", "no-open": "boolean" },
  check: { format: "string", fix: "boolean" },
  fmt: {
    to: "string",
    ambiguous: "string",
    write: "boolean",
    check: "boolean",
    "expand-anchors": "boolean",
    "drop-comments": "boolean",
  },
  decode: { as: "string" },
} as const;

type Command = keyof typeof OPTIONS;
type Given = ReadonlyMap<string, string | undefined>;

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
  if (paths.length === 0) {
    throw wrongCall(`${command} needs a file, a folder, a glob, or - for standard input.`);
  }
  const writer = ["fix", "write"].find((name) => given.has(name));
  if (writer && paths.includes(STANDARD_INPUT)) {
    throw wrongCall(`--${writer} changes files, and standard input is not one.`);
  }
  switch (command) {
    case "check":
      return {
        command,
        paths,
        format: oneOf(given, "format", REPORT_FORMATS) ?? "text",
        fix: given.has("fix"),
      };
    case "decode":
      return { command, paths, as: oneOf(given, "as", ["json", ...READERS] as const) ?? "go" };
    case "fmt":
      if (writer && given.has("check")) throw wrongCall("Give --write or --check, not both.");
      return {
        command,
        paths,
        to: oneOf(given, "to", FORMATS) ?? "kyaml",
        ambiguous: oneOf(given, "ambiguous", ["text", "value"] as const),
        mode: writer ? "write" : given.has("check") ? "check" : "print",
        expandAnchors: given.has("expand-anchors"),
        dropComments: given.has("drop-comments"),
      };
  }
}

function split(command: Command, args: readonly string[]): { given: Given; paths: string[] } {
  const types = new Map(Object.entries(OPTIONS[command]));
  const options = Object.fromEntries([...types].map(([name, type]) => [name, { type }]));
  const given = new Map<string, string | undefined>();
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
      if ((type === "string") !== (token.value !== undefined)) {
        throw wrongCall(`${token.rawName} ${type === "string" ? "needs a" : "takes no"} value.`);
      }
      given.set(token.name, token.value);
    }
  }
  return { given, paths };
}

function oneOf<T extends string>(given: Given, name: string, choices: readonly T[]): T | undefined {
  const value = given.get(name);
  const choice = choices.find((each) => each === value);
  if (value === undefined || choice) return choice;
  throw wrongCall(`--${name} is one of ${choices.join(", ")}; not "${value}".`);
}

function portOf(given: Given): number | undefined {
  const port = given.get("port");
  if (port === undefined) return undefined;
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw wrongCall(`--port is a number from 0 to 65535; not "${port}".`);
}
