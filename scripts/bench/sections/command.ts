import type { Bench } from "../bench.ts";
import { ours, timeInTurns } from "../commands.ts";
import { against, COMPARISON, printTable } from "../figures.ts";
import { isLarge, isSmall } from "../inputs.ts";

export async function command({ inputs }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const { title, path, text } of inputs.filter(isLarge)) {
    const [check = NaN, fmt = NaN, yamlfmt] = await timeInTurns({ warmUps: 1, timed: 7 }, [
      ours("check", path),
      ours("fmt", "--ambiguous", "value", path),
      { name: "yamlfmt", args: ["-kyaml", "-in"], input: text },
    ]);
    rows.push(
      [title, "`check`, against `yamlfmt -kyaml`", ...against(check, yamlfmt, 2)],
      [title, "`fmt`, against `yamlfmt -kyaml`", ...against(fmt, yamlfmt, 3)],
    );
  }
  for (const { title, path } of inputs.filter(isSmall)) {
    const [check = NaN, node] = await timeInTurns({ warmUps: 2, timed: 21 }, [
      ours("check", path),
      { name: process.execPath, args: ["-e", "0"] },
    ]);
    rows.push([title, "`check`, against `node -e 0`", ...against(check, node, 2)]);
  }
  printTable("The command, start-up included", ["Input", "What", ...COMPARISON], rows);
}
