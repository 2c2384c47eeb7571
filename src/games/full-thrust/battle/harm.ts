import { repeated } from "../../../core/lists.js";
import type { Wound } from "../fire/wounds.js";
import { type DamageTable, damageIn } from "./damage-table.js";
import type { Unit } from "./fleet.js";
import { keep } from "./keeping.js";
import type { Random } from "./random.js";
import type { Fate, Witness } from "./witness.js";

/** The random numbers give this many d6 at a throw, as one bit each. */
const HANDFUL = 8;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Guns or fittings. `afterLosses` has the state that each set of losses among its first handful leaves. */
interface Checked<State> {
  readonly rolling: Int32Array;
  readonly afterLosses: (State | null)[];
  without(system: number): State;
}

function without<State extends Checked<State>>(
  start: State,
  rolling: Int32Array,
  first: number,
  losses: number,
): State {
  let state = start;
  for (let lost = losses; lost; lost &= lost - 1) state = state.without(rolling[first + lowestBit(lost)]);
  return state;
}

function remember<State extends Checked<State>>(state: State, lost: number): State {
  const { afterLosses, rolling } = state;
  if (afterLosses.length === 0) {
    afterLosses.push(...repeated(1 << Math.min(HANDFUL, rolling.length), null));
    keep(12 * afterLosses.length);
  }
  const after = without(state, rolling, 0, lost);
  afterLosses[lost] = after;
  return after;
}

/** Marks off damage, and makes the checks that it forces. */
export class Harm {
  witness: Witness | null = null;

  constructor(
    private readonly random: Random,
    private readonly fighterLostOn: number,
  ) {}

  inflict(target: Unit, table: DamageTable, outcome: number): void {
    const { now } = target;
    now.boxes -= damageIn(outcome);
    if (now.boxes <= now.nextMark || target.fighter) this.takeEffect(target, table.woundOf(outcome));
  }

  private takeEffect(target: Unit, { damage, checks, pilotLost }: Wound): void {
    const { now, thresholds } = target;
    if (!now.active || now.boxes <= 0) {
      target.fleet.enemy.overkill += now.active ? 0 - now.boxes : damage;
      if (now.active) this.remove(target, "destroyed");
      return;
    }
    if (pilotLost) this.remove(target, "pilot lost");
    for (let i = 0; i < checks.length && now.active; i++) this.checkFighter(target, checks[i]);
    while (now.active && now.boxes <= now.nextMark) {
      this.checkSystems(target, 1, thresholds[now.rowsFilled++].lostOn);
      now.nextMark = thresholds[now.rowsFilled].boxesLeft;
    }
  }

  remove(unit: Unit, fate: Fate): void {
    unit.now.active = 0;
    unit.now.nextMark = unit.now.boxes;
    unit.fleet.left--;
    this.witness?.lost(unit, fate);
  }

  private checkFighter(fighter: Unit, dice: number): void {
    this.checkSystems(fighter, dice, this.fighterLostOn);
    if (!fighter.now.guns.armed) this.remove(fighter, "withdrawn");
  }

  /** Each system rolls `dice` d6, and is lost if any shows `lostOn` or more. The guns roll first. */
  checkSystems(unit: Unit, dice: number, lostOn: number): void {
    const { now } = unit;
    const before = this.witness?.checking(unit);
    const { guns, fittings } = now;
    const count = guns.rolling.length;
    if (count + fittings.rolling.length <= HANDFUL) {
      const lost = this.losses(count + fittings.rolling.length, dice, lostOn);
      const ofGuns = lost & ((1 << count) - 1);
      const ofFittings = lost >> count;
      now.guns = guns.afterLosses[ofGuns] ?? remember(guns, ofGuns);
      now.fittings = fittings.afterLosses[ofFittings] ?? remember(fittings, ofFittings);
    } else {
      now.guns = this.check(guns, dice, lostOn);
      now.fittings = this.check(fittings, dice, lostOn);
    }
    if (before) this.witness?.checked(unit, before, dice, lostOn);
  }

  private check<State extends Checked<State>>(start: State, dice: number, lostOn: number): State {
    const { rolling } = start;
    let state = start;
    // From the last handful back, so that the first systems of every state on the way are still those of the start.
    for (let first = (rolling.length - 1) & -HANDFUL; first > 0; first -= HANDFUL)
      state = without(state, rolling, first, this.losses(Math.min(HANDFUL, rolling.length - first), dice, lostOn));
    const lost = this.losses(Math.min(HANDFUL, rolling.length), dice, lostOn);
    return state.afterLosses[lost] ?? remember(state, lost);
  }

  /** A bit for each of a handful of systems, which is set if it is lost. */
  private losses(systems: number, dice: number, lostOn: number): number {
    let lost = this.random.eightAtLeast(lostOn);
    for (let die = 1; die < dice; die++) lost |= this.random.eightAtLeast(lostOn);
    return lost & ((1 << systems) - 1);
  }
}
