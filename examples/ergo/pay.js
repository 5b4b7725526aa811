import { setTimeout } from "node:timers/promises";

const fee = "0.0011";

/**
 * Walks the nine stages for one question, and returns the finished flow.
 * @param {import("./session.js").Session} session
 * @param {import("./wallet.js").Wallet} wallet
 * @param {string} question
 * @param {(flow: any) => unknown} tell is given the flow after each stage
 */
export async function pay(session, wallet, question, tell) {
  let flow = await session("/api/flows", { profile: wallet.profile });
  const path = `/api/flows/${flow.id}`;
  await tell(flow);

  /** @param {string} stage */
  async function pass(stage, input = {}) {
    flow = await patiently(() => session(`${path}/${stage}`, input));
    await tell(flow);
  }

  try {
    await pass("intent", { question });
    await pass("action", { fee });
    await pass("verdict");
    while (flow.status === "awaiting_confirmation") {
      await setTimeout(500);
      flow = await session(path);
    }
    if (flow.status !== "open") throw new Error(`the flow is ${flow.status}: ${flow.verdicts.at(-1).reasons.join(", ")}`);

    const unsigned = await wallet.build(flow.action);
    await pass("simulation", { transaction: unsigned.toEIP12Object() });
    await pass("clearance", { txId: unsigned.id });
    await pass("broadcast", { txId: await wallet.broadcast(wallet.sign(unsigned, flow)) });
    await pass("verification");
    await pass("receipt");
    return flow;
  } catch (error) {
    // This frees the amount at once. It would lapse by itself, so a failure here is no loss.
    if (flow.next && !flow.cleared) await session(`${path}/abandonment`, {}).catch(() => {});
    throw error;
  }
}

/**
 * Asks again for half an hour while the host says that waiting can help, as until the Note is mined.
 * @param {() => Promise<any>} ask
 */
async function patiently(ask) {
  for (const deadline = Date.now() + 30 * 60_000; ; ) {
    try {
      return await ask();
    } catch (error) {
      const { retryAfter } = /** @type {{retryAfter?: number}} */ (error);
      if (!retryAfter || Date.now() > deadline) throw error;
      await setTimeout(retryAfter * 1000);
    }
  }
}

/** @param {{id: string, status: string, next?: string}} flow */
export function progressOf({ id, status, next }) {
  return status === "open" ? `${id}: next is ${next}` : `${id}: ${status}`;
}
