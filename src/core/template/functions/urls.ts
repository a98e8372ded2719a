import { notModelled } from "../failure.ts";
import { fixed, type Functions } from "../language/function.ts";
import { known } from "../placeholder.ts";
import { dict, text } from "../values/value.ts";

// Go's net/url escapes and refuses by many rules. Only addresses that need none are modelled.
const PLAIN = String.raw`[\w.~-]`;
const ADDRESS = new RegExp(
  String.raw`^(?:(?<scheme>[a-z][a-z\d+.-]*)://(?:(?<userinfo>${PLAIN}+(?::${PLAIN}*)?)@)?` +
    String.raw`(?<host>(?<hostname>${PLAIN}+)(?::\d*)?)(?=[/?#]|$))?(?!//)(?<path>[\w.~/-]*)` +
    String.raw`(?:\?(?<query>[\w.~/=&%+,:-]+))?(?:#(?<fragment>[\w.~/-]+))?$`,
);
const PARTS = ["scheme", "userinfo", "host", "hostname", "path", "query", "fragment", "opaque"];

function partsOf(address: string): Map<string, string> {
  const groups = ADDRESS.exec(known(address))?.groups;
  if (!groups) throw notModelled("an address with unusual parts");
  return new Map(PARTS.map((part) => [part, groups[part] ?? ""]));
}

export const URL_FUNCTIONS: Functions = {
  urlParse: fixed(["string"], (address) =>
    dict(Array.from(partsOf(address), ([part, value]) => [part, text(value)])),
  ),
  urlJoin: fixed(["map"], ({ entries }) => {
    const part = (name: string, before = "", after = ""): string => {
      const value = entries.get(name) ?? text("");
      if (value.kind !== "string") throw notModelled("urlJoin of a part that is not a string");
      return value.value && before + value.value + after;
    };
    const path = part("host") ? part("path").replace(/^(?=[^/])/, "/") : part("path");
    const address = `${part("scheme", "", "://")}${part("userinfo", "", "@")}${part("host")}${path}${part("query", "?")}${part("fragment", "#")}`;
    const parts = partsOf(address);
    const isAsGiven = ["scheme", "host", "query", "opaque"].every(
      (name) => parts.get(name) === part(name),
    );
    if (!isAsGiven) throw notModelled("an address with unusual parts");
    return address;
  }),
};
