export { attachTypes } from "./attach.ts";
export { builtInKinds, builtInType, isPrerelease } from "./built-in.ts";
export { customTypesIn } from "./crd.ts";
export { childNamed, fieldPath, stepsTo, writtenPath } from "./field-path.ts";
export { contentOf, nodeAt, stringAt } from "./nodes.ts";
export type * from "./types.ts";
export { KUBERNETES_VERSION } from "./version.generated.ts";
