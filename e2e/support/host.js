import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const skep = fileURLToPath(new URL("../../bin/skep", import.meta.url));

export const adminKey = "the-admin-key-of-a-test-is-long-enough";

/** Serves Pangle from a new data directory until the test ends, and returns its URL. */
export async function startHost(t, { chain, params = {}, charter = {}, limits = {} } = {}) {
  const dir = await mkdtemp(join(tmpdir(), "skep-e2e-"));
  const config = join(dir, "config.json");
  await writeFile(config, JSON.stringify({ limits, networks: { pangle: { params, charter } } }));

  const args = ["serve", "pangle", "--json", "--listen", "127.0.0.1:0", "--data", join(dir, "data"), "--config", config];
  if (chain) args.push("--rpc", `Ethereum=${chain.url}`);
  const host = spawn(skep, args, { env: { ...process.env, SKEP_ADMIN_KEY: adminKey }, stdio: ["ignore", "pipe", "inherit"] });
  const closed = new Promise((resolve) => host.once("close", resolve));
  t.after(async () => {
    host.kill();
    await closed;
    await rm(dir, { recursive: true });
  });

  await once(host, "spawn").catch((cause) => {
    throw new Error(`cannot run ${skep}; make it with "make build"`, { cause });
  });
  for await (const line of createInterface(host.stdout)) return JSON.parse(line).networks[0].url;
  throw new Error("skep exited before it served");
}

/** Posts JSON and returns the reply, or throws the refusal. */
export async function post(url, body, headers = {}) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** Waits for what the host does in its own time. */
export async function eventually(what, holds) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await setTimeout(250)) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
  }
}
