import { join } from "node:path";
import { type Bench, largestOf } from "../bench.ts";
import { NOT_FOUND, runOurs, timePeer } from "../commands.ts";
import { median, ms, printTable, sample, times, verdict } from "../figures.ts";
import { writeSmallFiles } from "../inputs.ts";

const RUNS = { warmUps: 1, timed: 3 };

export async function check({ inputs, scratch }: Bench): Promise<void> {
  const folder = join(scratch, "small-files");
  writeSmallFiles(folder, 1000);
  const rows: string[][] = [];
  for (const { title, path } of [largestOf(inputs), { title: "1,000 small files", path: folder }]) {
    const ours = median(await sample(RUNS, () => runOurs(["check", path]).milliseconds));
    const yamllint = await timePeer(RUNS, "yamllint", [path]);
    const against =
      yamllint === undefined
        ? [NOT_FOUND, "", ""]
        : [
            ms(yamllint),
            `${times(yamllint / ours)} as fast`,
            verdict("2.5× or more", yamllint >= 2.5 * ours),
          ];
    rows.push([title, ms(ours), ...against]);
  }
  printTable("`check`, start-up included", ["Input", "check", "yamllint", "Ratio", "Target"], rows);
}
