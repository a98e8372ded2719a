import { OnDemand } from "../on-demand.ts";

export const types = new OnDemand(() => import("../schema/structs.generated.ts"));
