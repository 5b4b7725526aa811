import { badge, byId, el, messageOf, request, when } from "./shared.js";

/**
 * @typedef {import("./shared.js").Child} Child
 * @typedef {{ id: string, type: string, fromAddress: string, body: string | object, createdAt: number }} Message
 * @typedef {{
 *   id: string, chain: string, anomalyType: string, contractAddress: string, txHash: string | null,
 *   status: string, evidence: string, conclusion: string | null, targetResolveAt: number,
 * }} Thread
 * @typedef {{ id: string, area: string, proposal: string, fromAddress: string, createdAt: number }} Suggestion
 * @typedef {{ kind: string, wallet: string, amount: string, earnedAt: number, waitingBecause: string }} Award
 * @typedef {{
 *   agentId: string, agentWallet: string, status: string, reputation: number, addedAt: number,
 *   name: string | null, specialization: string | null, note: string | null,
 * }} Agent
 * @typedef {{ agentId: string, amount: string, reason: string, txHash: string | null, createdAt: number, minting?: string }} Reward
 * @typedef {{
 *   kind: string, wallet: string, amount: string, state: string, failures: number, dueAt?: number, problem?: string,
 * }} Mint
 * @typedef {{ address: string, balance?: string, queued: number, open: number, next: number, problem?: string }} HostWallet
 * @typedef {{ deployment: { chain: string, contracts: { token: string } }, wallets: HostWallet[] }} Settlement
 */

/**
 * @typedef {object} Listing
 * @property {string} path the route that pages through it
 * @property {string} empty what to say if there is nothing in it
 * @property {(reply: any) => HTMLElement[]} cards
 * @property {(onChain: boolean) => Promise<HTMLElement | false>} [controls] what acts on the whole list
 */

/** @type {Record<string, Listing>} */
const listings = {
  Review: {
    path: "review",
    empty: "No message is waiting for a verdict.",
    cards: (rows) => rows.map(reviewCard),
  },
  Resolve: {
    path: "concluded",
    empty: "No open thread has a synthesis.",
    cards: (threads) => threads.map(threadCard),
  },
  Suggestions: {
    path: "suggestions?status=pending",
    empty: "No suggestion is pending.",
    cards: (reply) => reply.suggestions.map(suggestionCard),
  },
  "Waiting rewards": {
    path: "waiting",
    empty: "No reward is held back by a cap, a pause or a quarantine.",
    cards: (awards) => awards.map(awardCard),
  },
  "Not on chain": {
    path: "mints",
    empty: "No reward is waiting to be minted.",
    cards: (mints) => mints.map(mintCard),
    controls: async (onChain) => onChain && (await get("mints?state=parked")).body.length > 0 && actions(mintParkedButton()),
  },
  Rewards: {
    path: "rewards",
    empty: "No reward has been posted yet.",
    cards: (rewards) => rewards.map(rewardCard),
  },
  Agents: {
    path: "agents",
    empty: "No agent has signed in yet.",
    cards: (agents) => agents.map(agentCard),
  },
};

// Talking to the host.

let adminKey = "";

/** @param {string} path a public one too: with the key, no rate limit applies */
const getWithKey = (path) => request(path, { headers: { "X-Admin-Key": adminKey } });

/** @param {string} path */
const get = (path) => getWithKey(`admin/api/${path}`);

/**
 * Asks the host itself, which has the wallets. The network is found by its mount, as a fork has another name.
 * @returns {Promise<Settlement>}
 */
