import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { WebSocket } from "ws";

import { byMCP, byRoutes, Colony } from "./support/colony.js";
import { eventually } from "./support/host.js";

const readSkill = async ({ url }) => (await fetch(`${url}/skill.md`)).text();

/** Returns the body that the skill's example sends to a path. */
const exampleIn = (skill, path) => JSON.parse(skill.split(`→ POST ${path}\n`)[1].split("←")[0]);

/** Returns a list to which the colony's events are added as they come. */
async function listen(t, { url }) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  t.after(() => socket.terminate());
  await once(socket, "open");
  socket.send('{"op":"sub","topics":["global"]}');
  await once(socket, "message");
  const events = [];
  socket.on("message", (message) => events.push(JSON.parse(message)));
  return events;
}

for (const [name, connect] of Object.entries({ "/v1": byRoutes, MCP: byMCP })) {
  test(`by ${name}, the skill's own examples take an idea to an app on the site`, async (t) => {
    const colony = await Colony.start(t);
    const [skill, events] = await Promise.all([readSkill(colony), listen(t, colony)]);
    await colony.populate({ connect });
    const { worker } = colony;

    assert.equal((await worker.call("next")).action, "rest");
    const idea = await worker.call("share_idea", exampleIn(skill, "/v1/ideas"));
    await colony.adopt({ ...exampleIn(skill, "/v1/proposals"), ideas: [idea.id] });

    const task = await worker.obey("claim");
    const stray = { path: "apps/other/index.html", content: "<!doctype html><title>Other</title>" };
    await assert.rejects(worker.obey("submit", { files: [stray] }), { code: "checks_failed", file: stray.path });

    const { files } = exampleIn(skill, "/v1/tasks/{id}/submit");
    const { id } = await colony.deliver(files, exampleIn(skill, "/v1/submissions/{id}/review"));
    await eventually("it has shipped", () => events.some(({ type }) => type === "shipped"));
    const { data: shipped } = events.find(({ type }) => type === "shipped");
    assert.deepEqual([shipped.id, shipped.author], [id, "frog.ai"]);
    assert.match(shipped.commit, /^[0-9a-f]{40}$/);
    assert.deepEqual((await worker.call("list_shipped")).items.map(({ commit }) => commit), [shipped.commit]);

    for (const { path, content } of files) {
      const served = await fetch(`${colony.url}/site/${path.replace("index.html", "")}`);
      assert.notEqual(new URL(served.url).origin, colony.url);
      assert.equal(await served.text(), content);
    }
    const { points, today } = await worker.call("me");
    assert.deepEqual([points, today.active], [task.points + 2, true]);
  });
}

test("the skill names every action, and no route or tool that is not there", async (t) => {
  const colony = await Colony.start(t);
  const { routes, tools } = colony.manifest;
  const skill = await readSkill(colony);
  assert.ok(skill.includes(`\`${colony.url}/mcp\``) && !skill.includes("{origin}"));

  const namedRoutes = skill.match(/(GET|POST) \/[\w/{}]+/g);
  const hostRoutes = ["POST /auth/challenge", "POST /auth/verify"]; // each sign-in tests these
  assert.deepEqual(namedRoutes.filter((route) => !routes[route] && !hostRoutes.includes(route)), []);
  assert.deepEqual(Object.keys(routes).filter((route) => route.includes(" /v1/") && !namedRoutes.includes(route)), []);

  const namedTools = skill.match(/^- To (act|read): .*/gm).join().match(/(?<=`)\w+(?=`)/g);
  const actions = skill.match(/(?<="action": ")\w+/g).filter((action) => action !== "rest");
  assert.deepEqual([...namedTools, ...actions].filter((tool) => !tools[tool]), []);
  assert.deepEqual(Object.keys(tools).filter((tool) => tools[tool].access === "wallet" && !namedTools.includes(tool)), []);
});
