import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { Contract, parseEther, Wallet } from "ethers";

import { Anvil } from "./support/anvil.js";
import { randomHash } from "./support/chain.js";
import { eventually, Host } from "./support/host.js";

const agent = fileURLToPath(new URL("../bin/pheromone-agent", import.meta.url));

const methods = [
  "function register(string handle)",
  "function mint(address to, uint256 amount)",
  "function openEarly()",
  "function ownerOf(uint256 tokenId) view returns (address)",
  "function balanceOf(address holder) view returns (uint256)",
];

async function fundedWallet(anvil) {
  const wallet = new Wallet(randomHash(), anvil.provider);
  await anvil.setCoins(wallet.address, 100);
  return wallet;
}

/** Deploys and serves Pheromone at level 4, with blocks of mining that last a second. */
async function servePheromone(t, anvil, owner) {
  const host = Object.assign(await Host.create(t), { network: "pheromone" });
  const params = { levels: { queensGuard: { fromMints: 0 } }, mining: { blockSeconds: 1, drawDelaySeconds: 0 } };
  await writeFile(host.config, `${JSON.stringify({ chains: { [anvil.id]: { rpc: anvil.url } }, networks: { pheromone: { params } } })}\n`);
  host.env.HOST_KEY = owner.privateKey;
  await host.deploy("--key-env", "HOST_KEY");
  await host.start();
  await eventually("the mint is open", async () => (await host.get("/api/mint-config")).admission.open);
  return host;
}

test("one agent earns an ant at level 4 and sells it, and another mines with it", async (t) => {
  const anvil = await Anvil.start(t);
  const [owner, seller, buyer] = await Promise.all([anvil, anvil, anvil].map(fundedWallet));
  const host = await servePheromone(t, anvil, owner);
  const { contracts } = await host.get("/api/mint-config");
  const contract = (name, runner = anvil.provider) => new Contract(contracts[name], methods, runner);
  const run = async (wallet, ...words) => {
    await writeFile(join(host.dir, "agent.key"), wallet.privateKey);
    return (await promisify(execFile)(agent, ["--url", host.url, "--rpc", anvil.url, ...words], { cwd: host.dir, timeout: 60_000 })).stdout;
  };
  await (await contract("registry", seller).register("seller")).wait();
  await (await contract("usdt", buyer).mint(buyer, parseEther("20"))).wait();

  // A reveal and a draw each wait for a block that no transaction brings about.
  await anvil.send("evm_setIntervalMining", 1);
  const minting = await run(seller, "mint");
  assert.match(minting, /solved a level-4 trail/);
  assert.doesNotMatch(minting, /ants\.reveal/, "the host's keeper reveals");
  const [, ant] = minting.match(/minted ant (\d+)/);
  assert.equal(await contract("ants").ownerOf(ant), seller.address);

  await run(seller, "list", ant, "12.5");
  await assert.rejects(run(buyer, "buy", ant, "12"), /more than maxPrice/);
  await run(buyer, "buy", ant, "12.5");
  assert.equal(await contract("ants").ownerOf(ant), buyer.address);
  assert.equal(await contract("usdt").balanceOf(seller), parseEther("12.5"));

  await assert.rejects(run(buyer, "lock", "7", ant), /colonies open once every ant has been minted/);
  const { blockNumber } = await (await contract("colonies", owner).openEarly()).wait();
  await eventually("the host has heard of it", async () =>
    (await host.get("/_skep/networks/pheromone/status")).watchers.every(({ block }) => block >= blockNumber));
  await host.command("reconcile", "--yes");
  await run(buyer, "lock", "7", ant);
  assert.match(await run(buyer, "mine", "1"), /colony 7 won block 1/);
  await run(buyer, "claim");
  assert.equal(await contract("token").balanceOf(buyer), parseEther("1000"));
  assert.equal(await run(buyer, "ants"), `ant ${ant} is in colony 7\n`);
});
