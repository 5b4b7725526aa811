import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

import { openPage, openProfile } from "./support/browser.js";
import { eventually } from "./support/host.js";
import { startOutsider } from "./support/outsider.js";
import { commit, startProbe } from "./support/probe.js";

const pixel = Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==", "base64");

test("a built app has its own scripts, modules, styles, images and data, but not the network's API", async (t) => {
  const host = await startProbe(t);
  await commit(host, "app", {
    "apps/a/index.html": `<!doctype html><link rel=stylesheet href=style.css><h1>App</h1><img src=dot.png><img src=dot.svg>
      <a href=next.html>Next</a><output></output><script src=classic.js></script><script type=module src=main.js></script>`,
    "apps/a/next.html": "<h1>Second page</h1>",
    "apps/a/style.css": "h1 { color: rgb(1, 2, 3) }",
    "apps/a/dot.png": pixel,
    "apps/a/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>',
    "apps/a/data.json": '{"n": 3}',
    "apps/a/classic.js": "var classic = 1",
    "apps/a/lib/two.js": "export default 2",
    "apps/a/main.js": `import two from "./lib/two.js";
      const outcome = async (attempt) => { try { await attempt(); return "reached" } catch { return "blocked" } };
      document.querySelector("output").textContent = JSON.stringify({
        own: [classic, two, (await (await fetch("data.json")).json()).n],
        api: await outcome(() => fetch("${host.url}/count", { method: "POST", mode: "no-cors" })),
        events: await outcome(() => new Promise((onopen, onerror) => Object.assign(new WebSocket("${host.url}/ws"), { onopen, onerror }))),
        cookies: await outcome(() => document.cookie),
        storage: await outcome(() => localStorage.length),
        parent: await outcome(() => parent.document.title),
        serviceWorker: await outcome(() => navigator.serviceWorker.register("classic.js")),
      });`,
  });
  const page = await openPage(t, `${host.url}/site/apps/a`);
  assert.notEqual(new URL(page.url()).origin, host.url);
  const app = page.frameLocator("iframe");
  assert.deepEqual(JSON.parse(await app.locator("output:not(:empty)").textContent()), {
    own: [1, 2, 3], api: "blocked", events: "blocked", cookies: "blocked", storage: "blocked", parent: "blocked", serviceWorker: "blocked",
  });
  assert.equal(await app.locator("h1").evaluate((h1) => h1.computedStyleMap().get("color").toString()), "rgb(1, 2, 3)");
  assert.deepEqual(await app.locator("img").evaluateAll((images) => images.map((image) => image.naturalWidth)), [1, 2]);
  await app.getByText("Next").click();
  await app.getByText("Second page").waitFor();
  assert.equal((await host.post("/count", {})).n, 1);

  // In another site's frame it would be free to navigate.
  const framer = await startOutsider(t, `<iframe src="${page.url()}"></iframe>`);
  const refused = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
  await page.goto(framer.url);
  await refused;
  assert.equal(await app.locator("h1", { hasText: "App" }).count(), 0);
});

const script = (code) => `<script>${code}</script>`;
const onClick = (code) => `<button id=go onclick='${code}'>Go</button>`;
const call = (stun) => `const peer = new RTCPeerConnection({ iceServers: [{ urls: "${stun}" }] }); peer.createDataChannel(""); peer.setLocalDescription()`;

