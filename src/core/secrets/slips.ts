import type { ContentNode } from "../parse/index.ts";
import { LABEL_KEY } from "./map-traits.ts";
import { suspicionOf } from "./names.ts";
import { isAllSecret, VALUE_KEY, type Zone } from "./zones.ts";

/** Where the tree puts a node. */
export interface Standing {
  readonly zone: Zone;
  /** The key that it stands under. */
  readonly name: string;
  /** It has no key, and so may be the rest of the value before it. */
  readonly stray?: "word" | "line";
}

const OBJECT_FIELD = /^(?:apiVersion|kind|metadata|type|immutable)$/;

/** A prompt, a fence, the end of a here-document, or a key's armour. */
export const isFraming = (line: string): boolean =>
  /^(?:[$>%❯] |```|~~~|[A-Z]{1,4}$|-----)/.test(line);

/** Follows the nodes in written order, to catch a secret that a slip has moved out of its place. */
export class Slips {
  readonly #isRecovered: boolean;
  #previous: Standing = { zone: "open", name: "" };
  /** The scalar before was the `name` of an `env` item, and names a secret. */
  #label = "";
  /** Recovered nesting is a guess, so there a Secret's data runs up to the object's next field. */
  #isInData = false;

  constructor(isRecovered: boolean) {
    this.#isRecovered = isRecovered;
  }

  /** Where the next node was meant to stand. */
  next(node: ContentNode, standing: Standing): Standing {
    const { zone, name, stray } = standing;
    if (this.#isRecovered && /^(?:string)?data$/i.test(name)) this.#isInData = isAllSecret(zone);
    else if (zone === "open" && !stray && OBJECT_FIELD.test(name)) this.#isInData = false;
    if (node.kind !== "scalar") return { zone, name };
    const isSettled = isAllSecret(zone) || (zone === "named" && stray !== "line");
    const meant = isSettled ? { zone, name } : this.#meant(node.text, standing);
    const isLabel = LABEL_KEY.test(name) || /^name\W/.test(node.text);
    this.#label = isLabel && suspicionOf(node.text) === "secret" ? node.text : "";
    return (this.#previous = meant);
  }

  #meant(text: string, { name, stray }: Standing): Standing {
    if (this.#label && (VALUE_KEY.test(name) || /^value\b/.test(text)))
      return { zone: "named", name: this.#label };
    if (stray && isFraming(text)) return { zone: "open", name };
    // After a value that is only named like a secret, a line of several words is prose.
    const isProse = stray === "line" && this.#previous.zone === "named" && text.includes(" ");
    if (stray && !isProse && this.#previous.zone !== "open") return this.#previous;
    return { zone: this.#isInData ? "data" : "open", name };
  }
}
