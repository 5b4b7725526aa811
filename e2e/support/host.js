import { execFile } from "node:child_process";
import { appendFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { startServer } from "./process.js";

export const skep = fileURLToPath(new URL("../../bin/skep", import.meta.url));

export const adminKey = "the-admin-key-of-a-test-is-long-enough";

/** An operator's machine: a config, a data directory and the skep binary. */
export class Host {
  env = { ...process.env, SKEP_ADMIN_KEY: adminKey };
  network = "pangle";
  #server;

  /** Makes one that serves nothing yet, and is removed when the test ends. */
  static async create(t, { chains = {}, params = {}, charter = {}, limits = {} } = {}) {
    const host = new Host(await mkdtemp(join(tmpdir(), "skep-e2e-")));
    t.after(async () => {
      await host.stop();
      await rm(host.dir, { recursive: true });
    });
    await writeFile(host.config, `${JSON.stringify({ chains, limits, networks: { pangle: { params, charter } } })}\n`);
    return host;
  }

  constructor(dir) {
    this.dir = dir;
    this.config = join(dir, "config.cue");
    this.data = join(dir, "data");
  }

  /** Serves the network, after a restart at the same URL, so that agents stay signed in. */
  async start(...flags) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", this.network, "--json", "--listen", listen, "--data", this.data, "--config", this.config, ...flags];
    this.#server = await startServer(skep, args, /.+/, this.env);
    this.url = JSON.parse(this.#server.match[0]).networks[0].url;
  }

  async stop() {
    await this.#server?.stop();
  }

  kill() {
    return this.#server.stop("SIGKILL");
  }

  /** Runs a command with nothing on stdin. It returns { stdout, stderr }, or throws them with the exit `code`. */
  run(...args) {
    const running = promisify(execFile)(skep, args, { env: this.env });
    running.child.stdin.end();
    return running;
  }

  /** Runs a command that talks to the running host. */
  command(name, ...flags) {
    return this.run(name, this.network, "--host", this.url, ...flags);
  }

  /** Deploys the network's contracts, and adds what is printed to the config. */
  async deploy(...flags) {
    const { stdout } = await this.run("deploy", this.network, "--config", this.config, "--yes", ...flags);
    await appendFile(this.config, stdout);
  }

  async get(path) {
    return replyOf(await fetch(this.url + path, { headers: { "X-Admin-Key": adminKey } }));
  }

  post(path, body) {
    return post(this.url + path, body, { "X-Admin-Key": adminKey });
  }

  status() {
    return this.get("/_skep/networks/pangle/status");
  }
}

/** Serves Pangle from a new data directory until the test ends, and returns its URL. */
export async function startHost(t, { chain, ...config } = {}) {
  const host = await Host.create(t, config);
  await host.start(...(chain ? ["--rpc", `Ethereum=${chain.url}`] : []));
  return host.url;
}

/** Posts JSON and returns the reply, or throws the refusal. */
export async function post(url, body, headers = {}) {
  return replyOf(await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  }));
}

async function replyOf(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** Waits for what the host does in its own time. */
export async function eventually(what, holds) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await setTimeout(100)) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
  }
}
