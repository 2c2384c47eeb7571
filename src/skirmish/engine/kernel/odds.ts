// The rules' throws, as the host has worked them out.
import * as ask from "./ask";
import { Answer, ID_BITS, RANGE_BITS, Recent, SHORT_TABLE, withBits } from "./recent";
import { SITUATION_BITS, Side } from "./sides";
import { NO_CHANGE, State, Throw } from "./states";
import { trial } from "./trial";

const attackers = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));
const shots = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));
const upkeeps = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));
const recoveries = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));
const changes = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));
const sums = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));

function situated(state: State, side: Side, reads: u64): u64 {
  return (state.key << SITUATION_BITS) | (side.situation & reads);
}

/** As `ask.attacker` gives it. */
export function attackerOf(side: Side, state: State): i32 {
  return state.attacker >= 0 ? state.attacker : situatedAttacker(side, state);
}

function situatedAttacker(side: Side, state: State): i32 {
  const key = situated(state, side, trial.attackReads);
  const answer = attackers.placeOf(key);
  if (answer.key === key) return answer.get<i32>();
  const attacker = ask.attacker(state.id, f64(side.situation));
  if (trial.attackReads === 0) state.attacker = attacker;
  return answer.set<i32>(key, attacker);
}

export function isIdle(attacker: i32): bool {
  return (attacker & 1) !== 0;
}

export function shotOf(attacker: i32, target: State, range: i32, moved: i32): Throw | null {
  const key = withBits(withBits(target.key, ID_BITS, attacker), RANGE_BITS + 1, 2 * range + moved);
  const answer = shots.placeOf(key);
  if (answer.key === key) return answer.get<Throw | null>();
  return answer.set<Throw | null>(key, ask.shot(attacker, target.id, range, moved));
}

export function upkeepOf(side: Side, state: State, moved: i32): Throw | null {
  const key = withBits(situated(state, side, trial.upkeepReads), 1, moved);
  const answer = upkeeps.placeOf(key);
  if (answer.key === key) return answer.get<Throw | null>();
  return answer.set<Throw | null>(key, ask.upkeep(state.id, f64(side.situation), moved));
}

export function recoveryOf(side: Side, state: State): Throw | null {
  const key = situated(state, side, trial.recoveryReads);
  const answer = recoveries.placeOf(key);
  if (answer.key === key) return answer.get<Throw | null>();
  return answer.set<Throw | null>(key, ask.recovery(state.id, f64(side.situation)));
}

export function after(state: State, change: i32): State {
  if (change === NO_CHANGE) return state;
  const key = withBits(state.key, ID_BITS, change);
  const answer = changes.placeOf(key);
  return answer.key === key ? answer.get<State>() : answer.set<State>(key, ask.after(state.id, change));
}

export function added(now: State, was: State, is: State): State {
  const key = withBits(withBits(now.key, ID_BITS, was.id), ID_BITS, is.id);
  const answer = sums.placeOf(key);
  return answer.key === key ? answer.get<State>() : answer.set<State>(key, ask.added(now.id, was.id, is.id));
}
