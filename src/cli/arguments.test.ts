import { expect, it } from "vitest";
import { readArguments } from "./arguments.ts";

const read = (line) => readArguments(line.split(" ").filter(Boolean));

it.each([
  ["", { command: "serve", port: undefined, open: true }],
  ["--port=0 --no-open", { command: "serve", port: 0, open: false }],
  [
    "check a - --format sarif",
    { command: "check", paths: ["a", "-"], format: "sarif", fix: false },
  ],
  ["check -- --help", { command: "check", paths: ["--help"], format: "text" }],
  ["fmt a", { to: "kyaml", ambiguous: undefined, mode: "print", expandAnchors: false }],
  ["fmt --check --to json --ambiguous value a", { to: "json", ambiguous: "value", mode: "check" }],
  ["decode a", { as: "go" }],
  [
    "check --exclude a --exclude=b --ignore tab,syntax c",
    { exclude: ["a", "b"], ignoredRules: ["tab", "syntax"] },
  ],
  ["fmt --chart c --values a --values b", { paths: [], chart: { dir: "c", values: ["a", "b"] } }],
  ["fmt -h", { command: "help" }],
])("reads %j", (line, call) => expect(read(line)).toMatchObject(call));

it.each([
  ["chekc a", 'Unknown command "chekc"'],
  ["check --fromat json a", "Unknown option --fromat. check takes --format, --fix, "],
  ["check -fix a", "Unknown option -fix."],
  ["check --constructor a", "Unknown option --constructor."],
  ["check --format xml a", 'one of text, json, github, sarif; not "xml"'],
  ["check a --format", "--format needs a value"],
  ["check --fix=no a", "--fix takes no value"],
  ["decode", "needs a file"],
  ["fmt --write --check a", "not both"],
  ["fmt --write -", "standard input is not one"],
  ["check --ignore tabs a", 'not "tabs"'],
  ["check --values v a", "--values needs --chart"],
  ["check --chart c a", "in place of other paths"],
  ["fmt --write --chart c", "--write is for files"],
  ["--port 70000", "from 0 to 65535"],
])("refuses %j", (line, message) => expect(() => read(line)).toThrow(message));
