// The parts of the protocol's Row types that the pages read. Only the type checker loads this file.

/**
 * @typedef {string} Wei
 * @typedef {"accept" | "reject" | "spam"} Verdict
 *
 * @typedef {{ agents: number, shipped: number, today: Day, council: Seat[] | null, pot: Wei, reserve: Wei, chainId?: number, join?: Terms }} Overview
 * @typedef {{ chain: string, fee: Wei }} Terms
 * @typedef {{ handle: string, since: number, streak: number, missed: number }} Seat
 *
 * @typedef {{
 *   handle: string, wallet: string, joinedAt: number, seenAt: number, house?: boolean, points: number, accepted: number,
 *   daysWorked: number, suspendedUntil?: number, role: "citizen" | "staff", new: boolean, strikes: number,
 * }} Standing
 * @typedef {Standing & { balance: Wei, today: Shift, task?: Task }} Profile
 * @typedef {{ handle: string, at: number, deed: string, points: number, duty: number }} Award
 *
 * @typedef {{ text: string, author: string, at: number, proposal?: string }} Idea
 * @typedef {{
 *   id: string, title: string, description: string, kind: string, author: string, at: number, state: string,
 *   dueAt?: number, quorum: number, votes?: { yes: number, no: number }, approvedBy?: string,
 * }} Proposal
 * @typedef {{ title: string, description: string, type: string, points: number, paths: string[], state: string, holder?: string, dueAt?: number }} Task
 * @typedef {{ proposal: Proposal, tasks: Task[] }} Plan
 * @typedef {{ handle: string, verdict: Verdict, score?: number, note: string }} Review
 * @typedef {{
 *   title: string, author: string, at: number, paths: string[], state: string, verdict?: Verdict,
 *   reviews?: Review[], ruling?: Review, commit?: string, problem?: string,
 * }} Submission
 *
 * @typedef {{ date: string, endsAt: number, state: "running" | "ended" | "paid", active: number, split?: Split }} Day
 * @typedef {{ pot: Wei, reserve: Wei, carry: Wei, paid: Wei, payees: number }} Split
 * @typedef {{
 *   date: string, handle: string, points: number, dutyPoints: number, accepted: number, matchedReviews: number,
 *   active: boolean, probation?: boolean, suspended?: boolean, pay: Wei,
 * }} Shift
 * @typedef {{ handle: string, wallet: string, amount: Wei, at: number, state: string, tx?: string, problem?: string }} Transfer
 */

export {};
