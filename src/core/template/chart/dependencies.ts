import { parseVersion, satisfies } from "../functions/semver.ts";
import { deepCopy } from "../values/deep.ts";
import { type Dict, dict, type Value } from "../values/value.ts";
import { coalesce, fillIn } from "./coalesce.ts";
import type { Chart } from "./load.ts";
import type { Dependency } from "./metadata.ts";

const nameOf = ({ alias, name }: Dependency): string => alias || name;

const valueAt = (root: Value | undefined, path: string): Value | undefined =>
  path
    .split(".")
    .reduce((map, key) => (map?.kind === "map" ? map.entries.get(key) : undefined), root);

function booleanAt(root: Value | undefined, path: string): boolean | undefined {
  const value = valueAt(root, path);
  return value?.kind === "bool" ? value.value : undefined;
}

function fits(subchart: Chart, { name, version }: Dependency): boolean {
  const own = subchart.name === name ? parseVersion(subchart.version) : undefined;
  return own !== undefined && satisfies(own, version) === true;
}

/** The first condition that is set decides; failing that, any tag that is true. */
function isEnabled({ condition, tags }: Dependency, values: Dict, path: string): boolean {
  const conditions = condition.trim().split(",").filter(Boolean);
  const decided = conditions.map((each) => booleanAt(values, path + each));
  const tagged = tags.map((tag) => booleanAt(values.entries.get("tags"), tag));
  return (
    decided.find((each) => each !== undefined) ?? (tagged.includes(true) || !tagged.includes(false))
  );
}

/** The chart with only its enabled subcharts, each under its alias. */
function enable(chart: Chart, given: Dict, path: string): Chart {
  if (chart.dependencies.length === 0) return chart;
  const unlisted = chart.subcharts.filter(
    (subchart) => !chart.dependencies.some((dependency) => fits(subchart, dependency)),
  );
  const listed = chart.dependencies.flatMap((dependency) => {
    const subchart = chart.subcharts.find((each) => fits(each, dependency));
    return subchart ? { ...subchart, name: nameOf(dependency) } : [];
  });
  const subcharts = [...unlisted, ...listed];
  const values = coalesce({ ...chart, subcharts }, deepCopy(given));
  const disabled = chart.dependencies.filter((each) => !isEnabled(each, values, path)).map(nameOf);
  return {
    ...chart,
    dependencies: chart.dependencies.filter((each) => !disabled.includes(nameOf(each))),
    subcharts: subcharts
      .filter(({ name }) => !disabled.includes(name))
      .map((subchart) => enable(subchart, values, `${path}${subchart.name}.`)),
  };
}

/** The map that one item of `import-values` adds to the parent's values. */
function imported(item: Value, child: Value | undefined): Dict | undefined {
  const [from, to] = [valueAt(item, "child"), valueAt(item, "parent")];
  const isExport = item.kind === "string";
  const table = valueAt(
    child,
    isExport ? `exports.${item.value}` : from?.kind === "string" ? from.value : "",
  );
  if (table?.kind !== "map") return undefined;
  const steps = to?.kind === "string" && to.value !== "." ? to.value.split(".") : [];
  return steps.reduceRight((inner, key) => dict([[key, inner]]), table);
}

function importValues(original: Chart): Chart {
  const chart = { ...original, subcharts: original.subcharts.map(importValues) };
  if (chart.dependencies.length === 0) return chart;
  const defaults = coalesce(chart, { ...dict(), origin: chart.defaults.origin }, true);
  const added = dict();
  for (const dependency of chart.dependencies) {
    for (const item of dependency.importValues) {
      const table = imported(item, defaults.entries.get(nameOf(dependency)));
      if (table) fillIn(added, deepCopy(table), true);
    }
  }
  return { ...chart, defaults: fillIn(defaults, added, true) };
}

/** What Helm does with `dependencies` before it renders. */
export const resolveDependencies = (chart: Chart, given: Dict): Chart =>
  importValues(enable(chart, given, ""));
