import { OnDemand } from "../on-demand.ts";
import * as table from "../schema/structs.generated.ts";

export const types = new OnDemand(() => Promise.resolve(table), table);
