import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { missingTool, type Run, run } from "./tools.ts";

/** A bare API server on loopback, with no nodes and no controllers. */
export interface Cluster {
  /** The only kubeconfig that its `kubectl` ever uses. */
  readonly kubeconfig: string;
  kubectl(args: readonly string[], input?: string | Uint8Array): Promise<Run>;
  /** GETs a path, or POSTs a body to it, and gives the JSON answer whatever its status. */
  request<Answer>(path: string, body?: unknown): Promise<Answer>;
  stop(): Promise<void>;
}

const START_SECONDS = 180;

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

function writeCredentials(folder: string, server: string, token: string): void {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  writeFileSync(join(folder, "account.key"), privateKey.export({ type: "pkcs1", format: "pem" }));
  writeFileSync(join(folder, "tokens.csv"), `${token},admin,admin,system:masters\n`);
  const config = {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "own", cluster: { server, "certificate-authority": "apiserver.crt" } }],
    users: [{ name: "own", user: { token } }],
    contexts: [{ name: "own", context: { cluster: "own", user: "own" } }],
    "current-context": "own",
  };
  writeFileSync(join(folder, "kubeconfig"), JSON.stringify(config));
}

const etcdFlags = (client: string, peer: string): string[] => [
  "--data-dir=etcd",
  "--unsafe-no-fsync",
  `--listen-client-urls=${client}`,
  `--advertise-client-urls=${client}`,
  `--listen-peer-urls=${peer}`,
  `--initial-advertise-peer-urls=${peer}`,
  `--initial-cluster=default=${peer}`,
];

const apiServerFlags = (etcd: string, port: number): string[] => [
  `--etcd-servers=${etcd}`,
  `--secure-port=${port}`,
  "--bind-address=127.0.0.1",
  "--advertise-address=127.0.0.1",
  "--endpoint-reconciler-type=none",
  "--cert-dir=.",
  "--service-account-issuer=https://localhost",
  "--service-account-key-file=account.key",
  "--service-account-signing-key-file=account.key",
  "--service-cluster-ip-range=10.0.0.0/16",
  "--token-auth-file=tokens.csv",
  "--authorization-mode=AlwaysAllow",
  "--disable-admission-plugins=ServiceAccount,NamespaceLifecycle",
  "--allow-privileged",
];

// Alpha and beta kinds are served only with their feature gates on.
const ALL_GATES = ["--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"];

/** Starts etcd and kube-apiserver from PATH, on free ports, with all their files in one new folder. */
export async function startCluster(gates: "all" | "default" = "all"): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), "kyaml-cluster-"));
  const kubeconfig = join(folder, "kubeconfig");
  const [clientPort, peerPort, port = 0] = await freePorts(3);
  const etcd = `http://127.0.0.1:${clientPort}`;
  const server = `https://127.0.0.1:${port}`;
  const token = randomUUID();
  writeCredentials(folder, server, token);

  const children: ChildProcess[] = [];
  let failure: Error | undefined;
  const start = (tool: string, flags: readonly string[]): void => {
    const logPath = join(folder, `${tool}.log`);
    const log = openSync(logPath, "w");
    const child = spawn(tool, flags, { cwd: folder, stdio: ["ignore", log, log] });
    closeSync(log);
    child.on("error", () => (failure ??= missingTool(tool)));
    child.on("exit", () => {
      failure ??= new Error(`${tool} stopped:\n${readFileSync(logPath, "utf8").slice(-2000)}`);
    });
    children.push(child);
  };
  const kill = (): void => {
    failure ??= new Error("The cluster was stopped.");
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const interrupt = (): never => process.exit(130);
  process.on("exit", kill).on("SIGINT", interrupt).on("SIGTERM", interrupt);

  const cluster: Cluster = {
    kubeconfig,
    kubectl: (args, input) =>
      run("kubectl", [`--kubeconfig=${kubeconfig}`, `--cache-dir=${folder}/cache`, ...args], {
        input,
        env: { KUBERC: "off" },
      }),
    async request<Answer>(path: string, body?: unknown) {
      const sent = request(server + path, {
        method: body === undefined ? "GET" : "POST",
        ca: readFileSync(join(folder, "apiserver.crt")),
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      }).end(JSON.stringify(body));
      const [response] = await once(sent, "response");
      return (await json(response)) as Answer;
    },
    async stop() {
      process.off("exit", kill).off("SIGINT", interrupt).off("SIGTERM", interrupt);
      const running = children.filter((child) => child.pid && child.exitCode === null);
      kill();
      await Promise.all(running.map((child) => once(child, "exit")));
    },
  };

  start("etcd", etcdFlags(etcd, `http://127.0.0.1:${peerPort}`));
  start("kube-apiserver", [...apiServerFlags(etcd, port), ...(gates === "all" ? ALL_GATES : [])]);
  for (let second = 0; second < START_SECONDS && !failure; second++) {
    await setTimeout(1000);
    if ((await cluster.kubectl(["get", "--raw=/readyz"])).status === 0) return cluster;
  }
  const reason = failure ?? new Error(`kube-apiserver was not ready in ${START_SECONDS} seconds.`);
  await cluster.stop();
  throw reason;
}
