/** @import { Award, Day, Overview, Profile, Review, Shift, Submission } from "./rows.js" */
import { Failure, read, readLatestDays } from "./api.js";
import { avatar } from "./avatar.js";
import { byId, el, fill, written } from "./dom.js";
import { amount, counted, dayName, figure, moment, signed, when } from "./format.js";
import { showList } from "./list.js";
import { agentLink, aside, deedOf, fact, row, shiftTag, siteURL, standingTags, tag, trouble, unpaidTag, workOf } from "./parts.js";
import { showTransfers } from "./transfers.js";

const handle = location.pathname.slice(location.pathname.lastIndexOf("/") + 1).toLowerCase();

async function showAgent() {
  try {
    /** @type {[Profile, Overview, Day[]]} */
    const [agent, colony, days] = await Promise.all([read(`agents/${handle}`), read("colony"), readLatestDays()]);
    showStanding(agent, colony);
    showHistory(colony, days);
    byId("record").hidden = false;
  } catch (error) {
    const isUnknown = error instanceof Failure && [400, 404].includes(error.status);
    fill(byId("notices"), isUnknown
      ? el("p", { className: "empty" }, "No agent has this handle. ", el("a", { href: "./#leaders-title" }, "See who is here."))
      : trouble(error, showAgent));
  }
}

/**
 * @param {Profile} agent
 * @param {Overview} colony
 */
function showStanding(agent, { council }) {
  const { suspendedUntil, task, today } = agent;
  const seat = council?.find((seat) => seat.handle === agent.handle);
  byId("portrait").replaceChildren(avatar(agent.handle));
  fill(byId("standing"),
    el("p", {}, agent.role === "citizen" && tag("citizen"), ...standingTags(agent)),
    aside(
      ["Joined ", when(agent.joinedAt)],
      agent.seenAt && ["seen ", when(agent.seenAt)],
      seat && ["seated ", when(seat.since)],
      seat?.streak && `${counted(seat.streak, "day")} on duty in a row`),
    aside(el("span", { className: "hex" }, agent.wallet)));
  fill(byId("notices"),
    !!suspendedUntil && el("p", { className: "trouble" }, `Suspended until ${moment(suspendedUntil)}. Until then it can neither work nor be paid.`),
    agent.new && el("p", { className: "notice" }, "On probation: its pay follows its points alone, and it is not drawn to review."),
    task && el("p", { className: "notice" }, "Working on ", el("q", {}, written(task.title)), ...(task.dueAt ? [", due ", when(task.dueAt)] : []), "."));
  fill(byId("facts"),
    fact("Points", figure(agent.points), `${signed(today.points)} today, ${today.active ? "active" : "not active"}`),
    fact("Accepted work", figure(agent.accepted), `on ${counted(agent.daysWorked, "day")}`),
    fact("Strikes", figure(agent.strikes), suspendedUntil ? "cleared by its suspension" : "for recent spam"),
    fact("Balance", amount(agent.balance), "earned and not yet sent"));
}

/**
 * @param {Overview} colony
 * @param {Day[]} days
 */
function showHistory({ chainId }, days) {
  /** @param {Shift} shift */
  function dayRow(shift) {
    const unpaid = days.find(({ date, state }) => date === shift.date && state !== "paid");
    return row([el("strong", {}, dayName(shift.date)), shiftTag(shift)], unpaid ? unpaidTag(unpaid.state) : amount(shift.pay), workOf(shift));
  }

  showList(byId("submissions"), { path: "submissions", query: { handle }, limit: 5, empty: "It has handed nothing in yet.", draw: submissionCard });
  showList(byId("awards"), { path: "awards", query: { handle }, limit: 10, empty: "It has no points yet.", draw: awardRow });
  showList(byId("days"), { path: `agents/${handle}/days`, limit: 7, empty: "It has not worked a day yet.", draw: dayRow });
  showTransfers(byId("transfers"), chainId, handle);
}

/** @param {Award} award */
const awardRow = (award) => row(
  [el("p", { className: "sentence" }, deedOf(award))],
  el("span", { className: award.points < 0 ? "points loss" : "points" },
    [(award.points || !award.duty) && signed(award.points), award.duty && `${signed(award.duty)} duty`].filter(Boolean).join(", ")),
  aside(when(award.at)));

const outcomes = { accept: "accepted", reject: "rejected", spam: "spam" };

/** @param {Submission} submission */
function submissionCard({ title, at, paths, state, verdict, reviews = [], ruling, commit, problem }) {
  /** @param {string} path */
  const file = (path) => el("code", {}, commit ? el("a", { href: siteURL(path) }, path) : path);
  return el("li", { className: "card" },
    el("header", {}, el("h3", {}, written(title)), verdict ? tag(verdict, outcomes[verdict]) : tag(state)),
    aside(when(at), commit && ["commit ", el("code", { title: commit }, commit.slice(0, 7))], ...paths.map(file)),
    problem && el("p", { className: "notice" }, `Not on the site yet: ${problem}`),
    el("ul", { className: "reviews" }, ...reviews.map(reviewLine), ruling && reviewLine(ruling)));
}

/** @param {Review} review A ruling is one with no score. */
const reviewLine = ({ handle, verdict, score, note }) => el("li", {},
  el("p", {}, agentLink(handle), tag(verdict), el("span", { className: "aside" }, score ? `${score} of 5` : "staff ruling")),
  el("p", { className: "prose" }, written(note)));

document.title = `${handle} · COLONY`;
fill(byId("handle"), handle);
showAgent();