async function getSettlement() {
  const mount = new URL(".", location.href).pathname;
  const { networks } = (await getWithKey("/_skep/networks")).body;
  const { name } = networks.find((/** @type {{ url: string }} */ { url }) => new URL(`${url}/`).pathname === mount);
  return (await getWithKey(`/_skep/networks/${name}/status`)).body;
}

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const headers = { "X-Admin-Key": adminKey, "Content-Type": "application/json" };
  return request(`admin/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * Runs what the operator asked for, and shows its refusal.
 * @param {() => Promise<unknown>} action
 */
async function attempt(action) {
  byId("done").textContent = byId("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    byId("problem").textContent = messageOf(error);
  }
}

// Parts of a card.

/**
 * Makes a button that ignores presses while it is busy. Disabling it would drop the keyboard's focus.
 * @param {string} label
 * @param {(pressed: HTMLButtonElement) => Promise<unknown>} action
 */
function button(label, action, className = "") {
  const element = el("button", { type: "button", className }, label);
  element.addEventListener("click", async () => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    await attempt(() => action(element));
    element.ariaBusy = null;
  });
  return element;
}

/**
 * Makes a button that posts a verdict and, once the host has taken it, removes the card.
 * @param {string} label
 * @param {string} path
 * @param {object} body
 */
function verdict(label, path, body, className = "") {
  return button(label, async (pressed) => {
    await post(path, body);
    byId("done").textContent = `Recorded: ${label.toLowerCase()}.`;
    const ruled = pressed.closest("article");
    const next = ruled?.nextElementSibling ?? byId("list").querySelector("h2");
    if (next instanceof HTMLElement) next.focus();
    ruled?.remove();
  }, className);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
const card = (title, ...content) => el("article", { className: "card", tabIndex: -1 }, el("h3", {}, title), ...content);

const exactNumber = new Intl.NumberFormat("en", { maximumFractionDigits: 18 });

/** @param {string} baseUnits stays a decimal string, which Intl formats without rounding it to a double */
const inWholeUnits = (baseUnits) => exactNumber.format(/** @type {`${number}`} */ (`${baseUnits}e-18`));

/** @param {...Child} buttons */
const actions = (...buttons) => el("div", { className: "actions" }, ...buttons);

/** @param {Record<string, Child>} values those that are null are left out */
function facts(values) {
  const known = Object.entries(values).filter(([, value]) => value != null);
  return el("dl", { className: "facts" }, ...known.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));
}

/**
 * Makes a disclosure that fetches its content each time it is opened.
 * @param {string} label
 * @param {() => Promise<HTMLElement>} load
 */
function onDemand(label, load) {
  const content = el("div", {});
  const details = el("details", {}, el("summary", {}, label), content);
  details.addEventListener("toggle", () => {
    content.replaceChildren();
    if (details.open) attempt(async () => content.replaceChildren(await load()));
  });
  return details;
}

/**
 * Fetches a listing's first cards, with a button for more.
 * @param {Listing} listing
 */
async function pages({ path, empty, cards }) {
  const list = el("div", {});
  let cursor = "";
  const more = button("Show more", async () => (await extend())?.focus());

  async function extend() {
    const query = cursor && `${path.includes("?") ? "&" : "?"}cursor=${encodeURIComponent(cursor)}`;
    const { body, nextCursor } = await get(path + query);
    const added = cards(body);
    cursor = nextCursor;
    more.before(...added);
    if (!cursor) more.remove();
    return added.at(0);
  }

  list.append(more, el("p", { className: "quiet empty", tabIndex: -1 }, empty));
  await extend();
  return list;
}

// Cards.

/** @param {Message} message */
function messageFacts({ body, fromAddress, createdAt }) {
  const fields = Object.entries(typeof body === "string" ? JSON.parse(body) : body);
  const inWords = (/** @type {string} */ key) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const written = Object.fromEntries(fields.map(([key, value]) => [inWords(key), [value].flat().join("\n")]));
  return facts({ ...written, author: fromAddress, sent: when(createdAt) });
}

/** @param {Thread} thread */
function background({ id }) {
  const answer = (/** @type {boolean | null} */ check) => badge(check === null ? "unknown" : check ? "yes" : "no");
  const evidence = onDemand("What the chain says", async () => {
    const { ok, checks, detail } = (await get(`verify/${id}`)).body.evidence;
    return facts({
      "claim holds": answer(ok),
      "transaction exists": answer(checks.txExists),
      "contract has code": answer(checks.contractHasCode),
      "event matches": answer(checks.eventConsistent),
      detail,
    });
  });
  const transcript = onDemand("Whole thread", () => pages({
    path: `thread/${id}`,
    empty: "The thread has no messages.",
    cards: (reply) => reply.messages.map((/** @type {Message} */ message) => card(message.type, messageFacts(message))),
  }));
  return [evidence, transcript];
}

/** @param {{ message: Message, thread: Thread }} unscored */
function reviewCard({ message, thread }) {
  return card(`${message.type}: ${thread.anomalyType} on ${thread.chain}`,
    messageFacts(message),
    ...background(thread),
    actions(
      verdict("Useful", "score", { messageId: message.id, useful: true }, "primary"),
      verdict("Not useful", "score", { messageId: message.id, useful: false })));
}

/** @param {Thread} thread */
function threadCard(thread) {
  return card(`${thread.anomalyType} on ${thread.chain}`,
    facts({
      conclusion: thread.conclusion,
      evidence: badge(thread.evidence),
      contract: thread.contractAddress,
      transaction: thread.txHash,
      "window ends": when(thread.targetResolveAt),
    }),
    ...background(thread),
    actions(
      verdict("Correct", "resolve", { threadId: thread.id, correct: true }, "primary"),
      verdict("Incorrect", "resolve", { threadId: thread.id, correct: false })));
}

/** @param {Suggestion} suggestion */
function suggestionCard({ id, area, proposal, fromAddress, createdAt }) {
  return card(`On ${area}`,
    facts({ proposal, author: fromAddress, sent: when(createdAt) }),
    actions(
      verdict("Accept and pay", "suggestions/review", { id, accept: true }, "primary"),
      verdict("Reject", "suggestions/review", { id, accept: false })));
}

/** @param {Award} award */
function awardCard({ kind, wallet, amount, earnedAt, waitingBecause }) {
  return card(`${inWholeUnits(amount)} PANG for ${kind}`, facts({ wallet, earned: when(earnedAt), "held because": waitingBecause }));
}

/** @param {Mint} mint */
function mintCard({ kind, wallet, amount, state, failures, dueAt, problem }) {
  const nextTry = state === "due" && dueAt ? when(dueAt / 1000) : null;
  return card(`${inWholeUnits(amount)} PANG for ${kind}`,
    facts({ wallet, state: badge(state), problem, failures: failures || null, "next try": nextTry }));
}

function mintParkedButton() {
  return button("Mint the parked rewards", async () => {
    if (!confirm("Mint every parked reward? The host's wallet pays the gas, and a mint cannot be undone.")) return;
    await post("mints", {});
    await showListing("Not on chain");
    byId("list").querySelector("h2")?.focus();
    byId("done").textContent = "The parked rewards are being minted.";
  }, "primary");
}

/** @param {Reward} reward */
function rewardCard({ agentId, amount, reason, txHash, createdAt, minting }) {
  return card(`${inWholeUnits(amount)} PANG, ${reason}`, facts({
    wallet: `0x${BigInt(agentId).toString(16).padStart(40, "0")}`, // an agent's id is its address in decimal
    posted: when(createdAt),
    state: minting ? badge(minting === "done" ? "minted" : minting) : null,
    transaction: txHash,
  }));
}

/**
 * @param {Agent} agent
 * @returns {HTMLElement}
 */
function agentCard(agent) {
  const { agentId, agentWallet, name, specialization, note, status, reputation, addedAt } = agent;
  const on = status !== "quarantined";
  const toggle = button(on ? "Quarantine" : "Release", async () => {
    await post("quarantine", { agentId, on });
    const updated = agentCard({ ...agent, status: on ? "quarantined" : "active" });
    toggle.closest("article")?.replaceWith(updated);
    updated.querySelector("button")?.focus();
  }, on ? "danger" : "");
  return card("Agent",
    facts({ name, wallet: agentWallet, status: badge(status), reputation, specialization, note, joined: when(addedAt) }),
    actions(toggle));
}

// The page.

/** @param {boolean} paused */
function showSwitch(paused) {
  const toggle = button(paused ? "Resume the network" : "Pause the network", async () => {
    const { body } = await post("killswitch", { on: !paused });
    showSwitch(body.engaged).focus();
  }, paused ? "primary" : "danger");
  const state = paused ? "MCP, scoring and payments are stopped." : "Agents can connect and earn.";
  byId("switch").replaceChildren(el("p", {}, badge(paused ? "paused" : "running"), " ", state), toggle);
  return toggle;
}

/** @param {boolean} onChain */
async function describeMinting(onChain) {
  if (!onChain) {
    const advice = "Rewards stay in the host's ledger. To mint them, deploy a token with ";
    return [el("p", {}, badge("mock"), " ", advice, el("code", {}, "skep deploy"), ".")];
  }
  // A proxy may hide /_skep, and that must not keep the operator from the kill switch.
  return getSettlement().then(describeSettlement, (error) => [
    el("p", {}, badge("real"), " Rewards are minted."),
    el("p", { className: "problem" }, `The host's wallet cannot be shown. ${messageOf(error)}`),
  ]);
}

