import { expect, test } from "vitest";
import vite from "vite/package.json";
import project from "../package.json";
import { nodeComplaint } from "./node-version.js";

test("the guard lets through the releases that Vite runs on, and no others", () => {
  expect([project.engines.node, vite.engines.node]).toEqual(Array(2).fill("^20.19.0 || >=22.12.0"));
  const releases = ["18.20.8", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "23.0.0"];
  expect(releases.filter((release) => !nodeComplaint(release))).toEqual([
    "20.19.0",
    "22.12.0",
    "23.0.0",
  ]);
});
