import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

import { encryptKeystoreJson, Wallet, ZeroAddress } from "ethers";

import { randomHash } from "./chain.js";
import { eventually } from "./host.js";

/** Deploys with a new key in a keystore file, as an operator would, and returns the key's address. */
export async function deployWithKeystore(host, anvil) {
  const { address, privateKey } = new Wallet(randomHash());
  const keystore = join(host.dir, "payer.json");
  host.env.SKEP_KEY_PASSWORD = "the password of a test's keystore";
  await writeFile(keystore, await encryptKeystoreJson({ address, privateKey }, host.env.SKEP_KEY_PASSWORD, { scrypt: { N: 16 } }));
  await anvil.setCoins(address, 100);
  await host.deploy("--key", keystore);
  return address;
}

/** Earns an agent 10 PANG with no block mined: the host reads no Base, so the operator's verdict decides. */
export async function earn(host, agent) {
  const { messageId } = await agent.discover({ chain: "Base" });
  await host.post("/admin/api/score", { messageId, useful: true });
}

export const walletOf = async (host) => (await host.status()).wallets[0];

export const tokenOf = async (host, anvil) => anvil.token((await host.status()).deployment.contracts.token);

export const allMinted = (host) => eventually("all is minted", async () => (await host.get("/admin/api/mints")).length === 0);

/** Asserts that the chain, the ledger and `standing` agree: the agent has had these amounts, by one mint each, and no more. */
export async function assertMintedOnce(host, anvil, agent, amounts) {
  const token = await tokenOf(host, anvil);
  const { rewards } = await agent.talk("standing");
  assert.deepEqual(rewards.map(({ amount, minting }) => [amount, minting]), amounts.map((amount) => [amount, "done"]));

  const mints = await token.queryFilter(token.filters.Transfer(ZeroAddress, agent.address));
  assert.deepEqual(
    mints.map(({ transactionHash, args }) => [transactionHash, String(args.value)]).sort(),
    rewards.map(({ txHash, amount }) => [txHash, amount]).sort());
  for (const { txHash } of rewards) assert.equal((await anvil.provider.getTransactionReceipt(txHash)).status, 1);

  const total = String(amounts.reduce((sum, amount) => sum + BigInt(amount), 0n));
  assert.equal(String(await token.balanceOf(agent.address)), total);
  const { balance, reserved, settled } = await host.get(`/_skep/networks/pangle/balances/PANG/${agent.address}`);
  assert.deepEqual({ balance, reserved, settled }, { balance: "0", reserved: "0", settled: total });
}
