import type { Span } from "../../text/span.ts";
import { isPlainWords, isSecretValue, revealsNothing } from "../harmless.ts";
import { suspicionOf } from "../names.ts";
import { type Secret, secretAt } from "../secret.ts";

const ADDRESS = /(?<=:\/\/)[^\s"]+?(?=:\/\/|[\s"]|$)/g;
const PARAMETER = /[?&;]([\w.-]{1,64})=([^&;'<]*)/g;

/** Whoever knows such an address may post to it. */
const HOOK = /hook|notif|ping\b|heartbeat|healthchecks|slack|discord|telegram|teams|\/push\b/i;

/** Passwords, signatures and the paths of webhooks. `name` is the key that the text stands under. */
export function* urlSecrets(text: string, name: string): Generator<Secret> {
  if (!text.includes("://")) return;
  for (const { 0: address, index } of text.matchAll(ADDRESS)) {
    const before = text
      .slice(Math.max(0, index - 40), index)
      .split("\n")
      .at(-1);
    const isHook = HOOK.test(`${name.slice(-100)} ${before} ${address}`);
    const spans = [
      ...credentials(address),
      ...parameters(address),
      ...(isHook ? hookPath(address) : []),
    ];
    for (const { from, to } of spans) yield secretAt({ from: index + from, to: index + to }, "url");
  }
}

/** People leave `/`, `#` and `@` unescaped in a password, so it runs to the last `@`. */
function* credentials(address: string): Generator<Span> {
  const user = address.slice(0, Math.max(address.lastIndexOf("@"), 0));
  const colon = user.indexOf(":");
  const password = user.slice(colon + 1);
  const isPath = user.slice(0, colon).includes("/") || /^\d{1,5}\//.test(password);
  const isToken = /^[\w-]{10,}$/.test(user) && (user.length >= 20 || !isPlainWords(user));
  if ((colon < 0 ? isToken : !isPath) && !revealsNothing(password)) {
    yield { from: colon + 1, to: user.length };
  }
}

function* parameters(address: string): Generator<Span> {
  for (const { 0: whole, 1: name = "", 2: value = "", index } of address.matchAll(PARAMETER)) {
    const suspicion = suspicionOf(name) ?? (/^(?:code|p|k|t)$/.test(name) ? "doubtful" : undefined);
    const to = index + whole.length;
    if (isSecretValue(suspicion, value)) yield { from: to - value.length, to };
  }
}

/** From the first step of the path that is no plain word to the last. */
function* hookPath(address: string): Generator<Span> {
  const path = address.slice(0, address.search(/[?#'<)]|$/));
  const odd = [...path.matchAll(/(?<=\/)[^/]+/g)].filter(
    ([step]) => step.length >= 6 && !isPlainWords(step) && !/[${%]/.test(step),
  );
  const [first, last] = [odd[0], odd.at(-1)];
  if (first && last) yield { from: first.index, to: last.index + last[0].length };
}
