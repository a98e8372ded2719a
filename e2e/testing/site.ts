import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

/** Serves the built page under a path, until it is stopped. */
export async function serveSite(path = "") {
  const files = sirv(join(import.meta.dirname, "../../dist"), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(`${path}/`)) return void response.writeHead(404).end();
    request.url = request.url!.slice(path.length);
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}/`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
