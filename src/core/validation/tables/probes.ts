import { atLeast, must, notNegative, oneOf, oneType, portNumber } from "../checks.ts";
import { formatted, HEADER_NAME } from "../formats/names.ts";
import { all, each, evenAbsent, required, type Rule, type Table, unchecked } from "../rule.ts";
import { portNumberOrName } from "./values.ts";

const HANDLERS: Table = {
  exec: { command: required() },
  httpGet: {
    port: evenAbsent(portNumberOrName),
    scheme: oneOf("HTTP HTTPS"),
    httpHeaders: each({
      name: evenAbsent(formatted(HEADER_NAME, (name) => name.within("httpHeaders").path)),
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
    terminationGracePeriodSeconds: must(() => false, "must not be set for readinessProbes"),
  },
];

const sleepsWithinGrace = must((seconds) => {
  const grace = seconds.within("spec").get("terminationGracePeriodSeconds");
  return (
    seconds.number >= 0 &&
    seconds.number <= (grace.isWritten ? Math.max(grace.number, grace.number < 0 ? 1 : 0) : 30)
  );
}, "must be non-negative and less than terminationGracePeriodSeconds");

export const lifecycle: Table = {
  ...all(
    "postStart preStop",
    oneType("handler", { ...HANDLERS, sleep: { seconds: sleepsWithinGrace } }),
  ),
  stopSignal: unchecked(),
};
