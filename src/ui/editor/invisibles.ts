import type { Extension } from "@codemirror/state";
import { Decoration, highlightSpecialChars, MatchDecorator, ViewPlugin } from "@codemirror/view";

const NAMES: Readonly<Record<number, string>> = {
  0xa0: "NBSP",
  0x200b: "ZWSP",
  0xfeff: "BOM",
};

/** Spaces that are not the space, and characters with no width, each shown by name. */
const unseen = highlightSpecialChars({
  addSpecialChars: /[\u00a0\u1680\u2000-\u200d\u202f\u205f\u2060\u3000]/g,
  render(code, description) {
    const point = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    const badge = document.createElement("span");
    badge.className = "invisible-character";
    badge.textContent = NAMES[code] ?? point;
    badge.title = `${description ?? "Invisible character"} (${point})`;
    return badge;
  },
});

const lookalikes = new MatchDecorator({
  regexp: /[\t\u2018\u2019\u201c\u201d\ufffd]/g,
  decoration: ([character]) => {
    const [className, title] =
      character === "\t"
        ? ["tab-character", "Tab"]
        : character === "\ufffd"
          ? ["odd-character", "Bytes that were not UTF-8 (U+FFFD)"]
          : ["odd-character", "Curly quote"];
    return Decoration.mark({ class: className, attributes: { title } });
  },
});

export const invisibles: Extension = [
  unseen,
  ViewPlugin.define(
    (view) => ({
      decorations: lookalikes.createDeco(view),
      update(update) {
        this.decorations = lookalikes.updateDeco(update, this.decorations);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  ),
];
