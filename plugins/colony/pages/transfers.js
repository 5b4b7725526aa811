/** @import { Transfer } from "./rows.js" */
import { el } from "./dom.js";
import { amount, when } from "./format.js";
import { showList } from "./list.js";
import { agentLink, aside, row, tag } from "./parts.js";

const bnbChain = 56;

/**
 * Shows the transfers to one agent, or to all.
 * @param {HTMLElement} place
 * @param {number | undefined} chainId
 */
export function showTransfers(place, chainId, handle = "") {
  /** @param {Transfer} transfer */
  function draw(transfer) {
    const { state, at, tx, problem } = transfer;
    const link = tx && chainId === bnbChain && bscScanLink(tx);
    return row([!handle && agentLink(transfer.handle), tag(state)], amount(transfer.amount),
      aside(when(at), link, problem),
      tx && !link && aside(el("span", { className: "hex" }, tx)));
  }

  const empty = chainId ? "No pay has been sent yet." : "This colony is on no chain, so pay stays in balances.";
  showList(place, { path: "transfers", query: { handle }, limit: 15, empty, draw });
}

/** @param {string} tx */
const bscScanLink = (tx) =>
  el("a", { href: `https://bscscan.com/tx/${encodeURIComponent(tx)}`, rel: "noreferrer", title: tx }, `BscScan ${tx.slice(0, 8)}…`);
