import { expect, test } from "vitest";
import { nearestName } from "./near.ts";

test.each([
  ["imagepullpolicy", "imagePullPolicy"],
  ["image_pull_policy", "imagePullPolicy"],
  ["imgae", "image"],
  ["images", "image"],
  ["ports", "ports"],
  ["ipv6", undefined],
  ["tag", undefined],
  ["picture", undefined],
])("%s stands for %s", (word, name) => {
  expect(nearestName(word, ["image", "imagePullPolicy", "port", "ports", "ipv4", "tags"])).toBe(
    name,
  );
});
