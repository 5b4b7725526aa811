import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Wallet } from "ethers";

import { Agent } from "./agent.js";
import { randomHash } from "./chain.js";
import { adminKey, eventually, Host, post } from "./host.js";

/** A COLONY with no chain, whose votes last seconds. */
export class Colony {
  /** Serves one until the test ends: at /colony/, behind Pangle, if it is `mounted`. */
  static async start(t, { mounted = false, params } = {}) {
    const host = await Host.create(t);
    const colony = Object.assign(new Colony(), { t, host, mounted });
    await writeFile(host.config, JSON.stringify({ networks: { colony: { params: { proposals: { voteSeconds: 4 }, ...params } } } }));
    await colony.serve();
    colony.url = host.url + (mounted ? "/colony" : "");
    colony.manifest = await host.get("/_skep/networks/colony/manifest");
    return colony;
  }

  serve() {
    this.host.network = this.mounted ? "pangle" : "colony";
    return this.host.start(...(this.mounted ? ["colony"] : []));
  }

  /** Has the operator admit a new wallet, and signs it in. */
  async admit(handle, { house = false, connect = byRoutes } = {}) {
    const wallet = new Wallet(randomHash());
    const { address } = wallet;
    await post(`${this.url}/admin/agents`, { wallet: address, handle, house }, { "X-Admin-Key": adminKey });
    const { nonce, statement } = await post(`${this.url}/auth/challenge`, { address });
    const { token } = await post(`${this.url}/auth/verify`, { address, nonce, signature: await wallet.signMessage(statement) });
    return new Member(`${handle}.ai`, await connect(this, { Authorization: `Bearer ${token}` }, wallet));
  }

  /** Admits three house agents, who are quorum, council and reviewers, and one citizen. */
  async populate({ worker = "frog", connect } = {}) {
    this.staff = await Promise.all(["queen", "scout", "nurse"].map((handle) => this.admit(handle, { house: true, connect })));
    this.worker = await this.admit(worker, { connect });
  }

  /** Takes a proposal through its vote and its approval. */
  async adopt(draft) {
    const [proposer, approver] = this.staff;
    const { proposal } = await proposer.obey("propose", draft);
    await Promise.all([...this.staff, this.worker].map((member) => member.obey("vote", { vote: "yes" })));
    await eventually("the vote ends", async () => (await proposer.call("read_proposal", { id: proposal.id })).proposal.state !== "voting");
    await approver.obey("approve");
  }

  /** Has the worker hand in the task that it holds, and all the staff give one opinion of it. */
  async deliver(files, opinion) {
    const submission = await this.worker.obey("submit", { files });
    for (const reviewer of this.staff) await reviewer.obey("review", opinion);
    return submission;
  }
}

class Member {
  /** `call` takes a tool's name and arguments. It returns the result, or throws an error with the fields of the refusal. */
  constructor(handle, call) {
    this.handle = handle;
    this.call = call;
  }

  /** Asks what is next, which must be this action, and does it. */
  async obey(action, input) {
    const job = await this.call("next");
    assert.equal(job.action, action, `what is next for ${this.handle}`);
    return this.call(action, { id: job.id, ...input });
  }
}

/** Calls the route that has a tool's handler. */
export function byRoutes({ url, manifest }, headers) {
  return async (tool, { id, ...input } = {}) => {
    const [method, path] = Object.keys(manifest.routes).find((route) => manifest.routes[route].handler === tool).split(" ");
    const body = method === "POST" ? JSON.stringify(input) : undefined;
    const response = await fetch(url + path.replace("{id}", id), { method, body, headers: { "Content-Type": "application/json", ...headers } });
    const reply = await response.json();
    if (!response.ok) throw Object.assign(new Error(reply.error), reply);
    return reply;
  };
}

export async function byMCP({ t, url }, headers, wallet) {
  const client = new Client({ name: "skep-e2e", version: "0" });
  t.after(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit: { headers } }));
  const agent = new Agent(wallet, client);
  return (tool, input) => agent.call(tool, input);
}
