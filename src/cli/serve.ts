import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import type { ServeCall } from "./calls.ts";
import { CallError } from "./exit.ts";
import { print, reasonOf, tell } from "./print.ts";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 4747;

/** Serves the built page, which lies beside the folder of the built command. */
export async function serve({ port, open }: ServeCall): Promise<void> {
  const page = join(fileURLToPath(import.meta.url), "../../dist");
  if (!existsSync(join(page, "index.html"))) {
    throw new CallError(`The page has not been built into ${page}. Run "npm run build".`);
  }
  // sirv lists the folder once and answers from that list, so no request can name another file.
  const files = sirv(page, {
    etag: true,
    setHeaders: (response) => {
      response.setHeader("Cache-Control", "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  const server = createServer((request, response) => {
    // The page needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    files(request, response);
  });
  await listen(server, port);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print(`KYAML Playground is at ${address}\nPress Ctrl+C to stop.\n`);
  if (open) openInBrowser(address);
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  const wanted = port ?? DEFAULT_PORT;
  try {
    await once(server.listen(wanted, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE")
      throw new CallError(`Cannot serve on port ${wanted}: ${reasonOf(error)}.`);
    const busy = `Port ${wanted} is already in use.`;
    if (port !== undefined) {
      throw new CallError(`${busy} Choose another with --port N, or any free one with --port 0.`);
    }
    tell(`${busy} Taking a free one instead.`);
    await listen(server, 0);
  }
}

function openInBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => tell("No browser could be opened; open the address yourself."))
    .unref();
}
