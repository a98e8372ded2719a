import { Structs } from "./structs.ts";
import type { FieldType } from "./types.ts";

const ID = "group version kind name namespace";
const SELECTOR = `${ID} annotationSelector labelSelector`;
const GENERATOR =
  "name namespace behavior literals:[]: files:[]: envs:[]: env options:GeneratorOptions";

/** Kustomize publishes no schema. The `kustomization` conformance suite checks every field here. */
const STRUCTS = {
  Kustomization: `apiVersion kind metadata:ObjectMeta openapi:{}: namePrefix nameSuffix namespace
    commonLabels:{}: labels:[]:Label commonAnnotations:{}: patchesStrategicMerge:[]:@types.PatchStrategicMerge
    patchesJson6902:[]:Patch patches:[]:Patch images:[]:Image imageTags:[]:Image
    replacements:[]:ReplacementField replicas:[]:Replica vars:[]:Var sortOptions:SortOptions
    resources:[]: components:[]: crds:[]: bases:[]: configMapGenerator:[]:ConfigMapArgs
    secretGenerator:[]:SecretArgs helmGlobals:HelmGlobals helmCharts:[]:HelmChart
    helmChartInflationGenerator:[]:HelmChartArgs generatorOptions:GeneratorOptions
    configurations:[]: generators:[]: transformers:[]: validators:[]: buildMetadata:[]:`,
  ObjectMeta: "name namespace labels:{}: annotations:{}:",
  Label: "pairs:{}: includeSelectors:bool includeTemplates:bool fields:[]:FieldSpec",
  FieldSpec: "group version kind path create:bool",
  Patch: "path patch target:Selector options:PatchArgs",
  PatchArgs: "allowNameChange:bool allowKindChange:bool",
  Selector: SELECTOR,
  Image: "name newName tagSuffix newTag digest",
  ReplacementField: "path source:SourceSelector sourceValue targets:[]:TargetSelector",
  SourceSelector: `${ID} fieldPath options:FieldOptions`,
  TargetSelector: "select:Selector reject:[]:Selector fieldPaths:[]: options:FieldOptions",
  FieldOptions: "delimiter index:int64@int encoding create:bool",
  Replica: "name count:int64",
  Var: "name objref:Target fieldref:FieldSelector",
  Target: `apiVersion ${ID}`,
  FieldSelector: "fieldPath",
  SortOptions: "order:@types.SortOrder legacySortOptions:LegacySortOptions",
  LegacySortOptions: "orderFirst:[]: orderLast:[]:",
  ConfigMapArgs: GENERATOR,
  SecretArgs: `${GENERATOR} type`,
  GeneratorOptions: "labels:{}: annotations:{}: disableNameSuffixHash:bool immutable:bool",
  HelmGlobals: "chartHome configHome",
  HelmChart: `name version repo releaseName namespace additionalValuesFiles:[]: valuesFile
    valuesInline:{}:JSON@interface{} valuesMerge includeCRDs:bool skipHooks:bool apiVersions:[]:
    kubeVersion nameTemplate skipTests:bool debug:bool devel:bool`,
  HelmChartArgs: `chartName chartVersion chartRepoUrl chartHome chartRepoName helmBin helmHome values
    valuesLocal:{}:JSON@interface{} valuesMerge releaseName releaseNamespace extraArgs:[]:`,
};

/** Kustomize decodes with Go's encoding/json, which takes a field's name in any letter case. */
class AnyCaseFields extends Map<string, FieldType> {
  override get(name: string): FieldType | undefined {
    const lower = name.toLowerCase();
    return super.get(name) ?? [...this].find(([own]) => own.toLowerCase() === lower)?.[1];
  }

  override has(name: string): boolean {
    return this.get(name) !== undefined;
  }
}

let type: FieldType | undefined;

/** The type of kustomization.yaml, whether its kind is Kustomization, Component or left out. */
export const kustomizationType = (): FieldType =>
  (type ??= new Structs(
    () => ({ "kustomize.types": { path: "kustomize.types", structs: STRUCTS } }),
    (fields) => new AnyCaseFields(fields),
  ).make("kustomize.types", "Kustomization", {
    origin: { from: "kustomize", name: "Kustomize", version: "5.8" },
  }));
