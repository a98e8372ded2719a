import type { Dice } from "./dice.ts";

/** A scalar is its source text. In one of several lines, the writer indents the later ones. */
export type Shape = string | { items: Shape[] } | { entries: [key: string, value: Shape][] };

export interface Mess {
  /** Anchors, aliases and `<<`. */
  aliases: boolean;
  /** `usual` keeps to the places where the official KYAML encoder leaves a comment in place. */
  comments: "none" | "usual" | "anywhere";
}

const isBlockScalar = (shape: Shape) => typeof shape === "string" && /^[|>]/.test(shape);
const sizeOf = (shape: Exclude<Shape, string>) =>
  "items" in shape ? shape.items.length : shape.entries.length;

/** Writes shapes as valid YAML in every style. Its comments are `# c1`, `# c2` and so on. */
export class MessyWriter {
  #dice: Dice;
  #mess: Mess;
  #comments = 0;
  #anchors: { name: string; isMap: boolean }[] = [];
  #named = 0;

  constructor(dice: Dice, mess: Mess) {
    this.#dice = dice;
    this.#mess = mess;
  }

  stream(shapes: Shape[]) {
    const documents = shapes.map((shape, index) => {
      this.#anchors = [];
      const marked = index > 0 || this.#dice.oneIn(3);
      const preamble = index === 0 && marked ? this.#lines(0) : "";
      const marker = marked ? `---${this.#odd(() => this.#beside())}\n` : "";
      const empty =
        index > 0 && this.#dice.oneIn(8) ? `---\n${this.#odd(() => this.#lines(0))}` : "";
      const isFlow =
        typeof shape === "string" || sizeOf(shape) === 0 || (marked && this.#dice.oneIn(6));
      const head =
        index === 0 ? this.#lines(0) : this.#lines(0, this.#mess.comments === "anywhere");
      const body = isFlow
        ? `${this.#flow(shape, 0)}${this.#beside()}\n`
        : this.#block(shape, 0, true);
      return preamble + empty + marker + head + body + this.#odd(() => this.#lines(0));
    });
    return documents.join("");
  }

  #odd(make: () => string) {
    return this.#mess.comments === "anywhere" ? make() : "";
  }

  #beside() {
    return this.#mess.comments !== "none" && this.#dice.oneIn(6) ? ` # c${++this.#comments}` : "";
  }

  #lines(column: number, blanks = true) {
    if (this.#mess.comments === "none" || !this.#dice.oneIn(4)) return "";
    const blank = () => (blanks && this.#dice.oneIn(4) ? "\n" : "");
    const comment = () => {
      const outdent = this.#odd(() => " ".repeat(this.#dice.oneIn(4) ? this.#dice.below(5) : 0));
      const indent = " ".repeat(Math.max(column - outdent.length, 0));
      return `${indent}# c${++this.#comments}\n${blank()}`;
    };
    return blank() + comment() + this.#dice.some(2, comment).join("");
  }

  #alias(mapsOnly: boolean) {
    const usable = this.#anchors.filter(({ isMap }) => isMap || !mapsOnly);
    return usable.length > 0 && this.#dice.oneIn(8) ? `*${this.#dice.pick(usable).name}` : "";
  }

  #anchored(shape: Shape, write: (anchor: string) => string) {
    // An anchor on nothing is a value swallowed by syntax, which no conversion can keep.
    const name =
      this.#mess.aliases && shape !== "" && this.#dice.oneIn(7) ? `a${++this.#named}` : "";
    const text = write(name && ` &${name}`);
    if (name) this.#anchors.push({ name, isMap: typeof shape !== "string" && "entries" in shape });
    return text;
  }

  #block(shape: Exclude<Shape, string>, column: number, isOpened: boolean) {
    const indent = " ".repeat(column);
    const slots = "items" in shape ? shape.items.map((item) => ["", item] as const) : shape.entries;
    const lines = slots.map(([key, value], index) => {
      const above = index === 0 && isOpened ? "" : this.#lines(column);
      const merged = key && this.#alias(true);
      const merge = merged && `${indent}<<: ${merged}${this.#beside()}\n`;
      return above + merge + indent + (key ? `${key}:` : "-") + this.#value(value, column, !!key);
    });
    return (
      lines.join("") +
      ("entries" in shape ? this.#lines(column) : this.#odd(() => this.#lines(column)))
    );
  }

  /** From just after a colon or a dash to the end of the value's last line. */
  #value(shape: Shape, column: number, afterKey: boolean): string {
    const alias = this.#alias(false);
    if (alias) return ` ${alias}${this.#beside()}\n`;
    return this.#anchored(shape, (anchor) => {
      const inner = `\n${" ".repeat(column + 2)}`;
      if (typeof shape === "string" && isBlockScalar(shape)) {
        const [header, ...lines] = shape.split("\n");
        const body = lines.map((line) => (line ? inner + line : "\n")).join("");
        return `${anchor} ${header}${this.#beside()}${body}\n`;
      }
      if (typeof shape === "string" || sizeOf(shape) === 0 || this.#dice.oneIn(5)) {
        const below = shape !== "" && this.#dice.oneIn(10);
        const lead = below
          ? this.#odd(() => `${this.#beside()}\n${this.#lines(column + 2)}${inner.slice(2)}`)
          : "";
        const text =
          typeof shape === "string" ? shape.replaceAll("\n", inner) : this.#flow(shape, column + 2);
        return `${anchor}${lead}${text && " "}${text}${this.#beside()}\n`;
      }
      if (!afterKey && !anchor && !this.#dice.oneIn(6)) {
        return this.#block(shape, column + 2, true).slice(column + 1);
      }
      const step =
        afterKey && "items" in shape ? this.#dice.pick([0, 2]) : this.#dice.pick([2, 2, 4]);
      const beside = afterKey ? this.#beside() : this.#odd(() => this.#beside());
      return `${anchor}${beside}\n${this.#block(shape, column + step, !afterKey && this.#mess.comments === "usual")}`;
    });
  }

  #flow(shape: Shape, column: number): string {
    if (typeof shape === "string") {
      const fits = /^["']/.test(shape) || /^[^|>,?[\]{}\n]+$/.test(shape);
      return fits ? shape.replaceAll("\n", `\n${" ".repeat(column + 1)}`) : JSON.stringify(shape);
    }
    const isTall = this.#dice.oneIn(3);
    const indent = " ".repeat(column + 2);
    const slots = "items" in shape ? shape.items.map((item) => ["", item] as const) : shape.entries;
    const opening = isTall ? `${this.#odd(() => this.#beside())}\n` : "";
    const parts = slots.map(([key, value]) => {
      const above = isTall
        ? this.#lines(column + 2, this.#mess.comments === "anywhere") + indent
        : "";
      const text = (key && `${key}: `) + (this.#alias(false) || this.#flow(value, column + 2));
      return isTall ? `${above}${text},${this.#beside()}\n` : text;
    });
    const closing = isTall ? this.#odd(() => this.#lines(column + 2)) + indent.slice(2) : "";
    const inside = opening + parts.join(isTall ? "" : ", ") + closing;
    return "items" in shape ? `[${inside}]` : `{${inside}}`;
  }
}
