import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { CustomType } from "../../core/index.ts";
import { schemasIn } from "../../core/schema/index.ts";
import { CallError } from "../exit.ts";
import { tellAbout } from "../print.ts";
import { findFiles } from "./find.ts";
import { readAll } from "./input.ts";
import { isJsonName } from "./names.ts";
import { PassedOver } from "./passed-over.ts";

function readBeside(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The schema that refers to it gets the blame.
    return undefined;
  }
}

/** The types that the paths of --schemas define. A gate must not run on with some of them missing. */
export async function readSchemas(paths: readonly string[]): Promise<CustomType[]> {
  const types: CustomType[] = [];
  for (const path of paths) {
    const known = types.length;
    for (const file of await readAll(await findFiles([path], [], new PassedOver(false)))) {
      const found = schemasIn(resolve(file.path).replaceAll(sep, "/"), file.text, readBeside);
      if (found.problem) {
        // A folder of schemas also has files of shared definitions, which name no kind.
        if (file.inFolder && isJsonName(file.path))
          tellAbout(file.path, `not used: ${found.problem}`);
        else throw new CallError(`cannot use the schema ${file.path}: ${found.problem}`);
      }
      types.push(...found.types);
    }
    if (types.length === known)
      throw new CallError(`--schemas found no CRD or JSON schema in ${path}.`);
  }
  return types;
}
