import type { Scalar } from "../parse/index.ts";
import { scalarOf, sentValue } from "../readers/json.ts";
import { misfitOf } from "../readers/misfit.ts";
import { isPlaceholder } from "../role/index.ts";
import { childNamed, type FieldType, type Place } from "../schema/index.ts";
import type { Fault } from "./types.ts";

/** A fault, before the document's role has been taken into account. */
export interface Caught extends Fault {
  /** The field whose absence it rests on. */
  readonly absent?: Field;
  /** What follows from it, where that is not the server's refusal. */
  readonly consequence?: string;
}

/** What the checks of one object have found, and what the running one has read. */
export interface Run {
  readonly caught: Caught[];
  readonly unchecked: Set<string>;
  readonly choices: Map<Place, readonly string[]>;
  /** It has read a value that cannot be known, so its complaints do not count. */
  blind: boolean;
  /** The last field that it found not written, which a patch or an overlay may supply. */
  absent?: Field;
}

const PLACEHOLDER = "placeholders";

function whyUnknowable(place: Place): string | undefined {
  const value = scalarOf(place);
  if (typeof value === "string" && isPlaceholder(value)) return PLACEHOLDER;
  const misfit = misfitOf(place);
  return misfit && misfit !== "spelling" && misfit !== "null"
    ? "values that do not decode"
    : undefined;
}

/** `kubectl apply` drops a null entry, and a patch's `$patch` is an instruction. */
function isKept(element: Place): boolean {
  const { entry } = element;
  if (!entry) return !childNamed(element, "$patch");
  return entry.name !== "$patch" && scalarOf(element) !== null;
}

/** A field of an object, written or not. One that is not reads as Go's zero value. */
export class Field {
  readonly run: Run;
  /** Absent when the field is not written. */
  readonly place: Place | undefined;
  readonly parent: Field | undefined;
  /** Its name, key or index in the parent. */
  readonly step: string | number;
  /** It stands for the key of a map's entry, not the value. */
  readonly isKey: boolean;

  constructor(run: Run, place?: Place, parent?: Field, step: string | number = "", isKey = false) {
    this.run = run;
    this.place = place;
    this.parent = parent;
    this.step = step;
    this.isKey = isKey;
  }

  /** Follows a path such as `template.metadata.labels`. */
  get(path: string): Field {
    return path.split(".").reduce((field: Field, name) => field.child(name), this);
  }

  child(name: string | number, place = childNamed(this.place, String(name))): Field {
    return new Field(this.run, place, this, name);
  }

  sibling(path: string): Field {
    return (this.parent ?? this).get(path);
  }

  /** The nearest field around this one that has the given name, or else the object. */
  within(name?: string): Field {
    return this.step === name ? this : (this.parent?.within(name) ?? this);
  }

  /** The nearest place that is written. */
  get anchor(): Place | undefined {
    return this.place ?? this.parent?.anchor;
  }

  /** As the server writes it. It names a map, not the key, in a key's faults. */
  get path(): string {
    const above = this.parent?.path;
    if (above === undefined || this.isKey) return above ?? "";
    const isElement = typeof this.step === "number" || this.parent?.place?.type.kind === "map";
    return isElement ? `${above}[${this.step}]` : `${above}${above && "."}${this.step}`;
  }

  get type(): FieldType | undefined {
    return this.place?.type ?? this.parent?.type?.fields?.get(String(this.step));
  }

  get key(): Field {
    return new Field(this.run, this.place, this.parent, this.step, true);
  }

  /** Every read goes through here. Gives the place, unless it is absent, null or unknowable. */
  #read(): Place | undefined {
    const { anchor, place, run } = this;
    const reason = this.isKey
      ? isPlaceholder(String(this.step)) && PLACEHOLDER
      : anchor && whyUnknowable(anchor);
    if (reason) {
      run.blind = true;
      run.unchecked.add(reason);
    } else if (place && (this.isKey || scalarOf(place) !== null)) return place;
    else run.absent = this;
    return undefined;
  }

  /** As a Go pointer is not nil: `{}`, `""` and `0` count. */
  get isWritten(): boolean {
    return (this.place !== undefined && scalarOf(this.place) !== null) || !!this.#read();
  }

  /** Written, and not `""` or an empty list or map. */
  get isFilled(): boolean {
    const { place } = this;
    if (!place || !this.isWritten) return this.isWritten;
    if (place.node.kind === "scalar") return place.node.value !== "";
    return place.type.kind === "object" || place.children.length > 0;
  }

  get value(): Scalar | undefined {
    const place = this.#read();
    return place && (this.isKey ? String(this.step) : sentValue(place));
  }

  get text(): string {
    const { value } = this;
    return typeof value === "string" ? value : "";
  }

  get number(): number {
    const { value } = this;
    return typeof value === "bigint" || typeof value === "number" ? Number(value) : 0;
  }

  /** A list's items or a map's entries. */
  get items(): Field[] {
    return (this.#read()?.children ?? [])
      .filter(isKept)
      .map((place) => new Field(this.run, place, this, place.entry?.name ?? place.index));
  }
}
