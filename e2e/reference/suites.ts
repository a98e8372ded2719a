import { conversionSuite, corpusSuite } from "./conversion-suite.ts";
import { layoutSuite } from "./layout-suite.ts";
import { pasteSuites } from "./paste/suites.ts";
import { goSuite } from "./readers/go-suite.ts";
import { helmSuite } from "./readers/helm-suite.ts";
import { kubectlSuites } from "./readers/kubectl-suites.ts";
import { kustomizeSuite } from "./readers/kustomize-suite.ts";
import { catalogueSuite } from "./schema/catalogue-suite.ts";
import { kustomizationSuite } from "./schema/kustomization-suite.ts";
import { spellingSuite } from "./spelling-suite.ts";
import type { Suite } from "./suite.ts";
import { scalarsSuite, syntaxSuite } from "./syntax/go-yaml.ts";
import { streamsSuite } from "./syntax/streams.ts";
import { templateSuites } from "./template/suites.ts";
import { validationSuite } from "./validation/validation-suite.ts";

export const SUITES: readonly Suite[] = [
  scalarsSuite,
  syntaxSuite,
  streamsSuite,
  layoutSuite,
  spellingSuite,
  conversionSuite,
  corpusSuite,
  goSuite,
  helmSuite,
  kustomizeSuite,
  kustomizationSuite,
  ...kubectlSuites,
  ...pasteSuites,
  validationSuite,
  catalogueSuite,
  ...templateSuites,
];
