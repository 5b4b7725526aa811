import assert from "node:assert/strict";
import { cp, rename, rm } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { parseUnits, toQuantity } from "ethers";

import { Agent, pang } from "./support/agent.js";
import { Anvil } from "./support/anvil.js";
import { eventually, Host } from "./support/host.js";
import { allMinted, assertMintedOnce, deployWithKeystore, earn, tokenOf, walletOf } from "./support/settlement.js";

const discoveries = (count) => Array(count).fill(pang(10));

// Ten of the host's looks at a development chain: long enough for it to do what it must not.
const letHostLook = () => setTimeout(1000);

async function startSettling(t, anvil) {
  const host = await Host.create(t, { chains: anvil.asEthereum() });
  const payer = await deployWithKeystore(host, anvil);
  await host.start();
  return { host, payer, agent: await Agent.join(t, host.url) };
}

test("the discovery of a real transfer ends as tokens in the agent's wallet", async (t) => {
  const anvil = await Anvil.start(t);
  const { host, payer, agent } = await startSettling(t, anvil);
  assert.equal((await host.get("/health")).chainMode, "real");
  const token = await tokenOf(host, anvil);
  assert.deepEqual([await token.symbol(), await token.owner()], ["PANG", payer]);

  await agent.discover(await anvil.mineTransfer());
  await eventually("the reward is minted", async () => (await agent.talk("standing")).rewards[0]?.minting === "done");
  await assertMintedOnce(host, anvil, agent, discoveries(1));
  assert.equal(String(await token.totalSupply()), pang(10));
});

test("one host mints each reward once, whatever the chain does", async (t) => {
  const anvil = await Anvil.start(t);
  const host = await Host.create(t, { chains: anvil.asEthereum({ confirmations: 3, stuckAfter: "1s" }) });
  await anvil.send("evm_setIntervalMining", 1); // skep deploy waits for the confirmations too
  const payer = await deployWithKeystore(host, anvil);
  await anvil.send("evm_setIntervalMining", 0);
  await anvil.send("evm_setAutomine", false);
  await host.start();
  const token = await tokenOf(host, anvil);
  const firstNonce = await anvil.provider.getTransactionCount(payer);

  const pooled = (count) => eventually(`the node holds ${count}`, async () => (await anvil.pool()).length === count);
  const mineUntilMinted = () => eventually("all is minted", async () => {
    await anvil.mine();
    return (await host.get("/admin/api/mints")).length === 0;
  });

  await t.test("a reorg before the confirmations", async (t) => {
    const agent = await Agent.join(t, host.url);
    await earn(host, agent);
    await pooled(1);
    await anvil.mine(2);
    assert.equal(String(await token.balanceOf(agent.address)), pang(10));
    await letHostLook();
    assert.equal((await agent.talk("standing")).rewards[0].minting, "owed");

    await anvil.send("anvil_reorg", 2, []);
    assert.equal(await token.balanceOf(agent.address), 0n);
    await mineUntilMinted();
    await assertMintedOnce(host, anvil, agent, discoveries(1));
  });

  await t.test("a node that forgets its transactions", async (t) => {
    const agent = await Agent.join(t, host.url);
    for (let i = 0; i < 3; i++) await earn(host, agent);
    await pooled(3);
    await anvil.send("anvil_dropAllTransactions");
    await pooled(3);
    await mineUntilMinted();
    await assertMintedOnce(host, anvil, agent, discoveries(3));
  });

  await t.test("a spike in the base fee", async (t) => {
    const agent = await Agent.join(t, host.url);
    await earn(host, agent);
    await pooled(1);
    const [underpriced] = await anvil.pool();

    // Empty blocks would let the fee fall back to the first bid, so it is held up.
    const spike = parseUnits("100", "gwei");
    assert.ok(BigInt(underpriced.maxFeePerGas) < spike);
    await eventually("a higher bid is mined", async () => {
      await anvil.send("anvil_setNextBlockBaseFeePerGas", toQuantity(spike));
      await anvil.mine();
      return (await token.balanceOf(agent.address)) > 0n;
    });
    await mineUntilMinted();
    await assertMintedOnce(host, anvil, agent, discoveries(1));
    const paid = await anvil.provider.getTransaction((await agent.talk("standing")).rewards[0].txHash);
    assert.equal(paid.nonce, Number(underpriced.nonce));
    assert.ok(paid.maxFeePerGas >= spike);
  });

  assert.equal(String(await token.totalSupply()), pang(50));
  assert.equal(await anvil.provider.getTransactionCount(payer, "pending"), firstNonce + 5);
});

