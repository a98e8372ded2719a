import { gunzipSync, gzipSync } from "node:zlib";
import { expect, type Playground } from "./playground.ts";

export const linkTo = (text: string, options = "") =>
  `./#v1=${gzipSync(text).toString("base64url")}${options}`;

export const textOf = (link: string) =>
  gunzipSync(Buffer.from(/#v1=([\w-]+)/.exec(link)![1], "base64url")).toString();

export const secret = (data: string) =>
  `apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  ${data}\n`;

/** Opens the Share dialog; `link()` waits for the link that goes with its choices. */
export async function openShare(playground: Playground) {
  await playground.button("Share").click();
  const dialog = playground.page.getByRole("dialog");
  const box = dialog.getByRole("textbox", { name: "Link" });
  const link = () => box.inputValue();
  await link();
  return { dialog, link, preview: dialog.getByRole("textbox", { name: "What will be sent" }) };
}

export const expectText = (playground: Playground, text: unknown) =>
  expect.poll(() => playground.text()).toEqual(text);

export const SCREENS = {
  "a phone": { width: 390, height: 844 },
  "a laptop": { width: 1280, height: 720 },
  "200% zoom": { width: 640, height: 360 },
};
