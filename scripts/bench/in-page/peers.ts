import { dump, loadAll } from "js-yaml";
import { parseAllDocuments } from "yaml";

const PEERS = {
  "js-yaml, load and dump": (text: string) => loadAll(text).map((document) => dump(document)),
  "yaml, parse alone": (text: string) => parseAllDocuments(text),
  "yaml, parse and stringify": (text: string) => parseAllDocuments(text).map(String),
};

export type BrowserPeer = keyof typeof PEERS;

declare global {
  function timePeer(peer: BrowserPeer, text: string): number;
}

globalThis.timePeer = (peer, text) => {
  const start = performance.now();
  PEERS[peer](text);
  return performance.now() - start;
};