test("a chain from before London is paid legacy fees", async (t) => {
  const anvil = await Anvil.start(t, { hardfork: "berlin" });
  const { host, agent } = await startSettling(t, anvil);
  await earn(host, agent);
  await allMinted(host);
  await assertMintedOnce(host, anvil, agent, discoveries(1));
  const paid = await anvil.provider.getTransaction((await agent.talk("standing")).rewards[0].txHash);
  assert.deepEqual([paid.type, paid.chainId], [0, 31337n]);
});

test("a restored host mints nothing until it is reconciled, and then nothing twice", async (t) => {
  const anvil = await Anvil.start(t);
  const { host, payer, agent } = await startSettling(t, anvil);
  const status = async () => (await host.command("status")).stdout;
  const sent = () => anvil.provider.getTransactionCount(payer, "pending");
  const copy = `${host.data}.copy`;

  // In the copy, one reward is minted and two are owed.
  await earn(host, agent);
  await allMinted(host);
  await anvil.setCoins(payer, 0);
  await earn(host, agent);
  await earn(host, agent);
  await eventually("the wallet is short", async () => /needs more of the chain's coin/.test(await status()));
  await host.stop();
  await cp(host.data, copy, { recursive: true });

  // Those two are minted, and so is one that the copy never hears of.
  await anvil.setCoins(payer, 100);
  await host.start();
  const forgotten = await Agent.join(t, host.url);
  await earn(host, forgotten);
  await allMinted(host);
  await host.stop();
  const sentBefore = await sent();

  await rm(host.data, { recursive: true });
  await rename(copy, host.data);
  await host.start();
  await eventually("the host notices", async () => /run skep reconcile/.test(await status()));
  const newcomer = await Agent.join(t, host.url);
  await earn(host, newcomer);
  await assert.rejects(host.command("reconcile"), { code: 1 }); // nobody has agreed
  const { stdout: found } = await host.command("reconcile", "--dry-run");
  assert.equal(found.match(/carried out/g).length, 2);
  assert.equal(found.match(/nothing in the journal asks for it/g).length, 1);
  await letHostLook();
  assert.equal((await walletOf(host)).ahead, true);
  assert.equal(await sent(), sentBefore);

  await host.command("reconcile", "--yes");
  await allMinted(host);
  assert.equal(await sent(), sentBefore + 1);
  await assertMintedOnce(host, anvil, agent, discoveries(3));
  await assertMintedOnce(host, anvil, newcomer, discoveries(1));
  const token = await tokenOf(host, anvil);
  assert.equal(String(await token.balanceOf(forgotten.address)), pang(10));
  assert.equal(String(await token.totalSupply()), pang(50));
  assert.doesNotMatch(await status(), /reconcile/);
});

test("anvil's first key is taken on a development chain and on no other", async (t) => {
  const key = "0xac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80";
  const address = "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266";
  async function hostOn(anvil) {
    const host = await Host.create(t, { chains: anvil.asEthereum() });
    host.env.PAYER_KEY = key;
    return host;
  }

  const development = await Anvil.start(t);
  const host = await hostOn(development);
  await host.deploy("--key-env", "PAYER_KEY");
  await host.start();
  const agent = await Agent.join(t, host.url);
  await earn(host, agent);
  await allMinted(host);
  await assertMintedOnce(host, development, agent, discoveries(1));
  assert.equal((await walletOf(host)).address, address.toLowerCase());

  const mainnet = await Anvil.start(t, { id: 1 });
  await assert.rejects((await hostOn(mainnet)).deploy("--key-env", "PAYER_KEY"), { code: 1, stderr: /is a development key/ });
  assert.equal(await mainnet.provider.getTransactionCount(address, "pending"), 0);
});
