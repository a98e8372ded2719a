import { describe, expect, test } from "vitest";
import { findingsIn, manifest } from "../testing/findings.ts";
import { hasShared, readText, sharedPath } from "../testing/fixtures.ts";
import { meaningOf, objectsIn, outcomeOf, slipsOf } from "../testing/slips.ts";

const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  labels:
    name: shop
  annotations:
    notes: |
      owner: sales
      # on call
      hours: 9-5
spec:
  replicas: 2
  selector:
    matchLabels:
      app: shop
  template:
    metadata:
      labels:
        app: shop
    spec:
      nodeSelector:
        disk: ssd
      hostNetwork: true
      containers:
        - name: shop
          image: shop:1.0
          args:
            - --port=80
            - >-
              --greeting=hello
              there
          env:
            - name: REGION
              value: north
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 100m
        - name: proxy
          image: proxy:2.0
      volumes:
      - configMap:
          name: settings
        name: settings
`;

function outcomesFor(objects: string[], every: number) {
  const counts: Record<string, number> = {};
  let seen = 0;
  for (const object of objects) {
    const meaning = meaningOf(object);
    for (const { make } of slipsOf(object)) {
      if (seen++ % every !== 0) continue;
      const outcome = outcomeOf(make(), meaning);
      expect(outcome, make()).not.toBe("edited otherwise");
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    }
  }
  return (counts.restored ?? 0) / Math.ceil(seen / every);
}

describe("with one line's indentation slipped, Fix all restores an object or leaves it", () => {
  test.each(["\n", "\r\n"])("in a Deployment with lines that end in %j", (ending) => {
    expect(outcomesFor([DEPLOYMENT.replaceAll("\n", ending)], 1)).toBeGreaterThan(0.6);
  });

  test.skipIf(!hasShared)("in the corpus", { timeout: 120_000 }, () => {
    const objects = ["online-boutique", "ingress-nginx", "argo-cd-namespace"].flatMap((name) =>
      objectsIn(readText(sharedPath(`corpus/${name}.yaml`))),
    );
    expect(outcomesFor(objects, 41)).toBeGreaterThan(0.8);
  });
});

test("where several indents fit, each is offered by the place that it gives", () => {
  const [finding] = findingsIn(manifest("ConfigMap", "  labels:\n    a: b\n\tnamespace: x"));
  expect(finding?.fixes).toMatchObject([
    {
      label: "Put namespace in metadata",
      changes: [{ line: 6, before: ["\tnamespace: x"], after: ["  namespace: x"] }],
    },
    { label: "Put namespace in labels" },
  ]);
});

test("a block that slipped as a whole is offered back as a whole", () => {
  const slipped = manifest("Pod", "spec:\n  containers:\n- name: a\n  image: b");
  expect(findingsIn(slipped)[0]?.fixes[0]).toMatchObject({
    sure: false,
    changes: [{ after: ["  - name: a", "    image: b"] }],
  });
});
