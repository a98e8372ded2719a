import { parseDocument, splitStream } from "../parse/index.ts";
import { LONE_DATA } from "../role/decide.ts";
import { attachTypes, type TypedDocument } from "../schema/index.ts";
import { lineEndingOf } from "../text/line-breaks.ts";

export const CONFIG_MAP_HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: example\n";
const SECRET_HEAD = CONFIG_MAP_HEAD.replace("ConfigMap", "Secret");

export const isWrappable = ({ role, part }: TypedDocument): boolean =>
  role === "string-map" || part === LONE_DATA;

/** Makes a full manifest of each flat map or lone `data:`, and leaves other documents alone. */
export function wrapInConfigMap(text: string): string {
  const lineBreak = lineEndingOf(text);
  const wrapped = splitStream(text).map(({ from, to, mode }, index) => {
    const own = text.slice(from, to);
    const typed = attachTypes(parseDocument(own, mode), () => undefined);
    const { role, root } = typed;
    if (!root || !isWrappable(typed)) return own;

    const separator = /^\ufeff?(---.*\r?\n)?/.exec(own)?.[0] ?? "";
    const body = own.slice(separator.length);
    const opening = index > 0 && !separator ? `${lineBreak}---${lineBreak}` : separator;
    const isSecret =
      role === "fragment" && root.children.some(({ entry }) => entry?.name === "stringData");
    const head = isSecret ? SECRET_HEAD : CONFIG_MAP_HEAD;
    if (role === "string-map") {
      return (
        opening + `${head}data:\n`.replaceAll("\n", lineBreak) + body.replace(/^(?=.)/gm, "  ")
      );
    }
    if (root.node.kind === "map" && root.node.flow) return own;
    const indent =
      / *$/.exec(own.slice(Math.max(0, root.node.from - 200), root.node.from))?.[0] ?? "";
    return opening + head.replace(/^(?=.)/gm, indent).replaceAll("\n", lineBreak) + body;
  });
  return wrapped.join("");
}
