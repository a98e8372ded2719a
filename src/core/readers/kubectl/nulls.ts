import type { FieldKind } from "../../schema/index.ts";
import { changed, isElement, type Outcomes } from "../outcomes.ts";
import type { Suspect } from "../survey.ts";

const ZERO_VALUES: Readonly<Partial<Record<FieldKind, string>>> = {
  string: '""',
  bytes: '""',
  quantity: '"0"',
  integer: "0",
  object: "{}",
};

/** Go's quirk: a null in a list or a map is decoded as the element type's zero value. */
export function emptyNulls(suspects: readonly Suspect[], outcomes: Outcomes): void {
  for (const { place, misfit } of suspects) {
    const zero = misfit === "null" && place.type.goType && ZERO_VALUES[place.type.kind];
    if (zero && isElement(place)) outcomes.set(place, changed(zero, misfit));
  }
}
