import { Document, isScalar, type ScalarTag } from "yaml";
import type { Scalar } from "./tree.ts";

type Version = "1.1" | "1.2";

const resolvers = (version: Version): ScalarTag[] =>
  new Document(null, { version }).schema.tags.filter(
    (tag): tag is ScalarTag => !tag.collection && tag.default === true && tag.test !== undefined,
  );

const RESOLVERS = { "1.1": resolvers("1.1"), "1.2": resolvers("1.2") };

/** No schema gives a type to text that is longer than `false`, unless it starts like a number. */
const MAY_HAVE_TYPE = /^(?:[eE]?[-+.\d]|.{0,5}$)/;

/** What a tool that follows the YAML specification makes of an unquoted scalar. */
export function resolveUnder(text: string, version: Version): Scalar | Date {
  if (!MAY_HAVE_TYPE.test(text)) return text;
  const tag = RESOLVERS[version].find(({ test }) => test?.test(text));
  if (!tag) return text;
  try {
    const resolved = tag.resolve(text, () => {}, { intAsBigInt: true });
    return (isScalar(resolved) ? resolved.value : resolved) as Scalar | Date;
  } catch {
    // The YAML 1.1 patterns let through a few spellings with no digits, such as `0x_`.
    return text;
  }
}
