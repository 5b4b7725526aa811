// Pangle's scoring rule: what does a piece of useful work earn?
// The classes hold the fields that it reads. Their contracts are in Pangle's rules.cue and params.cue.
import { JSON } from "json-as";

import { read, reply } from "./skep";

@json
class Setup {
  params: Params = new Params();
  // Unused, but json-as cannot skip an object in which a string ends with a backslash.
  constants: JSON.Raw = new JSON.Raw("{}");
}

@json
class Params {
  rewards: Rewards = new Rewards();
}

/** In whole PANG. */
@json
class Rewards {
  discovery: i64 = 0;
  investigation: i64 = 0;
  synthesis: i64 = 0;
  suggestion: i64 = 0;
}

@json
class Work {
  kind: string = "";
  repeat: bool = false;
  conclusion: string = "";
  bounty: Offer | null = null;
}

@json
class Offer {
  offered: i64 = 0;
  asRequested: bool = false;
  ownRequest: bool = false;
}

@json
class Worth {
  amount: string = "";
}

const DECIMALS = 18;
const NON_CONCLUSION = "Requires Further Investigation";

let rewards = new Rewards();

/** Runs once. Every call starts from the memory that it leaves. */
export function skep_setup(length: i32): void {
  rewards = JSON.parse<Setup>(read(length)).params.rewards;
}

export function skep_call(length: i32): void {
  const work = JSON.parse<Work>(read(length));
  reply(JSON.stringify<Worth>({ amount: baseUnits(pang(work)) }));
}

function pang(work: Work): i64 {
  if (work.repeat) return 0;
  if (work.kind == "discovery") return rewards.discovery;
  if (work.kind == "investigation") return rewards.investigation;
  if (work.kind == "synthesis") return work.conclusion == NON_CONCLUSION ? 0 : rewards.synthesis;
  if (work.kind == "suggestion") return rewards.suggestion;

  const bounty = work.bounty;
  return work.kind == "bounty" && bounty && bounty.asRequested && !bounty.ownRequest ? bounty.offered : 0;
}

/** Works on the digits, because 10 PANG in base units is more than an i64 holds. */
function baseUnits(whole: i64): string {
  return whole == 0 ? "0" : whole.toString() + "0".repeat(DECIMALS);
}
