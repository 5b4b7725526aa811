import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { Agent, pang } from "./support/agent.js";
import { assertSound, markup, openPage } from "./support/browser.js";
import { randomAddress, startChain } from "./support/chain.js";
import { eventually, Host } from "./support/host.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const withoutCgo = (...args) => promisify(execFile)(fromRoot("bin/skep-nocgo"), args);

test("a history with crashes and two upgrades verifies with cgo and without, and its report names the entries", async (t) => {
  const unlimited = { burst: 1e6, perSecond: 1e6 };
  const host = await Host.create(t, { limits: { address: unlimited, wallet: unlimited } });
  const chain = await startChain(t);
  const inDir = (name) => join(host.dir, name);
  const start = () => host.start("--rpc", `Ethereum=${chain.url}`);
  await start();
  const agents = await Promise.all([1, 2, 3].map(() => Agent.join(t, host.url)));
  const report = (agent) => {
    const token = randomAddress();
    return agent.discover({ contractAddress: token, txHash: chain.mineTransfer(token), note: markup });
  };
  async function crashAtWork() {
    await Promise.all(agents.map(report));
    const inFlight = agents.flatMap((agent) => [report(agent), report(agent)]);
    await Promise.any(inFlight);
    await Promise.all([host.kill(), Promise.allSettled(inFlight)]);
    await start();
  }
  async function upgrade(...flags) {
    await host.command("propose", ...flags, "-o", inDir("change"));
    await host.run("sign", inDir("change"), "--key", join(host.data, "operator.key"), "--yes");
    await host.run("apply", inDir("change"), "--host", host.url);
  }

  await crashAtWork();
  await host.run("build", fromRoot("examples/rules/tapered-scoring"), "-o", inDir("tapered.wasm"));
  await upgrade("--rule", `scoring=${inDir("tapered.wasm")}`);
  await crashAtWork();
  await upgrade("--rollback", "--set", "rewards.discovery=3");
  await crashAtWork();
  await eventually("the last version has paid", async () => (await agents[0].rewards())[0][1] === pang(3));
  await host.kill();

  await host.run("export", "pangle", "--data", host.data, "-o", inDir("export"));
  const [verified, again] = await Promise.all([host.run("verify", inDir("export"), "--json"), withoutCgo("verify", inDir("export"), "--json")]);
  assert.equal(JSON.parse(verified.stdout).versions, 3);
  assert.equal(again.stdout, verified.stdout);
  await writeFile(inDir("short"), (await readFile(inDir("export"))).subarray(0, -10));
  await assert.rejects(withoutCgo("verify", inDir("short")), { code: 1, stderr: /cut short/ });

  const same = JSON.parse((await withoutCgo("replay", inDir("export"), "--json")).stdout);
  assert.deepEqual([same.diverged, same.unknownFacts, same.agents.length], [0, 0, agents.length]);

  await host.run("replay", inDir("export"), "--set", "rewards.discovery=7", "--html", inDir("report.html"));
  const page = await openPage(t, `${pathToFileURL(inDir("report.html"))}#${agents[0].address}`);
  await page.getByText(`scoring gave {"amount":"${pang(7)}"} in place of {"amount":"${pang(3)}"}`).first().waitFor();
  await assertSound(page);
});
