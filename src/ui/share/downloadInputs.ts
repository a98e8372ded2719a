import { INPUTS, type Inputs } from "../../share/snapshot.ts";
import { download } from "../controls/download.ts";

/** Saves the text under this name, and a template's other inputs under the names that Helm uses. */
export function downloadInputs(name: string, inputs: Partial<Inputs>): void {
  const names = { text: name, values: "values.yaml", helpers: "_helpers.tpl" };
  for (const input of INPUTS) {
    if (input === "text" || inputs[input]) download(names[input], inputs[input] ?? "");
  }
}
