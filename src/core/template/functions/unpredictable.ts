import { notModelled } from "../failure.ts";
import { type Call, fixed, type Functions, type Parameter } from "../language/function.ts";
import { type TemplateFunction, variadic } from "../language/function.ts";
import { placeholderFor, placeholderIn } from "../placeholder.ts";
import type { Gap } from "../types.ts";
import { dict, struct, text, type Text, type Value } from "../values/value.ts";

function placeholder(call: Call, why: string, kind: Gap["kind"] = "placeholder"): Text {
  const written = placeholderFor(call.name);
  call.note(kind, `${call.name} ${why}, so the output has ${written} in its place.`, written);
  return text(written);
}

const random = (call: Call): Text => placeholder(call, "gives another value each time");

const randomFrom = (...parameters: Parameter[]): TemplateFunction => ({
  parameters,
  run: (...args: unknown[]) => random(args.at(-1) as Call),
});

const randomText = fixed(["int"], (length, call) => (length > 0 ? random(call) : text("")));

const certificate = variadic([], "any", (_, call) => {
  const part = placeholder(call, "generates a certificate, which is not modelled", "not-modelled");
  return struct("sprig.certificate", { Cert: part, Key: part });
});

/** Any time but `now` is printed in the zone of the machine, so only `now` is modelled. */
function ofTime(values: readonly Value[], { name }: Call): Value {
  const time = values.find((value) => value.kind === "string" && placeholderIn(value.value));
  if (!time) throw notModelled(`${name} of any time but now`);
  return time;
}

const TIME_FUNCTIONS =
  "ago date dateInZone date_in_zone dateModify date_modify htmlDate htmlDateInZone unixEpoch";

/** Functions whose result depends on chance, the clock or a cluster. */
export const UNPREDICTABLE_FUNCTIONS: Functions = {
  randAlphaNum: randomText,
  randAlpha: randomText,
  randNumeric: randomText,
  randAscii: randomText,
  randBytes: randomText,
  randInt: randomFrom("int", "int"),
  uuidv4: randomFrom(),
  shuffle: randomFrom("string"),
  bcrypt: randomFrom("string"),
  htpasswd: fixed(["string", "string"], (user, _, call) => text(`${user}:${random(call).value}`)),
  encryptAES: randomFrom("string", "string"),
  genPrivateKey: randomFrom("string"),
  genCA: certificate,
  genCAWithKey: certificate,
  genSelfSignedCert: certificate,
  genSelfSignedCertWithKey: certificate,
  genSignedCert: certificate,
  genSignedCertWithKey: certificate,
  now: fixed([], (call) => placeholder(call, "depends on the time")),
  ...Object.fromEntries(
    TIME_FUNCTIONS.split(" ").map((name) => [name, variadic([], "any", ofTime)]),
  ),
  getHostByName: fixed(["string"], () => text("")),
  lookup: fixed(
    ["string", "string", "string", "string"],
    (_version, _kind, _namespace, _name, call) => {
      call.note(
        "not-modelled",
        "lookup asks a cluster, which is not modelled. It finds nothing here, as under helm template; an installation may differ.",
        "",
      );
      return dict();
    },
  ),
};
