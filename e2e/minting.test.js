import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, pang } from "./support/agent.js";
import { Anvil } from "./support/anvil.js";
import { assertSound, markup } from "./support/browser.js";
import { cardWith, openDesk, openTab, press } from "./support/desk.js";
import { eventually, Host } from "./support/host.js";
import { allMinted, assertMintedOnce, deployWithKeystore, earn, walletOf } from "./support/settlement.js";

const mintParked = "Mint the parked rewards";

/** Waits out a tab's reload, which its heading cannot show if the tab is open already. */
async function reloadTab(page, name) {
  await openTab(page, name);
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
}

test("the operator mints a reward that was earned before there was a token", async (t) => {
  const anvil = await Anvil.start(t);
  const host = await Host.create(t, { chains: anvil.asEthereum() });
  await host.start();
  const agent = await Agent.join(t, host.url);
  await earn(host, agent);

  const page = await openDesk(t, host.url);
  const minting = page.getByRole("region", { name: "Minting" });
  const reward = cardWith(page, agent.address);
  const mintButton = page.getByRole("button", { name: mintParked });
  await openTab(page, "Not on chain");
  assert.match(await minting.textContent(), /^mock Rewards stay in the host's ledger/);
  assert.match(await reward.textContent(), /^10 PANG for discovery.*parked.*earned before there was a token/);
  assert.equal(await mintButton.count(), 0);

  await host.stop();
  const payer = await deployWithKeystore(host, anvil);
  await anvil.setCoins(payer, 0);
  await host.start();
  await reloadTab(page, "Not on chain");
  assert.match(await minting.textContent(), /^real Rewards are minted on Ethereum/);

  page.once("dialog", (dialog) => dialog.dismiss());
  await press(page, mintParked);
  await reloadTab(page, "Not on chain");
  assert.match(await reward.textContent(), /parked/);

  page.once("dialog", (dialog) => dialog.accept());
  await press(page, mintParked);
  await page.getByRole("status").getByText("are being minted").waitFor();
  assert.equal(await mintButton.count(), 0);

  await eventually("the wallet is short", async () => (await walletOf(host)).problem);
  await reloadTab(page, "Not on chain");
  assert.match(await reward.textContent(), /sending/);
  await minting.getByText("needs more of the chain's coin").waitFor();
  await minting.getByText("The host's wallet").click();
  assert.deepEqual((await minting.getByRole("definition").allTextContents()).slice(0, 4), [payer.toLowerCase(), "0", "1", "0"]);
  await assertSound(page);

  await anvil.setCoins(payer, 1);
  await allMinted(host);
  await assertMintedOnce(host, anvil, agent, [pang(10)]);
  await reloadTab(page, "Not on chain");
  await page.getByText("No reward is waiting to be minted.").waitFor();
  assert.doesNotMatch(await minting.textContent(), /Minting waits/);
  await openTab(page, "Rewards");
  const [{ txHash }] = (await agent.talk("standing")).rewards;
  assert.match(await reward.textContent(), new RegExp(`minted.*${txHash}$`));
  await assertSound(page);

  // A problem may quote a node or a contract, and anvil says nothing of the kind by itself.
  const status = await host.status();
  status.wallets[0].problem = markup;
  await page.route("**/status", (route) => route.fulfill({ json: status }));
  await page.route("**/mints", (route) => route.fulfill({ json: [{ kind: "discovery", amount: "1", state: "due", problem: markup }] }));
  await openTab(page, "Not on chain");
  assert.equal(await page.getByText(markup).count(), 2);
  await assertSound(page);

  await page.route("**/_skep/**", (route) => route.abort());
  await openTab(page, "Review");
  await minting.getByText("The host's wallet cannot be shown").waitFor();
});
