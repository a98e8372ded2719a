import {
  atLeast,
  between,
  must,
  never,
  notNegative,
  oneOf,
  oneType,
  portNumber,
} from "../checks.ts";
import { formatted } from "../formats/formatted.ts";
import { HEADER_NAME } from "../formats/names.ts";
import {
  all,
  type Check,
  each,
  evenAbsent,
  required,
  type Rule,
  type Table,
  unchecked,
} from "../rule.ts";
import { portNumberOrName } from "./values.ts";

const HANDLERS: Table = {
  exec: { command: required() },
  httpGet: {
    port: evenAbsent(portNumberOrName),
    scheme: oneOf("HTTP HTTPS"),
    httpHeaders: each({
      name: evenAbsent(formatted(HEADER_NAME)),
    }),
  },
  tcpSocket: { port: evenAbsent(portNumberOrName) },
};

export const probe: Rule = [
  oneType("handler", { ...HANDLERS, grpc: { port: evenAbsent(portNumber) } }),
  all(
    "initialDelaySeconds timeoutSeconds periodSeconds successThreshold failureThreshold",
    notNegative,
  ),
  { terminationGracePeriodSeconds: atLeast(1, "must be greater than 0") },
];

/** A probe whose failure restarts the container. */
export const restartingProbe: Rule = [
  probe,
  { successThreshold: must(({ number }) => number === 0 || number === 1, "must be 1") },
];

export const readinessProbe: Rule = [
  probe,
  {
    terminationGracePeriodSeconds: never("must not be set for readinessProbes"),
  },
];

const DEFAULT_GRACE = 30;

const sleepsWithinGrace: Check = (seconds) => {
  const given = seconds.within("spec").get("terminationGracePeriodSeconds");
  // The server takes a negative period for one second.
  const grace = given.isWritten ? (given.number < 0 ? 1 : given.number) : DEFAULT_GRACE;
  between(
    0,
    grace,
    `must be non-negative and less than terminationGracePeriodSeconds (${grace})`,
  )(seconds);
};

export const lifecycle: Table = {
  ...all(
    "postStart preStop",
    oneType("handler", { ...HANDLERS, sleep: { seconds: sleepsWithinGrace } }),
  ),
  stopSignal: unchecked(),
};
