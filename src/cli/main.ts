#!/usr/bin/env node
import { parseArgs } from "node:util";
import { serve } from "./serve.ts";

const { values } = parseArgs({
  options: { port: { type: "string" }, "no-open": { type: "boolean" } },
});
process.exitCode = await serve({
  port: values.port === undefined ? undefined : Number(values.port),
  open: !values["no-open"],
});
