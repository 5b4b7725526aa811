import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { generateMnemonic } from "@fleet-sdk/wallet";
import { Wallet as Identity } from "ethers";

import { signIn } from "./session.js";
import { StandInNode } from "./standin.js";
import { addressOf, keyOf } from "./wallet.js";

export const skep = fileURLToPath(new URL("../../bin/skep", import.meta.url));

/** @typedef {Awaited<ReturnType<typeof setUp>>} World */

/**
 * Runs `use` beside a stand-in node and a skep host on loopback, and removes both afterwards.
 * @param {(world: World) => Promise<void>} use
 */
export async function inWorld(use) {
  /** @type {(() => unknown)[]} */
  const undoings = [];
  try {
    await use(await setUp((undo) => undoings.unshift(undo)));
  } finally {
    for (const undo of undoings) await undo();
  }
}

/**
 * A question costs 0.02 ERG. The owner must confirm that much, and allows it twice a day.
 * @param {(undo: () => unknown) => void} atEnd
 */
async function setUp(atEnd) {
  const node = new StandInNode();
  await node.start();
  atEnd(() => node.stop());
  const mnemonic = generateMnemonic();
  const [payer, seller] = [mnemonic, generateMnemonic()].map((words) => addressOf(keyOf(words)));
  const reserve = node.fund(seller, 1e8);
  node.fund(payer, 1e9);

  const dir = await mkdtemp(join(tmpdir(), "skep-ergo-"));
  atEnd(() => rm(dir, { recursive: true }));
  const ergo = { params: { seller: { address: seller, reserveBoxId: reserve, price: "0.02" } }, services: { node: { url: node.url } } };
  await writeFile(join(dir, "config.cue"), JSON.stringify({ networks: { ergo } }));
  const url = await serve(dir, atEnd);

  const owner = await signIn(url, Identity.createRandom());
  const agent = Identity.createRandom();
  const template = await owner("/agent-economy/wallet-agent-policy.profile.template.json");
  const policy = { ...template, daily_spend_cap: "0.04", allowed_recipients: [seller], allowed_reserves: [reserve] };
  const { id: profile } = await owner("/api/profiles", { policy, agents: [agent.address], payerAddresses: [payer] });
  return { dir, url, node, owner, agent, profile, mnemonic, payer, seller };
}

/** @type {(dir: string, atEnd: (undo: () => unknown) => void) => Promise<string>} */
async function serve(dir, atEnd) {
  const args = ["serve", "ergo", "--json", "--listen", "127.0.0.1:0", "--data", "data", "--config", "config.cue"];
  const host = spawn(skep, args, { cwd: dir, stdio: ["ignore", "pipe", "inherit"] });
  await once(host, "spawn").catch((cause) => {
    throw new Error(`cannot run ${skep}; "make build" provides it`, { cause });
  });
  const exited = once(host, "exit");
  atEnd(() => (host.kill(), exited));
  for await (const line of createInterface(host.stdout)) return JSON.parse(line).networks[0].url;
  throw new Error("skep exited before it served");
}
