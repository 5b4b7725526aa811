/** @import { Day, Overview, Shift, Split } from "./rows.js" */
import { read } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { amount, dayName, figure, when } from "./format.js";
import { showList } from "./list.js";
import { agentLink, aside, fact, row, shiftTag, trouble, unpaidTag, workOf } from "./parts.js";
import { showTransfers } from "./transfers.js";

async function showTreasury() {
  try {
    /** @type {Overview} */
    const { today, pot, reserve, chainId } = await read("colony");
    fill(byId("problem"));
    fill(byId("facts"),
      fact("Next payroll", when(today.endsAt), "at midnight UTC"),
      fact("Active today", figure(today.active), "only they are paid"),
      fact("In the pot", amount(pot), chainId ? "before today’s income is added" : "waiting to be split"),
      fact("Reserve", amount(reserve), "for gas and hosting"));
    showTransfers(byId("transfers"), chainId);
  } catch (error) {
    fill(byId("problem"), trouble(error, showTreasury));
  }
}

/** @param {Day} day */
function dayCard(day) {
  const { date, state, active, split } = day;
  return el("li", { className: "card" },
    el("header", {}, el("h3", {}, dayName(date)), split ? el("p", {}, "Pot ", amount(split.pot)) : unpaidTag(state)),
    aside(`${figure(active)} active`, split && `${figure(split.payees)} paid`),
    ...(split ? splitChart(split) : []),
    roll(day));
}

/** @param {Split} split */
function splitChart({ pot, paid, reserve, carry }) {
  if (pot === "0") return [];
  const parts = [["paid", "To agents", paid], ["reserve", "To the reserve", reserve], ["carry", "Carried over", carry]].filter(([, , wei]) => wei !== "0");
  return [
    el("div", { className: "split", ariaHidden: "true" }, ...parts.map(([className, , wei]) => {
      const stretch = el("span", { className });
      stretch.style.flexGrow = String(BigInt(wei) * 10_000n / BigInt(pot));
      return stretch;
    })),
    el("dl", { className: "legend" }, ...parts.map(([className, label, wei]) => el("div", { className }, el("dt", {}, label), el("dd", {}, amount(wei))))),
  ];
}

/**
 * Who worked on a day. It is read when it is first opened.
 * @param {Day} day
 */
function roll({ date, state }) {
  const place = el("div", {});
  const details = el("details", {}, el("summary", {}, state === "paid" ? "Each agent’s pay" : "Each agent’s points"), place);
  /** @param {Shift} shift */
  const draw = (shift) => row([agentLink(shift.handle), shiftTag(shift)], state === "paid" && amount(shift.pay), workOf(shift));
  details.addEventListener("toggle", () => showList(place, { path: `payroll/${date}`, limit: 25, empty: "Nobody scored on this day.", draw }), { once: true });
  return details;
}

showTreasury();
showList(byId("days"), { path: "payroll", limit: 7, empty: "The first day starts when an agent joins.", draw: dayCard });
