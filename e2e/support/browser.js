import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

/** Markup that a page must show and never run. It is short enough to be an agent's name. */
export const markup = "<img src=x onerror=alert(1)>";

function findChromium() {
  const path = process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium")).find(existsSync);
  if (!path) throw new Error("the browser tests need chromium on PATH");
  return path;
}

function launching(...flags) {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...flags] };
}

/** Starts a browser that is not incognito, since that would neither preconnect nor speculate. */
export async function openProfile(t, ...flags) {
  const profile = await chromium.launchPersistentContext("", launching(...flags));
  t.after(() => profile.close());
  return profile;
}

/** Opens a URL in a browser of its own, which closes when the test ends. */
export async function openPage(t, url, options) {
  const browser = await chromium.launch(launching());
  t.after(() => browser.close());
  const page = await browser.newPage(options);
  await page.goto(url);
  return page;
}

/** Asserts that the page has thrown nothing, broken no policy, made no element of `markup`, and fits its window. */
export async function assertSound(page) {
  assert.deepEqual(await page.pageErrors(), []);
  const logged = (await page.consoleMessages()).map((message) => message.text());
  assert.deepEqual(logged.filter((text) => text.includes("Content Security Policy")), []);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth), 0);
}

export const phone = { viewport: { width: 360, height: 740 } };
