import { startCluster } from "../../../e2e/reference/cluster.ts";
import { packageKey, type Table } from "../../../src/core/schema/notation.ts";
import { describeStruct, type Probe, splitName } from "./describe.ts";
import { readApi } from "./openapi.ts";

/** The kinds of the API server on PATH, and its release. */
export async function servedTable(): Promise<[table: Table, release: string]> {
  const cluster = await startCluster();
  const { gitVersion } = await cluster.request<{ gitVersion: string }>("/version");
  const api = await readApi(cluster);
  const table: Table = { kinds: {}, packages: {} };

  // A Map visits what is added to it during a loop, which makes this a breadth-first search.
  const reached = new Map<string, Probe>();
  const reach = (schemaName: string, probe: Probe): void => {
    if (!reached.has(schemaName)) reached.set(schemaName, probe);
  };
  for (const { apiVersion, kind, namespaced, schemaName, path } of api.kinds) {
    const [packagePath] = splitName(schemaName);
    const group = (table.kinds[apiVersion] ??= {
      package: packageKey(packagePath),
      namespaced: [],
      cluster: [],
    });
    (namespaced ? group.namespaced : group.cluster).push(kind);
    reach(schemaName, async (body) => {
      // The server reads these two first, with other code and another message.
      if (Object.keys(Object(body)).some((name) => /^(apiVersion|kind)$/.test(name)))
        return "string";
      const { message } = await cluster.request<{ message?: string }>(`${path}?dryRun=All`, body);
      return / of type (\S+)$/.exec(message ?? "")?.[1];
    });
  }
  for (const [schemaName, probe] of reached) {
    const [path, name] = splitName(schemaName);
    const { structs } = (table.packages[packageKey(path)] ??= { path, structs: {} });
    structs[name] = await describeStruct(api, schemaName, probe, reach);
  }
  await cluster.stop();
  return [table, /\d+\.\d+/.exec(gitVersion)?.[0] ?? gitVersion];
}
