import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { blake2b256, hex, utf8 } from "@fleet-sdk/crypto";
import { generateMnemonic, Prover } from "@fleet-sdk/wallet";

import { request } from "./http.js";
import { pay } from "./pay.js";
import { signIn } from "./session.js";
import { keyOf, Wallet } from "./wallet.js";
import { inWorld, skep } from "./world.js";

const run = promisify(execFile);
const main = fileURLToPath(new URL("main.js", import.meta.url));

/** @param {unknown} document */
function accordHash(document) {
  /** @type {(key: string, value: any) => unknown} */
  const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]])) : value);
  return `blake2b256:0x${hex.encode(blake2b256(utf8.decode(JSON.stringify(document, sorted))))}`;
}

test("the wallet agent", { timeout: 300_000 }, (t) => inWorld(async ({ dir, url, node, owner, agent, profile, mnemonic, payer, seller }) => {
  const wallet = new Wallet({ mnemonic, node: node.url, profile });
  const session = await signIn(url, agent);
  const valuesAt = (/** @type {string} */ address) => node.unspentAt(address).map((box) => box.value);
  const confirm = (/** @type {{id: string}} */ flow) => owner(`/api/flows/${flow.id}/confirmation`, {});

  await t.test("pays from its command line once the owner confirms, and gets a public receipt", async () => {
    const env = { AGENT_KEY: agent.privateKey, ERGO_MNEMONIC: mnemonic };
    const paying = run(process.execPath, [main, "--host", url, "--node", node.url, "--profile", profile, "/code one"], { env });
    let waiting;
    while (!([waiting] = (await owner("/api/flows?status=awaiting_confirmation")).items).length) await Promise.race([paying, setTimeout(100)]);
    assert.deepEqual(valuesAt(payer), [1e9]);
    await confirm(waiting);

    const { chain, accord } = await request(JSON.parse((await paying).stdout).url);
    assert.deepEqual([valuesAt(payer), valuesAt(seller)], [[978_900_000], [1e8, 2e7]]);
    assert.equal(chain.note_box_id, node.unspentAt(seller)[1].boxId);
    for (const name of ["agreement", "verification_receipt", "settlement_receipt"]) {
      assert.equal(accord[`${name}_hash`], accordHash(accord[`${name}_json`]));
    }
  });

  await t.test("signs only what is cleared, and the node takes no other key's signature", async () => {
    await pay(session, wallet, "/code two", async (flow) => {
      if (flow.status === "awaiting_confirmation") await confirm(flow);
      if (flow.next !== "broadcast_simulated_transaction") return;
      const [cleared, dearer] = await Promise.all([flow.action, { ...flow.action, amount: "0.5" }].map((action) => wallet.build(action)));
      assert.throws(() => wallet.sign(dearer, flow), /not cleared/);
      assert.throws(() => wallet.sign(cleared, { ...flow, cleared: false }), /not cleared/);
      assert.throws(() => wallet.sign(cleared, { ...flow, profile: "another" }), /not cleared/);
      await assert.rejects(wallet.broadcast(new Prover().signTransaction(cleared, [keyOf(generateMnemonic())])), /proof .* is wrong/);
    });
  });

  await t.test("stops at the daily cap", async () => {
    await assert.rejects(pay(session, wallet, "/code three", () => {}), /denied: amount_exceeds_remaining_daily_spend_cap/);
    assert.deepEqual(valuesAt(payer), [957_800_000]);
  });

  await t.test("leaves a history that verifies with no node", async () => {
    node.stop();
    await run(skep, ["export", "ergo", "--host", url, "--data", "data", "-o", "history"], { cwd: dir });
    await run(skep, ["verify", "history"], { cwd: dir });
  });
}));
