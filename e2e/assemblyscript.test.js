import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";

import { Agent, pang, transports } from "./support/agent.js";
import { randomAddress, startChain } from "./support/chain.js";
import { eventually, Host } from "./support/host.js";

const project = fileURLToPath(new URL("../examples/rules/assemblyscript-scoring", import.meta.url));
const wasm = join(project, "scoring.wasm");

before(() => promisify(execFile)("npm", ["run", "build"], { cwd: project }));

const asSent = { repeat: false, nthToday: 3, reputation: 120, chain: "Base", anomalyType: "Request · Smart Money Tracking" };
const bounty = { offered: 25, asRequested: true, ownRequest: false };

// Each with what it earns, in whole PANG.
const works = [
  [10n, { kind: "discovery" }],
  [0n, { ...asSent, kind: "discovery", repeat: true }],
  [5n, { ...asSent, kind: "investigation", anomalyType: '\\","repeat":true,"kind":"suggestion"} 🐝\\' }],
  [20n, { ...asSent, kind: "synthesis", conclusion: "High Risk" }],
  [0n, { ...asSent, kind: "synthesis", conclusion: "Requires Further Investigation" }],
  [25n, { ...asSent, kind: "bounty", bounty }],
  [0n, { ...asSent, kind: "bounty", bounty: { ...bounty, asRequested: false } }],
  [0n, { ...asSent, kind: "bounty", bounty: { ...bounty, ownRequest: true } }],
  [0n, { kind: "bounty" }],
  [1_000_000n, { kind: "suggestion", params: { rewards: { suggestion: 1_000_000 } } }],
];

test("the AssemblyScript rule fills the scoring slot, and pays what the Go rule pays", async (t) => {
  const host = await Host.create(t);
  const input = join(host.dir, "work.json");
  const score = async (...rule) => JSON.parse((await host.run("rule", "run", ...rule, input)).stdout);

  for (const [earned, work] of works) {
    await writeFile(input, JSON.stringify(work));
    const [go, assemblyScript] = await Promise.all([score("pangle/scoring"), score(wasm, "--slot", "pangle/scoring")]);
    const worth = { amount: pang(earned) };
    assert.deepEqual({ work, go, assemblyScript }, { work, go: worth, assemblyScript: worth });
  }
});

test("the AssemblyScript rule ships to a live network, whose clients are told and stay connected", async (t) => {
  const [host, chain] = [await Host.create(t), await startChain(t)];
  await host.start("--rpc", `Ethereum=${chain.url}`);
  const agents = await Promise.all(Object.values(transports).map((Transport) => Agent.join(t, host.url, Transport)));
  const told = new Set();
  for (const agent of agents) agent.client.setNotificationHandler(ToolListChangedNotificationSchema, () => told.add(agent));

  const change = join(host.dir, "scoring.change");
  await host.command("propose", "--rule", `scoring=${wasm}`, "--set", "rewards.discovery=7", "-o", change);
  await host.run("sign", change, "--key", join(host.data, "operator.key"), "--yes");
  await host.run("apply", change, "--host", host.url);
  await eventually("both clients are told", () => told.size === agents.length);

  const running = join(host.dir, "running.skep");
  await host.command("history", "-o", running);
  const { modules } = JSON.parse((await host.run("inspect", running, "--json")).stdout);
  assert.equal(modules.find(({ file }) => file === "rules/scoring.wasm").size, (await stat(wasm)).size);

  for (const agent of agents) {
    const token = randomAddress();
    await agent.discover({ contractAddress: token, txHash: chain.mineTransfer(token) });
    await eventually("the discovery is paid", async () => (await agent.rewards()).length > 0);
    assert.deepEqual(await agent.rewards(), [["discovery useful", pang(7)]]);
  }
});
