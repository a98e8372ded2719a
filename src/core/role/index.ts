export { decideRole } from "./decide.ts";
export { isNamedAsKustomization, isNamedAsPatch, isNamedAsValues } from "./file-names.ts";
export { isPlaceholder, isStandIn } from "./placeholders.ts";
export { impliedGroup, type Reference, referencesOf } from "./references.ts";
export { hasActions, isTemplate } from "./template.ts";
export type * from "./types.ts";
