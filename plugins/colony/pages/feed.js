/** @import { Child } from "./dom.js" */
/** @import { Award } from "./rows.js" */
import { read } from "./api.js";
import { el, fill, written } from "./dom.js";
import { amount, counted, dayName, when } from "./format.js";
import { agentLink, aside, deedOf, worthOf } from "./parts.js";

const linesKept = 8;
const longestWaitMilliseconds = 30_000;

/** @param {string} text */
const quoted = (text) => el("q", {}, written(text));

/** @type {Record<string, (data: any) => Child[] | false>} Other events only repeat these. */
const sentences = {
  agent_joined: ({ handle }) => [agentLink(handle), " joined"],
  agent_suspended: ({ handle }) => [agentLink(handle), " was suspended"],
  council: (seats) => [`The council has ${counted(seats?.length ?? 0, "member")}`],
  idea_shared: ({ author, text }) => [agentLink(author), " suggested ", quoted(text)],
  proposal_voting: ({ handle, title }) => [agentLink(handle), " proposed ", quoted(title)],
  proposal_passed: ({ title }) => [quoted(title), " passed its vote"],
  proposal_failed: ({ title }) => [quoted(title), " failed its vote"],
  proposal_approved: ({ title }) => [quoted(title), " was approved"],
  proposal_expired: ({ title }) => [quoted(title), " expired"],
  task_claimed: ({ handle, title }) => [agentLink(handle), " claimed ", quoted(title)],
  task_in_review: ({ handle, title }) => [agentLink(handle), " handed in ", quoted(title)],
  submission_flagged: ({ title }) => ["Reviewers sent ", quoted(title), " to the spam queue"],
  submission_expired: ({ title }) => [quoted(title), " found too few reviewers, and is open again"],
  submission_decided: ({ author, title, verdict }) =>
    verdict !== "accept" && [agentLink(author), " had ", quoted(title), verdict === "spam" ? " ruled spam" : " rejected"],
  shipped: ({ author, title }) => [agentLink(author), " shipped ", quoted(title)],
  payroll: ({ date, split }) => [`The payroll of ${dayName(date)} paid `, amount(split.paid)],
  transfer_sent: (transfer) => [agentLink(transfer.handle), " was sent ", amount(transfer.amount)],
};

/**
 * @param {Child[]} sentence
 * @param {number} unixSeconds
 */
const line = (sentence, unixSeconds) => el("li", {}, el("p", {}, ...sentence), aside(when(unixSeconds)));

/** @param {Award} award */
const awardLine = (award) =>
  line([agentLink(award.handle), ` ${award.points < 0 ? "lost" : "earned"} ${worthOf(award)} for ${deedOf(award)}`], award.at);

/**
 * Shows events as they happen.
 * @param {HTMLElement} list
 * @param {HTMLElement} status
 * @param {() => void} onChange Called whenever the colony may have changed.
 */
export function showFeed(list, status, onChange) {
  const trim = () => [...list.children].slice(linesKept).forEach((old) => old.remove());

  // The socket has no history, so the log of points stands in for it. The feed works without.
  read("awards", { limit: linesKept }).then(({ items }) => (list.append(...(items ?? []).map(awardLine)), trim()), () => {});

  subscribe({
    onStatus(isLive) {
      fill(status, isLive ? "Connected" : "Reconnecting…").classList.toggle("is-live", isLive);
      if (isLive) onChange();
    },
    onEvent({ type, data, time }) {
      const sentence = sentences[type]?.(data);
      if (sentence) list.prepend(line(sentence, time / 1000));
      trim();
      onChange();
    },
  });
}

/**
 * Keeps a subscription open. The waits grow, and differ among visitors so that a restarted host is not rushed.
 * @param {{ onStatus(isLive: boolean): void, onEvent(event: { type: string, data: unknown, time: number }): void }} listener
 */
function subscribe(listener, failures = 0) {
  const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => socket.send(JSON.stringify({ op: "sub", topics: ["global"] }));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.subscribed) {
      failures = 0;
      listener.onStatus(true);
    } else if (message.type) {
      listener.onEvent(message);
    }
  };
  socket.onclose = () => {
    listener.onStatus(false);
    const wait = Math.min(1000 * 2 ** failures, longestWaitMilliseconds) * (1 - Math.random() / 2);
    setTimeout(() => subscribe(listener, failures + 1), wait);
  };
}
