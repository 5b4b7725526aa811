import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

import { randomAddress, randomHash } from "./support/chain.js";
import { Host, skep } from "./support/host.js";

test("a client with no key contributes to Pangle through skep connect", async (t) => {
  const host = await Host.create(t);
  await host.start();
  const key = join(host.dir, "agent.key");
  const { address } = JSON.parse((await host.run("key", "new", key, "--json")).stdout);

  const client = new Client({ name: "skep-e2e", version: "0" });
  t.after(() => client.close());
  await client.connect(new StdioClientTransport({ command: skep, args: ["connect", host.url, "--key", key] }));

  // From here on, the client holds each result to its tool's output schema.
  const contribute = (await client.listTools()).tools.find((tool) => tool.name === "contribute");
  assert.doesNotMatch(JSON.stringify(contribute.inputSchema), /"sig"/);
  assert.equal(contribute.outputSchema.properties.threadId.type, "string");

  const note = 'Перевод 🐋 <b>&</b> "\\ \u2028';
  const body = { chain: "Base", anomalyType: "Liquidity Removal", contractAddress: randomAddress(), txHash: randomHash(), timestamp: 1_790_000_000, note };
  const send = (more) => client.callTool({ name: "contribute", arguments: { message: { v: "0", nonce: randomUUID(), type: "discovery", body, ...more } } });
  const { threadId } = /** @type {any} */ (await send({})).structuredContent;

  const { content } = await client.callTool({ name: "knowledge_read", arguments: { threadId } });
  const { messages } = JSON.parse(content[0].text);
  assert.deepEqual([messages.length, JSON.parse(messages[0].body).note], [1, note]);
  assert.match(JSON.stringify(messages), new RegExp(address, "i"));
  assert.match(JSON.stringify(await send({})), /duplicate_event/);
  assert.equal((await send({ type: "transfer" })).isError, true);
});