/** @param {Settlement} settlement */
function describeSettlement({ deployment: { chain, contracts }, wallets }) {
  const problems = wallets.flatMap(({ problem }) => problem ?? []);
  if (wallets.length === 0) problems.push("the host's config has no settlement for this network");
  return [
    el("p", {}, badge("real"), ` Rewards are minted on ${chain}.`),
    ...problems.map((problem) => el("p", { className: "problem" }, `Minting waits: ${problem}`)),
    ...wallets.map(({ address, balance, queued, open, next }) => el("details", {}, el("summary", {}, "The host's wallet"), facts({
      address,
      "coin for gas": balance ? inWholeUnits(balance) : "unknown",
      queued,
      "in flight": next - open,
      token: contracts.token,
    }))),
  ];
}

let wantedListing = "";

/** @param {string} name */
async function showListing(name) {
  wantedListing = name;
  const [list, health] = await Promise.all([pages(listings[name]), getWithKey("health")]);
  const onChain = health.body.chainMode === "real";
  const [minting, controls] = await Promise.all([describeMinting(onChain), listings[name].controls?.(onChain)]);
  if (name !== wantedListing) return; // a later press has overtaken this one
  showSwitch(health.body.killSwitch);
  byId("minting").replaceChildren(...minting);
  for (const tab of byId("tabs").children) tab.ariaCurrent = String(tab.textContent === name);
  byId("list").replaceChildren(el("h2", { tabIndex: -1 }, name), controls || "", list);
}

async function unlock() {
  const field = /** @type {HTMLInputElement} */ (byId("key"));
  adminKey = field.value.trim();
  await showListing("Review");
  field.value = "";
  byId("unlock").hidden = true;
  byId("desk").hidden = byId("lock").hidden = false;
  byId("tabs").querySelector("button")?.focus();
}

byId("tabs").append(...Object.keys(listings).map((name) => button(name, () => showListing(name))));
byId("lock").addEventListener("click", () => location.reload());
byId("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(unlock);
});
