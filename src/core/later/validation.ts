import { OnDemand } from "../on-demand.ts";
import * as code from "../validation/validate.ts";

export const validation = new OnDemand(() => Promise.resolve(code), code);
