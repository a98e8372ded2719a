import type { ReactNode } from "react";
import { newDraft } from "../../share/draft-ref.ts";
import { open } from "../actions/open.ts";
import { store, usePage } from "../state/store.ts";

/** Opens another of the chart's templates. The values, the helpers and any edits stay. */
function pick(picked: string): void {
  const { chart, text, values, helpers } = store.get();
  const next = chart?.files.get(picked);
  if (!chart || typeof next !== "string") return;
  const files = new Map(chart.files).set(chart.picked, text);
  open(next, {
    values,
    helpers,
    chart: { ...chart, files, picked },
    draft: newDraft("file", picked),
  });
}

export function TemplatePicker(): ReactNode {
  const chart = usePage((page) => page.chart);
  return (
    <select
      className="field template-picker"
      aria-label="Template"
      value={chart?.picked}
      onChange={({ target }) => pick(target.value)}
    >
      {chart?.templates.map((path) => (
        <option key={path} value={path}>
          {path.replace("templates/", "")}
        </option>
      ))}
    </select>
  );
}
