/** A link's fragment, `#name=body&option=value`, with the wear of its journey undone. */
export interface Fragment {
  readonly name: string;
  readonly body: string;
  readonly options: ReadonlyMap<string, string>;
}

const START = /^#(v\d+(?==|%|$)|(?:yaml|learn)(?==|%(?:25)?3D))(=|%(?:25)?3D|)/i;

/** Chat tools take the punctuation after a link for part of it. */
const TRAILING_PUNCTUATION = /[^\w+/-]{1,8}$/;

/** Hand-written YAML may hold a bare `&`, so there only what is plainly an option counts. */
const KNOWN_OPTION =
  /^(?:amp;)?(?:(?:as|to|answers|line)=[\w:,.%-]*|(?:values|helpers)=H4sI[\w-]*|embed(?:=\w*)?)(?:[.,;:!?)\]'*]|%3E|%22){0,8}$/;

export const isLink = (fragment: string): boolean => START.test(fragment);

export const isEmbed = (fragment: string): boolean =>
  splitFragment(fragment)?.options.has("embed") ?? false;

export const withoutEmbed = (address: string): string =>
  address.replace(/(?:&|%26)(?:amp;)?embed(?:=\w*)?(?=&|%26|\W*$)/, "");

/** Undefined for a fragment that is not one of our links. */
export function splitFragment(fragment: string): Fragment | undefined {
  const [start, name = "", equals = ""] = START.exec(fragment) ?? [];
  if (start === undefined) return undefined;
  let rest = fragment.slice(start.length);
  // Each tool that escaped the `=` has escaped all that follows it.
  for (let length = equals.length; length > 1; length -= 2) rest = percentDecode(rest);
  if (name !== "yaml") {
    const [body = "", ...options] = percentDecode(rest).split("&");
    return { name, body: tidy(body), options: readOptions(options) };
  }
  const parts = rest.split("&");
  const lastOfBody = parts.findLastIndex((part) => !KNOWN_OPTION.test(part));
  const options = parts.splice(Math.max(lastOfBody, 0) + 1).map(percentDecode);
  return { name, body: percentDecode(parts.join("&")), options: readOptions(options) };
}

/** Of two options with the same name, the first counts. */
export function readOptions(options: readonly string[]): Map<string, string> {
  return new Map(
    options.toReversed().map((option) => {
      const [name = "", value = ""] = option.replace(/^amp;/, "").split("=", 2).map(tidy);
      return [name, value];
    }),
  );
}

/** Mail wraps long lines. */
const tidy = (part: string): string => part.replace(/\s/g, "").replace(TRAILING_PUNCTUATION, "");

/** A `%` that starts no escape stands for itself, and `+` is a plus. */
function percentDecode(text: string): string {
  return new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
}
