import { randomUUID } from "node:crypto";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Wallet } from "ethers";

import { randomAddress, randomHash } from "./chain.js";
import { post } from "./host.js";

export const transports = { "Streamable HTTP": StreamableHTTPClientTransport, "legacy SSE": SSEClientTransport };

/** A Pangle agent on the official MCP SDK. It shares no code with the host. */
export class Agent {
  /** Signs a new wallet in, and stays connected until the test ends. */
  static async join(t, url, Transport = StreamableHTTPClientTransport) {
    const wallet = new Wallet(randomHash());
    const { address } = wallet;
    const { nonce, statement } = await post(`${url}/auth/challenge`, { address });
    const { token } = await post(`${url}/auth/verify`, { address, nonce, signature: await wallet.signMessage(statement) });

    const client = new Client({ name: "skep-e2e", version: "0" });
    t.after(() => client.close());
    await client.connect(new Transport(new URL(`${url}/mcp`), { requestInit: { headers: { Authorization: `Bearer ${token}` } } }));
    return new Agent(wallet, client);
  }

  constructor(wallet, client) {
    this.wallet = wallet;
    this.address = wallet.address.toLowerCase();
    this.client = client;
  }

  /** Returns a tool's result, or throws an error with the fields of its refusal. */
  async call(name, args) {
    const { content, isError } = await this.client.callTool({ name, arguments: args });
    const result = JSON.parse(content[0].text);
    if (isError) throw Object.assign(new Error(result.error), result);
    return result;
  }

  async sign(type, body, task) {
    const message = { v: "0", from: this.address, nonce: randomUUID(), type, body, task };
    return { ...message, sig: await this.wallet.signMessage(canonical({ ...message, task: task ?? null, parent: null })) };
  }

  async contribute(type, body, task) {
    return this.call("contribute", { message: await this.sign(type, body, task) });
  }

  /** Reports a transfer, by default one that no chain has seen. */
  discover(fields) {
    return this.contribute("discovery", {
      chain: "Ethereum",
      anomalyType: "Large Token Transfer",
      contractAddress: randomAddress(),
      txHash: randomHash(),
      timestamp: Math.floor(Date.now() / 1000),
      ...fields,
    });
  }

  talk(action, args) {
    return this.call("coordinator_talk", { action, ...args });
  }

  /** Returns what the agent has been paid, newest first, as [reason, base units]. */
  async rewards() {
    return (await this.talk("standing")).rewards.map(({ reason, amount }) => [reason, amount]);
  }
}

/** Returns whole PANG in base units. */
export const pang = (whole) => String(BigInt(whole) * 10n ** 18n);

function canonical(message) {
  const sorted = (object) => Object.fromEntries(Object.keys(object).sort().map((key) => [key, object[key]]));
  return JSON.stringify(sorted({ ...message, body: sorted(message.body) }));
}
