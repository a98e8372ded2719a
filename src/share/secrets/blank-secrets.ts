import type { Edit } from "../../core/index.ts";
import type { Secret } from "./secret.ts";

/** Puts a placeholder in place of each secret. Everything else stays on its line. */
export function blankingEdits(text: string, secrets: readonly Secret[]): Edit[] {
  return secrets.map(({ from, to, placeholder }) => {
    const lines = text.slice(from, to).split(/(?<=\n|\r(?!\n))/);
    const goesOn = /[^\r\n]/.test(text.charAt(to));
    const blanked = lines.map((line, index) => {
      // In double quotes, a backslash keeps a line break out of the value.
      const end = /\\?(?:\r\n?|\n)$/.exec(line.slice(-3))?.[0] ?? "";
      if (index === 0) return placeholder + end;
      // What is left of a line has to stay inside its block or its comment.
      const isUsed = end === "" ? goesOn : end.startsWith("\\");
      return (isUsed ? (/^[ \t]*#*/.exec(line)?.[0] ?? "") : "") + end;
    });
    return { from, to, insert: blanked.join("") };
  });
}