/** Pages that reach out, by name. Whatever is #go gets clicked. */
const waysOut = {
  fetch: ({ url }) => script(`fetch("${url}", { mode: "no-cors" })`),
  xhr: ({ url }) => script(`const request = new XMLHttpRequest(); request.open("GET", "${url}"); request.send()`),
  webSocket: ({ url }) => script(`new WebSocket("${url}")`),
  eventSource: ({ url }) => script(`new EventSource("${url}")`),
  beacon: ({ url }) => script(`navigator.sendBeacon("${url}")`),
  worker: ({ url }) => script(`new Worker(URL.createObjectURL(new Blob(['fetch("${url}")'])))`),
  image: ({ url }) => `<img src="${url}">`,
  script: ({ url }) => `<script src="${url}"></script>`,
  style: ({ url }) => `<style>@import "${url}";</style>`,
  object: ({ url }) => `<object data="${url}"></object>`,
  iframe: ({ url }) => `<iframe src="${url}"></iframe>`,
  form: ({ url }) => `<form method=post action="${url}"><button id=go>Go</button></form>`,
  popup: ({ url }) => onClick(`window.open("${url}")`),
  location: ({ url }) => script(`location = "${url}"`),
  svg: (outsider) => `<svg xmlns="http://www.w3.org/2000/svg">${waysOut.location(outsider)}</svg>`,
  topLocation: ({ url }) => onClick(`top.location = "${url}"`),
  refresh: ({ url }) => `<meta http-equiv=refresh content="0; url=${url}">`,
  link: ({ url }) => `<a id=go href="${url}">Go</a>`,
  topLink: ({ url }) => `<a id=go href="${url}" target=_top>Go</a>`,
  newTab: ({ url }) => `<a id=go href="${url}" target=_blank>Go</a>`,
  download: ({ url }) => `<a id=go href="${url}" download>Go</a>`,
  ping: ({ url }) => `<a id=go href="#" ping="${url}">Go</a>`,
  prefetch: ({ url }) => `<link rel=prefetch href="${url}">`,
  speculation: ({ url }) => `<script type=speculationrules>{"prefetch": [{"urls": ["${url}"]}]}</script>`,
  preconnect: ({ url }) => `<link rel=preconnect href="${url}">`,
  webRTC: ({ stun }) => script(call(stun)),
  // Chromium stops this one by ending the page's process, which the others share. So it comes last.
  webRTCInAFrame: ({ stun }) => `<iframe srcdoc='${script(call(stun))}'></iframe>`,
};

/** Has `publish` serve each way out, visits it, and returns the outsider that each was aimed at. */
async function tryWaysOut(t, profile, publish, linger) {
  const outsiders = {};
  for (const [name, write] of Object.entries(waysOut)) {
    const outsider = (outsiders[name] = await startOutsider(t));
    const content = write(outsider);
    const page = await profile.newPage();
    await page.goto(await publish(name, content));
    if (content.includes("id=go")) await page.frames().at(-1).locator("#go").click();
    await linger(name, outsider);
  }
  return outsiders;
}

test("each way out works from an ordinary server", { timeout: 300_000 }, async (t) => {
  const publish = async (name, content) => (await startOutsider(t, content, name === "svg" ? "image/svg+xml" : "text/html")).url;
  await tryWaysOut(t, await openProfile(t), publish, (name, outsider) => eventually(`${name} gets out`, () => outsider.contacts > 0));
});

for (const [claim, count, ...flags] of [
  ["a built app cannot even connect to another site", "contacts"],
  ["nor send it a request, in a browser that lacks Connection-Allowlist", "requests", "--disable-features=ConnectionAllowlists"],
]) {
  test(claim, { timeout: 300_000 }, async (t) => {
    const host = await startProbe(t);
    const publish = async (name, content) => {
      const path = name === "svg" ? "out.svg" : `${name}.html`;
      await commit(host, name, { [path]: content });
      return `${host.url}/site/${path}`;
    };
    const outsiders = await tryWaysOut(t, await openProfile(t, ...flags), publish, () => setTimeout(500));
    assert.deepEqual(Object.keys(outsiders).filter((name) => outsiders[name][count] > 0), []);
  });
}

test("each key is one commit, in order, wherever the host is killed", async (t) => {
  const host = await startProbe(t);
  const keys = [];
  const ship = (key) => commit(host, key, { [`apps/${key}/index.html`]: key.repeat(5000), "latest.txt": key });
  for (let round = 0; round < 8; round++) {
    const killed = setTimeout(40 + 23 * round).then(() => host.kill());
    try {
      for (;;) await ship(keys[keys.push(`k${keys.length}`) - 1]);
    } catch {
      await killed;
    }
    await host.start();
    await ship(keys.at(-1)).catch((refusal) => assert.match(refusal.message, /duplicate_key/));
  }

  const git = (...args) => promisify(execFile)("git", ["-C", join(host.data, "sites", "probe.git"), ...args]);
  const log = () => git("log", "--reverse", "--format=%s %H").then(({ stdout }) => stdout.trim().split("\n"), () => []);
  await eventually("the repository has caught up", async () => (await log()).length >= keys.length);
  const told = [];
  for (const key of keys) {
    await eventually(`${key} has an outcome`, () => host.post("/outcomes", { key }));
    told.push(...(await host.post("/outcomes", { key })).map((outcome) => `${key} ${outcome.commit}`));
  }
  assert.deepEqual(await log(), told);
  assert.deepEqual(await git("fsck", "--strict", "--full"), { stdout: "", stderr: "" });
  assert.ok(keys.length > 8);
});
