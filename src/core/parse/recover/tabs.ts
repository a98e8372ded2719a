import { matchAt } from "../scan/characters.ts";
import type { Cursor } from "../scan/token.ts";
import type { Levels } from "./levels.ts";

const TAB_WIDTHS = [2, 4, 8];
/** A key with no value on its line, up to the text of a next line that has no tab. */
const TO_FIRST_CHILD = /[^\n]*:\n *(?=[^ \t\n])/y;

function widened({ text, lineStart, offset }: Cursor, width: number): number {
  const tabs = text.slice(lineStart, offset).split("\t").length - 1;
  return offset - lineStart + tabs * (width - 1);
}

/** The width of a tab with which the cursor's line follows from the one above, if there is one. */
export function likelyTabWidth(cursor: Cursor, { indent, isValueDue }: Levels): number | undefined {
  const leastInside = indent + (cursor.text[cursor.offset] === "-" ? 0 : 1);
  return TAB_WIDTHS.find((width) =>
    isValueDue ? widened(cursor, width) >= leastInside : widened(cursor, width) === indent,
  );
}

/** The column of a line with tabs. A key's children show it best; failing all, it follows the line above. */
export function columnWithTabs(cursor: Cursor, levels: Levels, width: number | undefined): number {
  const { text, offset } = cursor;
  const toChild =
    levels.isValueDue || text[offset] === "-" ? "" : matchAt(TO_FIRST_CHILD, text, offset);
  const childColumn = toChild.length - toChild.indexOf("\n") - 1;
  const parent =
    toChild && levels.around(childColumn - (text[offset + toChild.length] === "-" ? 0 : 1));
  if (parent) return parent.column;
  return width ? widened(cursor, width) : levels.indent + (levels.isValueDue ? 1 : 0);
}
