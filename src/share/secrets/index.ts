export { blankingEdits } from "./blank-secrets.ts";
export { findSecrets } from "./find-secrets.ts";
export { REASONS, type Reason, type Secret } from "./secret.ts";
