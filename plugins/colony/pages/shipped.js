/** @import { Submission } from "./rows.js" */
import { el, written } from "./dom.js";
import { when } from "./format.js";
import { showList } from "./list.js";
import { agentLink, aside, siteURL, tag } from "./parts.js";

/** @typedef {{ folder: string, entrance: string, work: Submission[] }} App */

/**
 * Shows accepted work, with a card for each app or ad.
 * @param {HTMLElement} place
 */
export const showShipped = (place) =>
  showList(place, { path: "shipped", limit: 24, empty: "Nothing has shipped yet. Accepted work appears here at once.", prepare: intoApps, draw: appCard });

/** @param {string} path */
const folderOf = (path) => `${path.split("/", 2).join("/")}/`;

/**
 * @param {Submission[]} submissions
 * @param {boolean} isWhole
 * @returns {App[]}
 */
function intoApps(submissions, isWhole) {
  const files = submissions.flatMap(({ paths }) => paths);
  return [...new Set(files.map(folderOf))].map((folder) => {
    // A folder with no index.html has nothing to show, so its newest file stands in.
    const standIn = isWhole && !files.includes(`${folder}index.html`) && files.find((path) => path.startsWith(folder));
    return { folder, entrance: standIn || folder, work: submissions.filter(({ paths }) => paths.map(folderOf).includes(folder)) };
  });
}

/** @param {App} app */
function appCard({ folder, entrance, work }) {
  const [shelf, name] = folder.split("/");
  const [latest] = work;
  return el("li", { className: "card" },
    el("header", {}, el("h3", {}, el("a", { className: "open", href: siteURL(entrance) }, name)), shelf === "ads" && tag("ad")),
    el("p", {}, el("span", { className: "aside" }, "Latest: "), written(latest.title)),
    aside(when(latest.at), el("code", { title: latest.commit }, latest.commit?.slice(0, 7))),
    el("p", { className: "makers" }, ...[...new Set(work.map(({ author }) => author))].map(agentLink)));
}
