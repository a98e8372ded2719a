export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export type Path = readonly (string | number)[];

/** One human slip in a manifest: a value dropped, replaced or repeated, or a map's key respelt. */
export interface Slip {
  readonly path: Path;
  readonly slip: keyof typeof SLIPS | `key: ${keyof typeof TEXT_SLIPS}`;
}

const inTheMiddle = (sign: string) => (text: string) =>
  text.slice(0, text.length >> 1) + sign + text.slice(text.length >> 1);

const flipCase = (text: string): string =>
  text === text.toLowerCase()
    ? text.replace(/[a-z]/, (letter) => letter.toUpperCase())
    : text.toLowerCase();

const TEXT_SLIPS = {
  case: flipCase,
  underscore: inTheMiddle("_"),
  space: inTheMiddle(" "),
  "space at the end": (text: string) => `${text} `,
  "dash at the end": (text: string) => `${text}-`,
  dot: inTheMiddle("."),
  slash: inTheMiddle("/"),
  "first character dropped": (text: string) => text.slice(1),
  long: (text: string) => text.padEnd(64, "x"),
  "very long": (text: string) => text.padEnd(254, "x"),
  empty: () => "",
};

const NUMBER_SLIPS = { zero: 0, "minus one": -1, large: 70_000, huge: 2_147_483_647 };

const SLIPS = {
  ...TEXT_SLIPS,
  ...NUMBER_SLIPS,
  drop: undefined,
  repeat: undefined,
  flip: undefined,
};

const namesIn = <Table extends object>(table: Table): (keyof Table)[] =>
  Object.keys(table) as (keyof Table)[];

/** Maps whose keys the user chooses. A slip in a field's name is a matter of decoding. */
const FREE_KEYS =
  /^(labels|annotations|matchLabels|nodeSelector|data|stringData|binaryData|limits|requests|hard|capacity|parameters)$/;

function slipsOf(value: Json, path: Path): Slip["slip"][] {
  const slips: Slip["slip"][] = ["drop"];
  if (typeof path.at(-1) === "number") slips.push("repeat");
  else if (FREE_KEYS.test(String(path.at(-2))))
    slips.push(...namesIn(TEXT_SLIPS).map((name) => `key: ${name}` as const));
  if (typeof value === "string") slips.push(...namesIn(TEXT_SLIPS));
  if (typeof value === "number") slips.push(...namesIn(NUMBER_SLIPS));
  if (typeof value === "boolean") slips.push("flip");
  return slips;
}

/** Every slip that can be made in a manifest, but for those in its `apiVersion` and `kind`. */
export function slipsIn(value: Json, path: Path = []): Slip[] {
  if (path.length === 1 && /^(apiVersion|kind)$/.test(String(path[0]))) return [];
  const own = path.length > 0 ? slipsOf(value, path).map((slip) => ({ path, slip })) : [];
  if (typeof value !== "object" || value === null) return own;
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return [...own, ...children.flatMap(([step, child]) => slipsIn(child, [...path, step]))];
}

/** The entries that stand in place of one that has slipped. */
function slipped(key: string, value: Json, slip: Slip["slip"]): [string, Json][] {
  if (slip === "drop") return [];
  if (slip === "repeat")
    return [
      [key, value],
      [key, value],
    ];
  if (slip === "flip") return [[key, !value]];
  if (slip in NUMBER_SLIPS) return [[key, NUMBER_SLIPS[slip as keyof typeof NUMBER_SLIPS]]];
  const respell = TEXT_SLIPS[slip.replace("key: ", "") as keyof typeof TEXT_SLIPS];
  return slip.startsWith("key: ") ? [[respell(key), value]] : [[key, respell(value as string)]];
}

export function withSlip(tree: Json, { path: [step, ...rest], slip }: Slip): Json {
  const entries = Object.entries(tree ?? {}).flatMap(
    ([key, value]: [string, Json]): [string, Json][] => {
      if (key !== String(step)) return [[key, value]];
      return rest.length > 0
        ? [[key, withSlip(value, { path: rest, slip })]]
        : slipped(key, value, slip);
    },
  );
  return Array.isArray(tree) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
