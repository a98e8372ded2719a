import { expect, test, vi } from "vitest";
import { createAnalyser } from "../index.ts";
import { configMap, container } from "../testing/findings.ts";

vi.mock("#later/types", () => import("../later/types.browser.ts"));

test("in a browser, a ConfigMap is typed at once and a Pod once the table is loaded", async () => {
  const analyser = createAnalyser();
  const state = (text: string) => analyser.read(text).verdict(0, "create").state;
  const pod = container("image: 1");
  expect([state(configMap("a: NO")), state(pod)]).toEqual(["refused", "unchecked"]);
  await analyser.read(pod).load();
  expect(state(pod)).toBe("refused");
});
