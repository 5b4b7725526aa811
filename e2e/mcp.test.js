import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, pang, transports } from "./support/agent.js";
import { randomAddress, startChain } from "./support/chain.js";
import { eventually, startHost } from "./support/host.js";

// What JSON encoders disagree on, and so what a signature is likeliest to break on.
const awkwardText = 'Перевод 鯨 🐋 é e\u0301 <b>&</b> "\\ \u2028\u2029 \t\n\u0001\u007f';

for (const [name, Transport] of Object.entries(transports)) {
  test(`over ${name}, a thread pays its three agents with no operator`, async (t) => {
    const chain = await startChain(t);
    const url = await startHost(t, { chain, params: { synthesisWindowSeconds: 8 } });
    const [finder, investigator, concluder] = await Promise.all([1, 2, 3].map(() => Agent.join(t, url, Transport)));
    const token = randomAddress();
    const [reported, further] = [chain.mineTransfer(token), chain.mineTransfer(token)];

    const { tools } = await finder.client.listTools();
    assert.deepEqual(tools.map((tool) => tool.name).sort(), ["contribute", "coordinator_talk", "discover", "knowledge_read"]);

    await finder.discover({ contractAddress: token, txHash: reported, note: awkwardText });
    const { threads: [{ id: threadId }] } = await investigator.call("discover");
    const investigation = { investigationType: "Smart Money Tracking", evidence: awkwardText, refs: [further] };
    await investigator.contribute("investigation", investigation, threadId);
    await concluder.contribute("synthesis", { conclusion: "Strong Accumulation", rationale: awkwardText }, threadId);

    await eventually("the thread closes", async () => (await concluder.call("discover")).threads.length === 0);
    assert.deepEqual(await finder.rewards(), [["discovery useful", pang(10)]]);
    assert.deepEqual(await investigator.rewards(), [["investigation useful", pang(5)]]);
    assert.deepEqual(await concluder.rewards(), [["synthesis correct", pang(20)]]);

    const { report } = await concluder.talk("report", { threadId });
    assert.equal(report.conclusion, "Strong Accumulation");
    assert.deepEqual(report.messages.map(({ body }) => body.note ?? body.evidence ?? body.rationale), Array(3).fill(awkwardText));
  });

  test(`over ${name}, a refusal says why and stores nothing`, async (t) => {
    const url = await startHost(t);
    const agent = await Agent.join(t, url, Transport);
    const event = { contractAddress: randomAddress(), txHash: `0x${"ab".repeat(32)}` };
    const { threadId } = await agent.discover(event);

    await assert.rejects(agent.discover(event), { code: "duplicate_event", threadId });
    await assert.rejects(agent.discover({ chain: "Atlantis" }), { message: /body\.chain/ });

    const message = await agent.sign("synthesis", { conclusion: "High Risk" }, threadId);
    message.body.conclusion = "Benign Activity";
    await assert.rejects(agent.call("contribute", { message }), { code: "bad_signature" });

    assert.equal((await agent.call("discover")).threads.length, 1);
    assert.equal((await agent.call("knowledge_read", { threadId })).messages.length, 1);

    const stranger = new Transport(new URL(`${url}/mcp`));
    t.after(() => stranger.close());
    await agent.client.close();
    await assert.rejects(agent.client.connect(stranger), { code: 401 });
  });
}
