import {
  type Secret,
  secretPlaces,
  tellingTexts,
  type Value,
  valuesIn,
  withRepeats,
  writtenSecrets,
} from "../core/secrets/index.ts";
import type { Analysed } from "./analyse.ts";
import { byInput, type ByInput, INPUTS, type Inputs } from "./snapshot.ts";
import { touching } from "./span-index.ts";

/** What can be blanked in one input. Each list is sorted and apart. */
export interface Survey {
  readonly secrets: readonly Secret[];
  readonly values: readonly (Value & { readonly hasFinding: boolean })[];
}

/** An action that prints or loops over its values, and does not only test them. */
const PRINTED_VALUE = /\{\{(?!-? *(?:else )?(?:if|with)\b)[^{}]{0,2000}\}\}/g;

export function survey(inputs: Inputs, analysed: Analysed): ByInput<Survey> {
  const texts = byInput((input) => inputs[input] ?? "");
  const values = byInput((input) => valuesIn(texts[input]));
  const places = byInput((input) => secretPlaces(texts[input]));
  for (const [input, secret] of printedAsSecrets(analysed, values.values))
    places[input].push(secret);
  for (const input of ["text", "helpers"] as const) {
    for (const secret of namedInSecrets(texts[input], places[input], values.values))
      places.values.push(secret);
  }
  const written = byInput((input) => writtenSecrets(texts[input], places[input]));
  const telling = INPUTS.flatMap((input) => tellingTexts(texts[input], written[input]));
  const faults = analysed.findings.flatMap((finding) => [finding, finding.cause ?? finding]);
  return byInput((input) => {
    const faulted = new Set(
      faults.flatMap((at) => (at.input === input ? touching(values[input], at) : [])),
    );
    return {
      secrets: withRepeats(texts[input], written[input], telling),
      values: values[input].map((value) => ({ ...value, hasFinding: faulted.has(value) })),
    };
  });
}

const asSecret = ({ from, to, name }: Value): Secret => ({ from, to, name, reason: "printed" });

/** A value under an innocent name may show itself as a secret only in what the template prints. */
function* printedAsSecrets(
  { stream, writtenBehind }: Analysed,
  values: readonly Value[],
): Generator<[keyof Inputs, Secret]> {
  for (const { input, from, to } of writtenBehind?.(secretPlaces(stream.text)) ?? []) {
    if (input !== "values") yield [input, { from, to, name: "", reason: "printed" }];
    else
      for (const value of touching(values, { from, to }))
        if (!value.isStructure) yield [input, asSecret(value)];
  }
}

/** The same from the template's text, for a branch that is not taken or a chart that fails. */
function namedInSecrets(
  template: string,
  places: readonly Secret[],
  values: readonly Value[],
): Secret[] {
  if (values.length === 0) return [];
  const actions = places.flatMap(
    ({ from, to }) => template.slice(from, to).match(PRINTED_VALUE) ?? [],
  );
  const paths = new Set(
    actions.flatMap((action) => action.match(/(?<=\.Values)(?:\.\w+)+/g) ?? []),
  );
  const isNamed = (path: string): boolean =>
    paths.has(path) || (path.includes(".") && isNamed(path.slice(0, path.lastIndexOf("."))));
  return values
    .filter(({ path, isStructure }) => !isStructure && isNamed(path.slice(0, 400)))
    .map(asSecret);
}
