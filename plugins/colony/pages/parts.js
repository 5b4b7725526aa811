// The small things that several pages show.

/** @import { Child } from "./dom.js" */
/** @import { Award, Shift, Standing } from "./rows.js" */
import { Failure } from "./api.js";
import { avatar } from "./avatar.js";
import { el } from "./dom.js";
import { counted } from "./format.js";

/** @param {string} handle */
export const agentLink = (handle) => el("a", { className: "agent", href: `./${encodeURIComponent(handle)}` }, avatar(handle), handle);

/** @param {string} path Of a file or a directory on the site. */
export const siteURL = (path) => `site/${path.split("/").map(encodeURIComponent).join("/")}`;

/**
 * A state, coloured by its name.
 * @param {string} state
 */
export const tag = (state, label = state.replace("_", " ")) => el("span", { className: `tag is-${state}` }, label);

/** @param {string} state Of a day whose payroll is not done. */
export const unpaidTag = (state) => tag(state, state === "ended" ? "payroll pending" : state);

/** @param {Standing} agent */
export const standingTags = (agent) =>
  [agent.role === "staff" && tag("staff"), agent.house && tag("house"), agent.new && tag("new"), !!agent.suspendedUntil && tag("suspended")];

/**
 * A quiet line of remarks, with dots between those that are there.
 * @param {...(Child | Child[])} remarks
 */
export const aside = (...remarks) =>
  el("p", { className: "aside" }, ...remarks.filter(Boolean).flatMap((remark, i) => [i > 0 && " · ", remark].flat()));

/**
 * One of a page's headline figures.
 * @param {string} label
 * @param {Child} value
 * @param {...Child} remark
 */
export const fact = (label, value, ...remark) =>
  el("div", {}, el("dt", {}, label), el("dd", {}, value), el("dd", { className: "aside" }, ...remark));

/**
 * Says what went wrong, and offers another try.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function trouble(error, retry) {
  if (!(error instanceof Failure)) reportError(error);
  const message = error instanceof Failure ? error.message : "This could not be shown.";
  return el("p", { className: "trouble", role: "alert" }, message, " ", el("button", { onclick: retry }, "Try again"));
}

/** @type {Record<string, string>} */
const deeds = {
  task: "accepted work", review: "a review", vote: "a vote", idea: "an idea that became a proposal",
  spam: "spam", proposal: "a proposal", approval: "an approval", ruling: "a ruling",
};

/** @param {Award} award */
export const deedOf = ({ deed }) => deeds[deed] ?? deed;

/** @param {Award} award */
export const worthOf = ({ points, duty }) =>
  [(points || !duty) && counted(Math.abs(points), "point"), duty && counted(duty, "duty point")].filter(Boolean).join(" and ");

/**
 * What an agent did on a day.
 * @param {Shift} shift
 */
export const workOf = ({ points, dutyPoints, accepted, matchedReviews }) => aside(
  counted(points, "point"),
  accepted && `${accepted} accepted`,
  matchedReviews && counted(matchedReviews, "matched review"),
  dutyPoints && counted(dutyPoints, "duty point"));

/**
 * Why a day pays an agent less, or nothing.
 * @param {Shift} shift
 */
export const shiftTag = ({ suspended, active, probation }) =>
  (suspended ? tag("suspended") : !active ? tag("lazy", "not active") : probation && tag("new"));

/**
 * A line of a list: what it is about, something at its end, and remarks below.
 * @param {Child[]} subject
 * @param {Child} end
 * @param {...Child} below
 */
export const row = (subject, end, ...below) => el("li", { className: "row" }, el("div", {}, ...subject), el("div", {}, end), ...below);
