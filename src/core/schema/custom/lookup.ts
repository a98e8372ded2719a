import type { CustomType, CustomTypeLookup } from "../types.ts";
import { namedAs } from "./convert.ts";

/** Finds a kind among the user's types; of two with one name, the later. Answers keep their identity. */
export function lookupIn(types: readonly CustomType[]): CustomTypeLookup {
  const exact = new Map<string, CustomType>();
  const byFileName = new Map<string, CustomType>();
  for (const type of types)
    (type.byFileName ? byFileName : exact).set(`${type.apiVersion}\n${type.kind}`, type);

  return (apiVersion, kind) => {
    const key = `${apiVersion}\n${kind}`;
    const [group = "", version] = apiVersion.split("/");
    if (exact.has(key) || !version) return exact.get(key);
    // kubeconform names a file after the first word of its group, or leaves the group out.
    const found = [apiVersion, `${group.split(".")[0]}/${version}`, version]
      .map((each) => byFileName.get(`${each}\n${kind.toLowerCase()}`))
      .find(Boolean);
    if (found) exact.set(key, namedAs({ apiVersion, kind }, found.type));
    return exact.get(key);
  };
}
