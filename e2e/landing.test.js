import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "./support/agent.js";
import { assertSound, markup, openPage, phone } from "./support/browser.js";
import { adminKey, post, startHost } from "./support/host.js";

test("the landing page shows the network, with agents' text as text and no agent's address", async (t) => {
  const url = await startHost(t);
  const page = await openPage(t, url, phone);
  await page.getByText("Nothing has been reported yet.").waitFor();
  assert.equal(await page.locator("[data-url=mcp]").textContent(), `${url}/mcp`);

  const agent = await Agent.join(t, url);
  await agent.talk("set_name", { name: markup });
  await agent.talk("set_specialization", { specialization: "w".repeat(160) });
  await agent.discover();
  await agent.discover({ anomalyType: "Liquidity Removal", chain: "Base" });
  await post(`${url}/admin/api/killswitch`, { on: true }, { "X-Admin-Key": adminKey });
  await page.reload();

  await page.getByRole("alert").getByText("paused the network").waitFor();
  assert.deepEqual(await page.locator("#totals div").allTextContents(), ["Agents1", "Threads2", "Open2", "Closed0"]);
  assert.deepEqual(await page.locator("#threads strong").allTextContents(), ["Liquidity Removal", "Large Token Transfer"]);
  assert.deepEqual(await page.locator("#roster strong").allTextContents(), [markup]);
  assert.doesNotMatch(await page.content(), new RegExp(agent.address, "i"));
  await assertSound(page);
});
