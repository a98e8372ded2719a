import { type ReactNode, useState } from "react";
import { SIZED, type Sized, type Sizes as Figures } from "../../worker/protocol.ts";
import { startExport } from "../actions/export.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Status } from "../controls/Status.tsx";
import { Switch } from "../controls/Switch.tsx";
import { useAbsence } from "../panes/Pane.tsx";
import { usePage } from "../state/store.ts";
import { count, figure, FORMAT_NAMES } from "../wording.ts";
import "./sizes.css";

const UNITS = ["Bytes", "Gzipped", "Lines"] as const;
type Unit = (typeof UNITS)[number];

const NAMES: Readonly<Record<Sized, string>> = {
  source: "Your text",
  ...FORMAT_NAMES,
  minified: "Minified JSON",
};

function percentage(size: number, base: number): string {
  const change = Math.round((size / base - 1) * 100);
  return `${change < 0 ? "−" : change > 0 ? "+" : ""}${figure(Math.abs(change))}%`;
}

function Bar({ sized, figures, unit }: { sized: Sized; figures?: Figures; unit: Unit }): ReactNode {
  const shown = usePage((page) => page.format === sized);
  const isTemplate = usePage((page) => page.result?.template !== undefined);
  const size = figures?.[sized];
  const share = figures && size ? size / Math.max(...Object.values(figures)) : 0;
  return (
    <tr className={shown ? "shown" : sized}>
      <th scope="row">
        {sized === "source" && isTemplate ? "Rendered" : NAMES[sized]}
        {sized === "minified" && (
          <IconButton
            icon="download"
            label="Download minified JSON"
            onClick={() => startExport({ action: "Download", format: "json", minified: true })}
          />
        )}
      </th>
      <td className="bar" aria-hidden="true">
        <div style={{ width: `${share * 100}%` }} />
      </td>
      <td className="size">
        {size === undefined ? "…" : unit === "Lines" ? count(size, "line") : `${figure(size)} B`}
      </td>
      <td className="change">
        {figures && size !== undefined && sized !== "source" && percentage(size, figures.source)}
      </td>
    </tr>
  );
}

/** What would make the comparison unfair. */
function Caveats(): ReactNode {
  const broken = usePage((page) => page.result?.summary.broken ?? 0);
  const comments = usePage((page) => page.result?.summary.comments ?? 0);
  return (
    <p className="small-print">
      {broken > 0 && (
        <Status tone="warning">Outputs lack {count(broken, "broken document")}. </Status>
      )}
      {comments > 0 && `Not like for like: JSON drops ${count(comments, "comment")}.`}
    </p>
  );
}

export function Sizes(): ReactNode {
  const [unit, setUnit] = useState<Unit>("Bytes");
  const sizes = usePage((page) => page.sizes);
  const gzipped = usePage((page) => page.gzipped);
  const unparsed = usePage(({ result }) => result?.summary.broken === result?.summary.documents);
  const absence = useAbsence("The size of each format will be compared here.");
  const figures =
    unit === "Gzipped" ? gzipped?.value : sizes?.value[unit === "Bytes" ? "bytes" : "lines"];
  const stale = (unit === "Gzipped" ? gzipped : sizes)?.stale !== false && !absence;
  return (
    <section
      aria-label="Sizes"
      aria-busy={stale}
      data-stale={stale && figures ? "" : undefined}
      className="pane card sizes"
    >
      <header>
        <h2>Sizes</h2>
        <Switch
          kind="radios"
          label="Unit"
          className="segments"
          values={UNITS}
          chosen={unit}
          onChoose={setUnit}
        >
          {(each) => each}
        </Switch>
      </header>
      {absence || unparsed ? (
        <p className="absence">{absence ?? "There is nothing to compare until the text parses."}</p>
      ) : (
        <div className="sizes-body answer">
          <table>
            <tbody>
              {SIZED.map((sized) => (
                <Bar key={sized} {...{ sized, figures, unit }} />
              ))}
            </tbody>
          </table>
          <Caveats />
        </div>
      )}
    </section>
  );
}
