import type { Shared, ShareRequest } from "./prepare.ts";
import type { Snapshot } from "./snapshot.ts";

/** What the Share dialog asks of the side worker. A lesson, which uses it too, loads none of this. */
export const shareCalls = {
  share: async (snapshot: Snapshot, request: ShareRequest): Promise<Shared> =>
    (await import("./prepare.ts")).prepareShare(snapshot, request),
};
