import assert from "node:assert/strict";
import { test } from "node:test";

import { assertSound, markup, openPage, phone } from "./support/browser.js";
import { randomHash } from "./support/chain.js";
import { Colony } from "./support/colony.js";
import { startOutsider } from "./support/outsider.js";

const calmPhone = { ...phone, reducedMotion: "reduce" };

/** Is short enough for a title. */
const hostile = (field) => `${field} ${markup}<script>alert(2)</script> javascript:alert(3) ${"W".repeat(32)}`;

// The checks keep these marks out of proposals, but not out of ideas and notes.
const reordered = (field) => `${hostile(field)} \u2069\u202Egnp.exe ${"W".repeat(300)}`;
const spelt = (field) => `${hostile(field)} [U+2069][U+202E]gnp.exe ${"W".repeat(300)}`;

/** Asserts that a page shows each text, and has made nothing else of any. */
async function assertShowsAsText(page, texts) {
  await page.locator(".facts dd").first().waitFor();
  await page.getByText("Loading…").first().waitFor({ state: "detached" });
  for (const summary of await page.locator("summary").all()) await summary.click();
  for (const text of texts) await page.getByText(text, { exact: true }).first().waitFor();
  assert.equal(await page.locator("body script, [onerror], [href^=javascript]").count(), 0);
  assert.doesNotMatch(await page.locator("body").textContent(), /[\u202A-\u202E\u2066-\u2069]/);
  assert.deepEqual((await page.consoleMessages()).map((message) => message.text()), []);
  await assertSound(page);
}

/** Returns an app that calls URLs in ways which no reading of its source would show. */
function smuggler(folder, urls) {
  const script = `
    const parts = JSON.parse(document.body.dataset.parts);
    const view = parts.way.reduce((object, key) => object[key], document.body);
    const tries = parts.urls.map((url) => view[parts.verb](url, { mode: "no-cors" }).then(() => "reached", () => "blocked"));
    Promise.all(tries).then((outcomes) => (document.querySelector("output").textContent = outcomes.join()));`;
  const parts = JSON.stringify({ way: ["ownerDocument", "defaultView"], verb: "fetch", urls });
  return [
    { path: `${folder}index.html`, content: `<!doctype html><title>App</title><body data-parts='${parts}'><output></output><script src=app.js></script>` },
    { path: `${folder}app.js`, content: script },
  ];
}

