import { contentOf, type MapNode, type Node } from "../parse/index.ts";
import { textOf } from "./map-traits.ts";
import type { Word } from "./patterns/commands.ts";
import { contentSpan } from "./spans.ts";

/** The items of a list, as the words of a command. */
export function wordsOf(text: string, node: Node): Word[] {
  return (node.kind === "list" ? node.items : []).map((item) => {
    const content = contentOf(item);
    const { from, to } =
      content.kind === "scalar" ? contentSpan(text, content) : { ...item, to: item.from };
    return { from, to, text: text.slice(from, to) };
  });
}

/** What comes before a container's `args`. An image is mostly named for the program that it runs. */
export function commandOf(text: string, { entries }: MapNode, key: string): Word[] {
  const under = (name: string): Node | undefined =>
    entries.slice(0, 40).find(({ keyText }) => keyText === name)?.value;
  const [image, command] = [under("image"), key === "args" ? under("command") : undefined];
  if (command) return wordsOf(text, command).slice(0, 40);
  return image && key === "args"
    ? [{ from: 0, to: 0, text: textOf(image).replace(/[:@][^/]*$/, "") }]
    : [];
}
