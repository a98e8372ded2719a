/** `values.yaml`, `values-prod.yaml`, `prod.values.yaml`, and anything in `values/` or `ci/`. */
export const isNamedAsValues = (path: string): boolean =>
  /(?:^|[-_./\\])values[-_.][^/\\]*$|(?:^|[/\\])(?:values|ci)[/\\][^/\\]*$/i.test(path);

/** The three names that Kustomize looks for. */
export const isNamedAsKustomization = (path: string): boolean =>
  /(?:^|[/\\])(?:kustomization\.ya?ml|Kustomization)$/.test(path);

/** `manager_patch.yaml`, or anything in `patches/`. */
export const isNamedAsPatch = (path: string): boolean =>
  /(?:^|[-_./\\])patch[-_.][^/\\]*$|(?:^|[/\\])patches[/\\][^/\\]*$/i.test(path);
