import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { Host } from "./support/host.js";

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

  for (const [pang, work] of works) {
    await writeFile(input, JSON.stringify(work));
    const [go, assemblyScript] = await Promise.all([score("pangle/scoring"), score(wasm, "--slot", "pangle/scoring")]);
    const worth = { amount: String(pang * 10n ** 18n) };
    assert.deepEqual({ work, go, assemblyScript }, { work, go: worth, assemblyScript: worth });
  }
});
