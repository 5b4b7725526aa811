// Plays the owner and the agent of one payment, with a stand-in for the node.
import { pay, progressOf } from "./pay.js";
import { signIn } from "./session.js";
import { Wallet } from "./wallet.js";
import { inWorld } from "./world.js";

await inWorld(async ({ url, node, owner, agent, profile, mnemonic }) => {
  const wallet = new Wallet({ mnemonic, node: node.url, profile });
  const { receipt } = await pay(await signIn(url, agent), wallet, "/code a Note with Fleet", async (flow) => {
    console.log(progressOf(flow));
    if (flow.status === "awaiting_confirmation") console.log(progressOf(await owner(`/api/flows/${flow.id}/confirmation`, {})));
  });
  console.log(receipt.bundle.chain);
});
