import { childNamed, type Place } from "../../schema/index.ts";
import { nameOf } from "../json.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Submission } from "./verb.ts";

/** The server writes a Secret's `stringData` over its `data`, without a word. */
export function dropReplacedData({ root, resource }: Submission, outcomes: Outcomes): void {
  if (resource.source !== "built-in" || resource.kind !== "Secret") return;
  const entriesOf = (name: string): readonly Place[] =>
    childNamed(root, name)?.children.filter(({ entry }) => entry) ?? [];
  const sent = entriesOf("stringData").filter((place) => outcomes.get(place)?.kind !== "dropped");
  const names = new Set(sent.map(nameOf));
  for (const place of entriesOf("data")) {
    if (names.has(nameOf(place)) && outcomes.get(place)?.kind !== "refused") {
      outcomes.set(place, { kind: "dropped", cause: "replaced" });
    }
  }
}
