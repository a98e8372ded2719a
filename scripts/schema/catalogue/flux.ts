import { execFileSync } from "node:child_process";
import { UNKNOWN } from "../../../src/core/schema/plain-types.ts";
import { type CustomType, schemasIn } from "../../../src/core/schema/index.ts";

const RELEASE = "2.8.8";
const EXTRAS = "image-reflector-controller,image-automation-controller,source-watcher";

export const FLUX_NOTICE = `flux ${RELEASE}

Copyright The Flux authors. Licensed under the Apache License, Version 2.0:
https://www.apache.org/licenses/LICENSE-2.0
`;

const flux = (...args: string[]): string =>
  execFileSync("flux", args, { encoding: "utf8", maxBuffer: Infinity });

/** The kinds of the CRDs that the `flux` command carries in itself. */
export function fluxTypes(): CustomType[] {
  if (!flux("--version").trim().endsWith(` ${RELEASE}`))
    throw new Error(`The flux on PATH is not ${RELEASE}.`);
  const crds = flux("install", "--export", `--components-extra=${EXTRAS}`);
  const origin = { from: "catalogue", name: "Flux", version: RELEASE } as const;
  return schemasIn("flux.yaml", crds).types.map(({ type, ...name }) => ({
    ...name,
    type: {
      ...type,
      fields: new Map(type.fields).set("status", UNKNOWN),
      resource: type.resource && { ...type.resource, origin },
    },
  }));
}
