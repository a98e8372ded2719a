import { OnDemand } from "../on-demand.ts";

export const validation = new OnDemand(() => import("../validation/validate.ts"));
