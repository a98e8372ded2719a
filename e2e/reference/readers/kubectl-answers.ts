import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { goString } from "../../../src/core/parse/index.ts";
import { decode, readAll } from "../../../src/core/readers/index.ts";
import { typeStream } from "../../../src/core/readers/testing/read.ts";
import { childNamed, fieldPath, type Place } from "../../../src/core/schema/index.ts";
import type { Reply, Verb } from "./ask-kubectl.ts";

export const PROBE_CRD = readFileSync(
  join(import.meta.dirname, "../fixtures/probe-crd.yaml"),
  "utf8",
);

/** A refusal's words, the stored values of what was written, or a failure after decoding. */
export type Answer = { readonly refused: string } | { readonly stored: unknown[] } | "invalid";

const AFTER_DECODING =
  /^(The [^\n]* is invalid|Error from server \((Invalid|Forbidden)\)|.*uid mismatch)/;
const AMONG_OTHERS = /^Error from server \(Invalid\): (?:error when creating "STDIN": )?(\w+)\S*/;
/** Fields that the server fills in or clears after decoding. */
const SERVER_OWNED =
  /^(managedFields|uid|generation|selfLink|deletionGracePeriodSeconds|configSource)$/;
const TYPE_ERROR = /must be of type|must be a string$|cannot unmarshal/m;
const SCHEMA_ERROR =
  /must be (of type|a string)|cannot unmarshal|at least one schema|Unsupported value: [^"]|rules were not checked/;

const member = (value: unknown, key: string | number): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
const keyOf = ({ entry, index }: Place): string | number => entry?.name ?? index;

function objectsOf(root: Place | undefined): readonly Place[] {
  if (root?.type.resource?.source === "list") return childNamed(root, "items")?.children ?? [];
  return root ? [root] : [];
}

/** Leaves out what the server adds. */
function writtenPart(value: unknown, place: Place | undefined): unknown {
  if (!place || place.node.kind === "scalar" || typeof value !== "object" || !value) return value;
  const part = (child: Place): unknown => writtenPart(member(value, keyOf(child)), child);
  if (place.node.kind === "list") return place.children.map(part);
  return Object.fromEntries(place.children.map((child) => [keyOf(child), part(child)]));
}

export function toAnswer(yaml: string, reply: Reply): Answer {
  if ("error" in reply) {
    const failures = reply.error.split(/\n(?=Error from server)/);
    const refusals = failures.filter((each) => !AFTER_DECODING.test(each) || TYPE_ERROR.test(each));
    if (refusals.length === 0) return "invalid";
    // Beside a failure that we do not model, kubectl words an invalid object as one of several.
    const text = refusals.join("\n");
    return { refused: refusals.length > 1 ? text : text.replace(AMONG_OTHERS, "The $1") };
  }
  const places = objectsOf(typeStream(yaml, PROBE_CRD).at(-1)?.root);
  return JSON.parse(
    JSON.stringify({ stored: reply.objects.map((each, at) => writtenPart(each, places[at])) }),
  );
}

/** A message as a set of errors: the server lists them in random order, among those of validation. */
function errorsIn(message: string): string[] {
  return message
    .split(/\n(?=Error from server)/)
    .flatMap((failure) => {
      const [head = "", rest] = failure.split(
        /(?<=is invalid:|typed patch object \(.*\):) (?:errors:)?/,
      );
      if (rest === undefined) return head;
      const errors = rest
        .replace(/^\[(.*)\]$/, "$1")
        .split(/\n(?:\* |  )|, (?=spec\b|status\b|<nil>)/)
        .filter(Boolean);
      const modelled = errors.filter(
        (error) => !head.endsWith("invalid:") || SCHEMA_ERROR.test(error),
      );
      return modelled.map((error) => `${head} ${error}`);
    })
    .toSorted();
}

function isSameRefusal(ours: string, real: string): boolean {
  const [own, recorded] = [errorsIn(ours), errorsIn(real)];
  const isUndeclared = (error: string): boolean => error.endsWith("field not declared in schema");
  if (!recorded.some(isUndeclared)) return isDeepStrictEqual(own, recorded);
  // Server-side apply leaves a map at the first unknown field it meets, which is a random one.
  const inWhichMap = (error: string): string =>
    isUndeclared(error) ? error.replace(/\.[^.]*$/, "") : error;
  return recorded.every((error) => own.map(inWhichMap).includes(inWhichMap(error)));
}

/** Go leaves these out when it writes an object. */
const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === "object" && Object.keys(value).length === 0);

function storedDifference(place: Place, ours: unknown, real: unknown): string | undefined {
  const { type, parent, entry } = place;
  const isStructField =
    parent?.type.kind === "object" && (type.goType !== undefined || place.unknownField);
  const isRewritten =
    type.goType !== undefined &&
    (type.kind === "time" || (type.kind === "quantity" && ours !== "0"));
  const isDiscarded =
    parent?.type.resource !== undefined && /^(status|stringData)$/.test(entry?.name ?? "");
  const mayDefault = isEmpty(ours) && (isStructField || type.defaulted) && !place.unknownField;
  if (SERVER_OWNED.test(entry?.name ?? "") || isRewritten || isDiscarded || mayDefault)
    return undefined;
  const fromText =
    ours === undefined &&
    childNamed(childNamed(parent?.parent, "stringData"), entry?.name ?? "")?.node;
  if (fromText && fromText.kind === "scalar" && real === btoa(goString(fromText.value)))
    return undefined;
  if (type.kind === "bytes" && typeof ours === "string" && typeof real === "string") {
    if (Buffer.from(ours, "base64").equals(Buffer.from(real, "base64"))) return undefined;
  }
  if (place.node.kind === "scalar" || typeof ours !== "object") {
    if (isDeepStrictEqual(ours, real) || (type.kind === "object" && isDeepStrictEqual(ours, {})))
      return undefined;
    return `${fieldPath(place)} is ${JSON.stringify(real)}, not ${JSON.stringify(ours)}`;
  }
  return place.children
    .map((child) => storedDifference(child, member(ours, keyOf(child)), member(real, keyOf(child))))
    .find(Boolean);
}

/** How our answer about a manifest's last document differs from the real one. */
export function differenceUnder(verb: Verb, yaml: string, real: Answer): string | undefined {
  const typed = typeStream(yaml, PROBE_CRD).at(-1);
  const readings = typed && readAll(typed, true);
  const ours = readings && decode(typed, verb);
  if (!ours) return "we find no document";
  if (real !== "invalid" && "refused" in real) {
    if (!("error" in ours && isSameRefusal(ours.error, real.refused))) {
      return `real: ${real.refused}\n  ours: ${"error" in ours ? ours.error : "accepted"}`;
    }
    const { outcomes, notApplicable } = readings[verb];
    const isPlaced = [...outcomes.values()].some(({ kind }) => kind === "refused");
    return isPlaced || notApplicable || typed.parsed.problem ? undefined : "no place is marked";
  }
  if ("error" in ours) return `real: ${JSON.stringify(real)}\n  ours: ${ours.error}`;
  if (real === "invalid") return undefined;
  const value: unknown = JSON.parse(ours.json);
  const objects = objectsOf(typed.root);
  return objects
    .map((place, at) =>
      storedDifference(
        place,
        place.parent ? member(member(value, "items"), at) : value,
        real.stored[at],
      ),
    )
    .find(Boolean);
}
