import { expect, it } from "vitest";
import { helpOn } from "../testing/help.ts";

const IDS = '  uid: "1"\n  resourceVersion: "2"\n';
const object = (head, metadata, rest = "") => `${head}\nmetadata:\n  name: a\n${metadata}${rest}`;
const POD = "apiVersion: v1\nkind: Pod";

it.each([
  [
    "each document of a stream",
    `${object(POD, IDS)}---\n${object(POD, IDS, "status: {}")}`,
    `${object(POD, "")}---\n${object(POD, "")}`,
  ],
  [
    "KYAML",
    '---\n{\n  metadata: {\n    uid: "1",\n    name: "a",\n    resourceVersion: "2",\n  },\n  status: {},\n}\n',
    '---\n{\n  metadata: {\n    name: "a",\n  },\n}\n',
  ],
  [
    "a default that opens a list's item",
    object(POD, IDS, "spec:\n  containers:\n  - resources: {}\n    name: a\n"),
    object(POD, "", "spec:\n  containers:\n  - name: a\n"),
  ],
  [
    "no default of a custom resource that has a built-in kind's name",
    object("apiVersion: example.com/v1\nkind: Pod", IDS, "spec:\n  restartPolicy: Always\n"),
    object("apiVersion: example.com/v1\nkind: Pod", "", "spec:\n  restartPolicy: Always\n"),
  ],
  ["no comment", object(POD, IDS, "status: {} # mine\n"), object(POD, "", "status: {} # mine\n")],
])("takes the server's fields out of %s", (_, text, yaml) => {
  expect(helpOn(text)).toMatchObject({ kind: "from-server", yaml });
  expect(helpOn(text.replaceAll("\n", "\r\n")).yaml).toBe(yaml.replaceAll("\n", "\r\n"));
  expect(helpOn(yaml)).toBeUndefined();
});

it("offers nothing for a manifest that only has a status", () => {
  expect(helpOn(object(POD, "  creationTimestamp: null\n", "status: {}\n"))).toBeUndefined();
});
