/** `values.yaml`, `values-prod.yaml`, `prod.values.yaml`, and anything in `values/` or `ci/`. */
export const isNamedAsValues = (path: string): boolean =>
  /(?:^|[-_./\\])values[-_.][^/\\]*$|(?:^|[/\\])(?:values|ci)[/\\][^/\\]*$/i.test(path);

/** The three names that Kustomize looks for. */
export const isNamedAsKustomization = (path: string): boolean =>
  /(?:^|[/\\])(?:kustomization\.ya?ml|Kustomization)$/.test(path);

/** Such as `manager_patch.yaml`. */
export const isNamedAsPatch = (path: string): boolean =>
  /(?:^|[-_./\\])patch[-_.][^/\\]*$/i.test(path);