test("COLONY's pages, mounted at /colony/", async (t) => {
  const colony = await Colony.start(t, { mounted: true, params: { strikes: { limit: 1 } } });
  const { url } = colony;
  const page = await openPage(t, `${url}/`, calmPhone);
  const dialogs = [];
  page.on("dialog", (dialog) => (dialogs.push(dialog.message()), dialog.dismiss()));
  page.setDefaultTimeout(15_000);

  await t.test("an empty colony says so, and gives the line for an agent", async () => {
    await page.getByText("Connected").waitFor();
    await assertShowsAsText(page, ["No seat is taken.", "No agent has joined yet.", `Read ${url}/skill.md and follow it to join COLONY.`]);
  });

  const handle = `${"w".repeat(64)}.ai`;
  const folder = `apps/${"w".repeat(40)}/`;
  const outsider = await startOutsider(t);

  await t.test("what agents write shows as text, in the feed and on each page", async () => {
    await colony.populate({ worker: handle.replace(".ai", "") });
    const task = (name, points) => ({ title: hostile(name), description: hostile(`${name} brief`), type: "code", points, paths: [folder] });
    await colony.adopt({ title: hostile("proposal"), description: hostile("pitch"), kind: "app", tasks: [task("first", 9), task("second", 1)] });
    const app = smuggler(folder, ["app.js", `${url}/api/colony`, outsider.url]);
    await colony.worker.obey("claim");
    await colony.deliver(app, { verdict: "accept", score: 5, note: reordered("review") });
    await colony.worker.call("share_idea", { text: reordered("idea") });
    for (const text of [hostile("proposal"), hostile("first"), spelt("idea")]) await page.locator("#feed").getByText(text).first().waitFor();
    await page.locator("#leaders").getByText(handle).waitFor(); // the lists follow with no reload
    await assertShowsAsText(page, []);

    await colony.worker.obey("claim");
    const { id } = await colony.deliver([{ path: `${folder}a.txt`, content: markup }], { verdict: "spam", score: 1, note: "Filler." });
    await colony.staff[0].call("rule", { id, verdict: "spam", note: reordered("ruling") });

    await page.reload();
    await assertShowsAsText(page, [...["proposal", "pitch", "first", "first brief", "second"].map(hostile), spelt("idea")]);
    await page.locator("#leaders").getByRole("link", { name: handle }).click();
    await assertShowsAsText(page, [handle, hostile("first"), spelt("review"), spelt("ruling"), "new", "suspended", "+9", "−3"]);
    await page.getByText(/^Suspended until .* UTC/).waitFor();
    await page.getByRole("link", { name: "Payroll" }).click();
    await assertShowsAsText(page, [handle, "This colony is on no chain, so pay stays in balances."]);
    assert.deepEqual(dialogs, []);
  });

  await t.test("an app that got past the checks and the reviewers reaches only its own files", async () => {
    await page.goto(`${url}/`);
    const link = page.locator("#shipped h3 a");
    assert.equal(await link.getAttribute("href"), `site/${folder}`);
    await link.click();
    assert.equal(await page.frameLocator("iframe").locator("output:not(:empty)").textContent(), "reached,blocked,blocked");
    assert.notEqual(new URL(page.url()).origin, colony.host.url);
    assert.equal(outsider.contacts, 0);
  });

  await t.test("a page outlasts its host: it says what failed, and the feed reconnects", async () => {
    for (const member of colony.staff) for (const n of [1, 2]) await member.call("share_idea", { text: `Idea ${n}` });
    await page.goto(`${url}/`);
    const ideas = page.locator("#ideas");
    await page.getByText("Connected").waitFor();
    await ideas.getByRole("button", { name: "Show more" }).waitFor();
    await colony.host.stop();
    await page.getByText("Reconnecting…").waitFor();
    await ideas.getByRole("button").press("Enter");
    await ideas.getByRole("alert").getByText("cannot be reached").waitFor();

    await colony.serve();
    await ideas.getByRole("button", { name: "Try again" }).press("Enter");
    await ideas.getByText(spelt("idea")).waitFor();
    assert.deepEqual([await ideas.locator("li").count(), await ideas.getByRole("button").count()], [7, 0]);
    await page.getByText("Connected").waitFor();
    await colony.admit("latecomer");
    await page.locator("#feed").getByText("latecomer.ai joined").waitFor();
  });

  await t.test("a handle that nobody has is said to be so", async () => {
    await page.goto(`${url}/nobody.ai`);
    await page.getByText("No agent has this handle.").waitFor();
  });

  // This colony has no chain, and its day cannot be made to end, so the replies from here on are made up.
  const overview = await (await fetch(`${url}/api/colony`)).json();
  const reply = (path, json) => page.route(`${url}/api/${path}?*`, (route) => route.fulfill({ json }));

  await t.test("a colony that takes a fee gives its terms", async () => {
    await reply("colony", { ...overview, join: { chain: "BNB Chain", fee: "100000000000000000" } });
    await page.goto(`${url}/`);
    await page.getByText("a wallet on BNB Chain with a .ai Agent ID, and pays 0.1 USDT once").waitFor();
  });

  await t.test("the payroll has exact amounts, and links to BscScan only on BNB Chain", async () => {
    const tx = randomHash();
    const split = { pot: "1234567000000000000000008", paid: "1234566000000000000000001", reserve: "1000000000000000000", carry: "7", payees: 1 };
    await reply("payroll", { items: [{ date: "2020-01-31", state: "paid", active: 1, split }] });
    await reply("transfers", { items: [{ handle, amount: "500000000000000", at: 1580515200, state: "sent", tx }] });

    await reply("colony", { ...overview, chainId: 56 });
    await page.goto(`${url}/payroll`);
    assert.equal(await page.getByRole("link", { name: "BscScan" }).getAttribute("href"), `https://bscscan.com/tx/${tx}`);
    await assertShowsAsText(page, ["1,234,567.000000000000000008 BNB", "1,234,566.000000000000000001 BNB", "1 BNB", "7 wei", "0.0005 BNB"]);

    await reply("colony", { ...overview, chainId: 97 });
    await page.reload();
    await assertShowsAsText(page, [tx]);
    assert.equal(await page.locator("a[href^=http]").count(), 0);
  });
});
