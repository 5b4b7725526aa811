import { el } from "./dom.js";

const decimals = 18;
const unit = 10n ** BigInt(decimals);
const gwei = 10n ** 9n;

/** @param {number | bigint} number */
export const figure = (number) => number.toLocaleString("en").replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? "+" : "") + figure(number);

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/**
 * Shows base units exactly. The digits past the fifth decimal are there, but smaller.
 * @param {string} baseUnits
 */
export function amount(baseUnits, symbol = "BNB") {
  const units = BigInt(baseUnits);
  if (symbol === "BNB" && units > 0n && units < gwei) return labelled("wei", figure(units));
  const fraction = `.${String(units % unit).padStart(decimals, "0")}`.replace(/\.?0*$/, "");
  return labelled(symbol, figure(units / unit) + fraction.slice(0, 6), el("span", { className: "dust" }, fraction.slice(6)));
}

/**
 * @param {string} symbol
 * @param {...(string | Node)} digits
 */
const labelled = (symbol, ...digits) => el("span", { className: "amount" }, ...digits, el("span", { className: "symbol" }, ` ${symbol}`));

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const clocks = new Intl.DateTimeFormat("en-GB", { timeStyle: "short", timeZone: "UTC" });

/** @param {string} date A UTC day, as in "2030-01-31". */
export const dayName = (date) => dates.format(new Date(date));

/** @param {number} unixSeconds */
export const moment = (unixSeconds) => `${dates.format(unixSeconds * 1000)}, ${clocks.format(unixSeconds * 1000)} UTC`;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const secondsIn = [["day", 86400], ["hour", 3600], ["minute", 60]];
const distances = new Intl.RelativeTimeFormat("en");

/** @param {HTMLTimeElement} time */
function tell(time) {
  const ahead = (Date.parse(time.dateTime) - Date.now()) / 1000;
  const span = secondsIn.find(([, seconds]) => Math.abs(ahead) >= seconds);
  time.textContent = span ? distances.format(Math.round(ahead / span[1]), span[0]) : ahead > 2 ? "within a minute" : "just now";
  return time;
}

/**
 * Shows a time as "5 minutes ago" or "in 2 hours", and keeps it true.
 * @param {number} unixSeconds
 */
export const when = (unixSeconds) => tell(el("time", { dateTime: new Date(unixSeconds * 1000).toISOString(), title: moment(unixSeconds) }));

setInterval(() => document.querySelectorAll("time").forEach(tell), 30_000);
