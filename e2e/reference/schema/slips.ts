/** The steps from an object to one of its values, with dots between them. */
export type Path = string;

type Holder = Record<string, unknown>;

export function pathsIn(value: unknown, path: Path): Path[] {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, each]) => pathsIn(each, `${path}.${key}`))];
}

function rename(holder: Holder, key: string, name: string): boolean {
  if (Array.isArray(holder) || name === key) return false;
  holder[name] = holder[key];
  return delete holder[key];
}

function change(
  holder: Holder,
  key: string,
  type: string,
  value: (old: string) => unknown,
): boolean {
  const old = holder[key];
  if (typeof old !== type) return false;
  holder[key] = value(String(old));
  return holder[key] !== old;
}

/** Each changes a value in place, and says whether it applies there. */
const SLIPS: Readonly<Record<string, (holder: Holder, key: string, outer?: Holder) => boolean>> = {
  none: (_, key) => key === "spec",
  dropped: (holder, key) => !Array.isArray(holder) && delete holder[key],
  "name in lower case": (holder, key) => rename(holder, key, key.toLowerCase()),
  "letters swapped": (holder, key) =>
    key.length > 4 && rename(holder, key, key.replace(/(.)(.)$/, "$2$1")),
  "indented less": (holder, key, outer) => {
    if (!outer || Array.isArray(outer) || Array.isArray(holder) || key in outer) return false;
    // Only the last line of a map that has others can be outdented and stay a map's entry.
    if (Object.keys(holder).indexOf(key, 1) !== Object.keys(holder).length - 1) return false;
    const entries = Object.entries(outer);
    const below = entries.slice(entries.findIndex(([, each]) => each === holder) + 1);
    for (const [name] of below) delete outer[name];
    Object.assign(outer, { [key]: holder[key] }, Object.fromEntries(below));
    return delete holder[key];
  },
  "foreign field": (holder, key) => {
    const map = holder[key];
    const isMap = typeof map === "object" && !Array.isArray(map);
    return isMap && Reflect.set(Object(map), "colour", "red");
  },
  "foreign value": (holder, key) => change(holder, key, "string", () => "Quite Other"),
  "value in lower case": (holder, key) => change(holder, key, "string", (old) => old.toLowerCase()),
  "very long": (holder, key) => change(holder, key, "string", (old) => old.padEnd(300, "a")),
  "number for text": (holder, key) => change(holder, key, "string", () => 1),
  "quoted number": (holder, key) => change(holder, key, "number", String),
  "quoted boolean": (holder, key) => change(holder, key, "boolean", String),
  negative: (holder, key) => change(holder, key, "number", () => -1),
  huge: (holder, key) => change(holder, key, "number", () => 2_000_000),
  "no dash": (holder, key) =>
    Array.isArray(holder[key]) && Reflect.set(holder, key, holder[key][0]),
};

export const SLIP_NAMES = Object.keys(SLIPS);

/** A copy with one slip, or undefined where that slip cannot be made. */
export function withSlip(object: object, path: Path, slip: string): object | undefined {
  const copy = structuredClone(object) as Holder;
  const steps = path.split(".");
  const key = steps.pop() ?? "";
  const holders = [copy];
  for (const step of steps) holders.push(holders.at(-1)?.[step] as Holder);
  return SLIPS[slip]?.(holders.at(-1) ?? copy, key, holders.at(-2)) ? copy : undefined;
}
