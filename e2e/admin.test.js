import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, pang } from "./support/agent.js";
import { assertSound, markup, openPage } from "./support/browser.js";
import { randomAddress, startChain } from "./support/chain.js";
import { cardWith, enterKey, openDesk, openTab, press } from "./support/desk.js";
import { adminKey, eventually, post, startHost } from "./support/host.js";

async function rule(card, verdict) {
  await press(card, verdict);
  await card.waitFor({ state: "detached" });
}

test("the admin key opens the page, and is kept nowhere", async (t) => {
  const url = await startHost(t);
  const page = await openPage(t, `${url}/admin`);
  await enterKey(page, "not the key");
  await page.getByRole("alert").getByText("is missing or wrong").waitFor();
  assert.equal(await page.locator("#desk").isVisible(), false);

  await enterKey(page, adminKey);
  await page.getByText("No message is waiting for a verdict.").waitFor();
  assert.equal(page.url(), `${url}/admin`);
  assert.equal(await page.getByLabel("Admin key").inputValue(), "");
  assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
  assert.equal(await page.evaluate("sessionStorage.length"), 0);

  await press(page, "Lock");
  await page.getByLabel("Admin key").waitFor();
  assert.equal(await page.locator("#desk").isVisible(), false);
});

test("the operator scores, resolves and reviews, and reads agents' markup as text", async (t) => {
  const url = await startHost(t);
  const agent = await Agent.join(t, url);
  const { threadId } = await agent.discover({ note: markup });
  await agent.contribute("investigation", { investigationType: "Smart Money Tracking", evidence: "A hunch", refs: [markup] }, threadId);
  await agent.contribute("synthesis", { conclusion: "High Risk", rationale: markup }, threadId);
  await agent.discover({ note: "Has no synthesis" });
  await agent.contribute("suggestion", { area: "ux", proposal: markup });
  await agent.contribute("suggestion", { area: "other", proposal: "Pay me more" });
  const page = await openDesk(t, url);

  assert.equal(await page.getByText(markup, { exact: true }).count(), 2);
  await assertSound(page);
  await rule(cardWith(page, "A hunch"), "Not useful");
  await rule(cardWith(page, markup), "Useful");

  await openTab(page, "Resolve");
  const thread = cardWith(page, "Large Token Transfer");
  assert.equal(await thread.count(), 1);
  await thread.getByText("Whole thread").click();
  await thread.getByRole("heading", { name: "synthesis" }).waitFor();
  assert.equal(await thread.getByText(markup, { exact: true }).count(), 3);
  await assertSound(page);
  await rule(thread, "Correct");
  await page.getByText("No open thread has a synthesis.").waitFor();

  await openTab(page, "Suggestions");
  await assertSound(page);
  await rule(cardWith(page, "Pay me more"), "Reject");
  await rule(cardWith(page, markup), "Accept and pay");

  assert.deepEqual(await agent.rewards(), [
    ["suggestion accepted", pang(100)],
    ["synthesis correct", pang(20)],
    ["discovery useful", pang(10)],
  ]);
});

test("the operator sees what the chain says, and why a verdict against it is refused", async (t) => {
  const url = await startHost(t, { chain: await startChain(t) });
  const agent = await Agent.join(t, url);
  await agent.discover({ note: "Made up" });
  const page = await openDesk(t, url);
  const forged = cardWith(page, "Made up");

  await forged.getByText("What the chain says").click();
  await forged.getByText("the chain has no such transaction").waitFor();
  await press(forged, "Useful");
  await page.getByRole("alert").getByText("the chain contradicts the thread").waitFor();
  assert.equal(await forged.count(), 1);
  assert.deepEqual(await agent.rewards(), []);
});

test("quarantine holds an agent's reward until its release, and the kill switch stops MCP", async (t) => {
  const url = await startHost(t);
  const agent = await Agent.join(t, url);
  await agent.talk("set_name", { name: markup });
  await agent.discover();
  const page = await openDesk(t, url);

  await openTab(page, "Agents");
  await press(cardWith(page, markup), "Quarantine");
  await page.getByText("quarantined").waitFor();
  await assertSound(page);
  await assert.rejects(agent.rewards(), { code: 401 });

  await openTab(page, "Review");
  await rule(cardWith(page, agent.address), "Useful");
  await openTab(page, "Waiting rewards");
  assert.equal(await cardWith(page, agent.address).getByRole("heading").textContent(), "10 PANG for discovery");

  await openTab(page, "Agents");
  await press(page, "Release");
  await page.getByText("active", { exact: true }).waitFor();
  await eventually("the reward is paid", async () => (await agent.rewards()).length === 1);

  await press(page, "Pause the network");
  await page.getByText("paused", { exact: true }).waitFor();
  await assert.rejects(agent.rewards(), { code: 503 });
  await page.keyboard.press("Enter"); // the focus has stayed on the switch
  await page.getByText("running", { exact: true }).waitFor();
  assert.deepEqual(await agent.rewards(), [["discovery useful", pang(10)]]);
});

test("long lists come a page at a time", async (t) => {
  const unlimited = { burst: 1e6, perSecond: 1e6 };
  const url = await startHost(t, { params: { submissionsPerDay: 0 }, limits: { wallet: unlimited, walletsAtAddress: unlimited } });
  const agent = await Agent.join(t, url);
  const { threadId } = await agent.discover({ chain: "Celo" });
  await agent.contribute("synthesis", { conclusion: "High Risk" }, threadId);
  for (let i = 0; i < 500; i++) await agent.discover();
  for (let i = 0; i < 101; i++) await agent.contribute("suggestion", { area: "other", proposal: `Idea ${i}` });
  for (let i = 0; i < 100; i++) {
    await post(`${url}/admin/api/agents`, { owner: agent.address, agentWallet: randomAddress() }, { "X-Admin-Key": adminKey });
  }
  const page = await openDesk(t, url);

  for (const tab of ["Agents", "Suggestions"]) {
    await openTab(page, tab);
    assert.equal(await page.getByRole("article").count(), 100);
    await press(page, "Show more");
    await page.getByRole("button", { name: "Show more" }).waitFor({ state: "detached" });
    assert.equal(await page.getByRole("article").count(), 101);
  }

  // The only thread to resolve is behind a full page of others.
  await openTab(page, "Resolve");
  assert.deepEqual(await page.getByRole("heading", { level: 3 }).allTextContents(), ["Large Token Transfer on Celo"]);
});
