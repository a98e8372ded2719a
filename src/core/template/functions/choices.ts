import { refusal } from "../failure.ts";
import { fixed, type Functions, inAnyOrder, variadic } from "../language/function.ts";
import { known } from "../placeholder.ts";
import { isTrue, NIL, typeOf, type Value } from "../values/value.ts";

function kindOf(value: Value): string {
  switch (value.kind) {
    case "nil":
      return "invalid";
    case "list":
    case "bytes":
      return "slice";
    case "map":
      return "map";
    case "struct":
      return value.type.startsWith("*") ? "ptr" : "struct";
    default:
      return typeOf(value);
  }
}

/** Functions that test a value, or choose one of several. */
export const CHOICE_FUNCTIONS: Functions = {
  default: variadic(["any"], "any", (fallback, [given], call) => {
    if (given && isTrue(given)) return given;
    if (given) call.noteFallback(given, fallback);
    return fallback;
  }),
  empty: inAnyOrder(fixed(["any"], (value) => !isTrue(value))),
  coalesce: variadic([], "any", (values) => values.find(isTrue) ?? NIL),
  all: variadic([], "any", (values) => values.every(isTrue)),
  any: variadic([], "any", (values) => values.some(isTrue)),
  ternary: fixed(["any", "any", "bool"], (ifTrue, ifFalse, test) => (test ? ifTrue : ifFalse)),
  required: fixed(["string", "any"], (message, value) => {
    if (value.kind !== "nil" && (value.kind !== "string" || value.value !== "")) return value;
    throw refusal(known(message) + (value.origin ? ` (${value.origin.path} has no value)` : ""));
  }),
  fail: fixed(["string"], (message) => {
    throw refusal(message.trim());
  }),
  typeOf: fixed(["any"], (value) => ({ kind: "string", value: typeOf(value) })),
  kindOf: fixed(["any"], (value) => ({ kind: "string", value: kindOf(value) })),
  typeIs: fixed(["string", "any"], (type, value) => typeOf(value) === type),
  typeIsLike: fixed(["string", "any"], (type, value) => [type, `*${type}`].includes(typeOf(value))),
  kindIs: fixed(["string", "any"], (kind, value) => kindOf(value) === kind),
};
