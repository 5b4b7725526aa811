// Pays for one question under a stored profile, and prints the receipt.
import { parseArgs } from "node:util";

import { validateMnemonic } from "@fleet-sdk/wallet";
import { Wallet as Identity } from "ethers";

import { pay, progressOf } from "./pay.js";
import { signIn } from "./session.js";
import { Wallet } from "./wallet.js";

const usage = "usage: AGENT_KEY=0x… ERGO_MNEMONIC='…' node main.js [--host URL] --node URL --profile ID QUESTION";

try {
  const { values: { host = "http://127.0.0.1:8920", node, profile }, positionals } = parseArgs({
    options: { host: { type: "string" }, node: { type: "string" }, profile: { type: "string" } },
    allowPositionals: true,
  });
  const { AGENT_KEY: agentKey = "", ERGO_MNEMONIC: mnemonic = "" } = process.env;
  if (!node || !profile || positionals.length !== 1) throw new Error(usage);
  if (!/^0x[0-9a-f]{64}$/i.test(agentKey)) throw new Error("AGENT_KEY must be 0x and 64 hex digits");
  if (!validateMnemonic(mnemonic)) throw new Error("ERGO_MNEMONIC must be a BIP-39 phrase");

  const session = await signIn(host, new Identity(agentKey));
  const flow = await pay(session, new Wallet({ mnemonic, node, profile }), positionals[0], (flow) => console.error(progressOf(flow)));
  console.log(JSON.stringify(flow.receipt, null, 2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
