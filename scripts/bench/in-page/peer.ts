import { dump, loadAll } from "js-yaml";

declare global {
  function loadAndDump(text: string): number;
}

globalThis.loadAndDump = (text) => {
  const start = performance.now();
  for (const document of loadAll(text)) dump(document);
  return performance.now() - start;
};
