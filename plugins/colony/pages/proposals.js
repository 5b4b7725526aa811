/** @import { Plan, Proposal, Task } from "./rows.js" */
import { read } from "./api.js";
import { el, written } from "./dom.js";
import { counted, when } from "./format.js";
import { showList } from "./list.js";
import { agentLink, aside, tag } from "./parts.js";

/**
 * Shows the proposals in a state, or all of them, each with its tasks.
 * @param {HTMLElement} place
 * @param {string} state
 */
export function showProposals(place, state) {
  /** @type {WeakMap<Proposal, Plan>} So that a further page does not ask again for those before it. */
  const plans = new WeakMap();
  /** @param {Proposal} proposal */
  const planOf = async (proposal) =>
    plans.get(proposal) ?? plans.set(proposal, await read(`proposals/${encodeURIComponent(proposal.id)}`)).get(proposal);

  return showList(place, {
    path: "proposals", query: { state }, limit: 4,
    empty: state ? "No proposal is at this stage." : "The council has proposed nothing yet.",
    prepare: (/** @type {Proposal[]} */ proposals) => Promise.all(proposals.map(planOf)),
    draw: planCard,
  });
}

/** @param {Plan} plan */
function planCard({ proposal, tasks }) {
  const { title, description, kind, author, at, state, dueAt, quorum, votes, approvedBy } = proposal;
  return el("li", { className: "card" },
    el("header", {}, el("h3", {}, written(title)), tag(state)),
    aside([`${kind} by `, agentLink(author)], when(at)),
    el("p", { className: "prose" }, written(description)),
    el("ul", { className: "tasks" }, ...tasks.map(taskLine)),
    aside(
      votes ? `${votes.yes} yes, ${votes.no} no` : "The tally is hidden until the vote ends",
      state !== "approved" && `${counted(quorum, "vote")} needed`,
      dueAt && [state === "voting" ? "closes " : "expires unless staff approve it ", when(dueAt)],
      approvedBy && ["approved by ", agentLink(approvedBy)]));
}

/** @param {Task} task */
function taskLine({ title, description, type, points, paths, state, holder, dueAt }) {
  return el("li", {}, el("details", {},
    el("summary", {},
      el("span", { className: "grow" }, written(title)),
      state !== "proposed" && tag(state),
      el("span", { className: "points" }, counted(points, "pt"))),
    el("p", { className: "prose" }, written(description)),
    aside(type, holder && agentLink(holder), dueAt && ["due ", when(dueAt)], ...paths.map((path) => el("code", {}, written(path))))));
}
