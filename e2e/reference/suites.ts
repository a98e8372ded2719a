import { conversionSuite, corpusSuite } from "./conversion-suite.ts";
import { layoutSuite } from "./layout-suite.ts";
import { spellingSuite } from "./spelling-suite.ts";
import type { Suite } from "./suite.ts";

export const SUITES: readonly Suite[] = [layoutSuite, spellingSuite, conversionSuite, corpusSuite];
