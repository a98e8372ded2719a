export { findSecrets, secretPlaces, withRepeats, writtenSecrets } from "./find-secrets.ts";
export { tellingTexts } from "./repeats.ts";
export { disjoint, REASONS, type Reason, type Secret } from "./secret.ts";
export { type StandIns, standInsFor } from "./stand-ins.ts";
export { type Value, valuesIn } from "./values.ts";
export { covers } from "./spans.ts";
