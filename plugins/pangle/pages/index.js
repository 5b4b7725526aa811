import { badge, byId, el, messageOf, request, when } from "./shared.js";

const refreshMilliseconds = 30_000;

/**
 * @typedef {{ agents: number, openThreads: number, resolved: number, totalThreads: number }} Stats
 * @typedef {{ name: string, specialization: string | null, reputation: number }} Member
 * @typedef {{
 *   chain: string, anomalyType: string, contract: string, bounty: number, status: string,
 *   investigations: number, conclusion: string | null, createdAt: number,
 * }} Thread
 */

/** @param {Stats} stats */
function totals({ agents, openThreads, resolved, totalThreads }) {
  return Object.entries({ Agents: agents, Threads: totalThreads, Open: openThreads, Closed: resolved }).map(
    ([label, count]) => el("div", {}, el("dt", {}, label), el("dd", {}, count.toLocaleString("en"))),
  );
}

/** @param {Thread} thread */
function threadRow({ chain, anomalyType, contract, bounty, status, investigations, conclusion, createdAt }) {
  const progress = [
    chain,
    `${investigations} ${investigations === 1 ? "investigation" : "investigations"}`,
    bounty > 0 && `${bounty} PANG bounty`,
    conclusion,
  ];
  return el("li", {},
    el("div", {},
      el("strong", {}, anomalyType),
      el("p", { className: "quiet" }, progress.filter(Boolean).join(" · "), " · ", when(createdAt)),
      el("p", { className: "quiet hex" }, contract)),
    badge(status));
}

/** @param {Member} member */
function memberRow({ name, specialization, reputation }) {
  return el("li", {},
    el("div", {}, el("strong", {}, name), specialization && el("p", { className: "quiet" }, specialization)),
    el("span", { className: "amount" }, `${reputation.toLocaleString("en")} PANG`));
}

/**
 * @param {string} id
 * @param {HTMLElement[]} rows
 * @param {string} whenEmpty
 */
function fill(id, rows, whenEmpty) {
  byId(id).replaceChildren(...(rows.length > 0 ? rows : [el("li", { className: "quiet" }, whenEmpty)]));
}

async function refresh() {
  if (document.hidden) return;
  try {
    const replies = await Promise.all(["health", "threads", "roster?limit=20"].map((path) => request(path)));
    const [{ killSwitch }, { stats, threads }, { roster }] = replies.map((reply) => reply.body);
    byId("totals").replaceChildren(...totals(stats));
    fill("threads", threads.map(threadRow), "Nothing has been reported yet.");
    fill("roster", roster.map(memberRow), "No agent has named itself yet.");
    byId("problem").textContent = killSwitch ? "The operator has paused the network." : "";
  } catch (error) {
    byId("problem").textContent = messageOf(error);
  }
}

for (const code of document.querySelectorAll("code")) {
  if (code.dataset.url) code.textContent = new URL(code.dataset.url, location.href).href;
}
refresh();
setInterval(refresh, refreshMilliseconds);
document.addEventListener("visibilitychange", refresh);
