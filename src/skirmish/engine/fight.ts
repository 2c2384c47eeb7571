// One skirmish, turn by turn. docs/skirmishes.md has its rules.
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { RESULTS } from "../../balance/sides/sides.js";
import { shareOf } from "./luck.js";
import { strideOf } from "./moving.js";
import { HP } from "./rules.js";
import type { Skirmish } from "./setup.js";
import { type Fighter, Side } from "./sides.js";
import type { Change, State } from "./states.js";
import { targetOf, weighTargets } from "./targeting.js";
import type { Throws } from "./throws.js";

const [MUTUAL, STALEMATE] = [RESULTS.indexOf("mutual"), RESULTS.indexOf("stalemate")];
const UNDECIDED = -1;

/** Is told each thing as it happens. A unit's `state` is already its new one. */
export interface Observer {
  turn(first: Side): void;
  move(unit: Fighter, inches: number): void;
  attack(
    unit: Fighter,
    target: Fighter,
    range: number,
    before: readonly [own: State, target: State],
    isWasted: boolean,
  ): void;
  upkeep(unit: Fighter, before: State): void;
  lost(unit: Fighter, hasFled: boolean): void;
  broke(side: Side): void;
}

export class Fight {
  readonly sides: readonly Side[];
  turn = 0;
  /** The turn of the first loss, or 0. */
  firstKill = 0;
  observer: Observer | undefined;
  private luck!: RandomGenerator;
  /** Whether any unit has moved or attacked this turn, and whether any other throw could have changed one. */
  private hasFought = false;
  private hasStirred = false;
  /** Room for the shots that a group names, used again and again. */
  private readonly named: { unit: Fighter; target: Fighter; state: State }[] = [];
  private readonly readsTurn: boolean;
  private readonly readsPlaces: boolean;
  private readonly isAtOnce: boolean;

  constructor(
    readonly throws: Throws,
    private readonly skirmish: Skirmish,
  ) {
    const { sides, fire } = skirmish;
    const { attack, upkeep } = throws.rules;
    const [red, blue] = sides.map((force, at) => new Side(throws, force, sides[1 - at], skirmish));
    [red.enemy, blue.enemy] = [blue, red];
    this.sides = [red, blue];
    const reads = (name: string): boolean => attack.reads.has(name) || upkeep?.reads.has(name) === true;
    this.readsTurn = reads("turn");
    this.readsPlaces = reads("range") || reads("moved");
    this.isAtOnce = fire === "simultaneous";
  }

  /** Its place in RESULTS. */
  run(luck: RandomGenerator, redPlan: number, bluePlan: number): number {
    const { turnLimit } = this.skirmish;
    this.luck = luck;
    this.firstKill = 0;
    this.sides[0].reset(redPlan);
    this.sides[1].reset(bluePlan);
    for (this.turn = 1; this.turn <= turnLimit; this.turn++) {
      const result = this.playTurn();
      if (result !== UNDECIDED) return result;
      if (this.hasFought) continue;
      // Every later turn would be the same.
      if (!this.hasStirred && !this.readsTurn && !this.sides.some(({ isWaiting }) => isWaiting)) break;
      for (const side of this.sides) side.isWaiting = false;
    }
    this.turn = turnLimit;
    return STALEMATE;
  }

  private playTurn(): number {
    const red = this.sides[0];
    const blue = this.sides[1];
    this.hasFought = false;
    this.hasStirred = false;
    red.beginTurn(this.turn);
    blue.beginTurn(this.turn);
    const isOneStep = red.onlyStep !== undefined && red.onlyStep === blue.onlyStep;
    this.look();
    const first = this.firstSide();
    this.observer?.turn(first);
    let step = isOneStep ? red.onlyStep : this.nextStep();
    for (; step !== undefined; step = isOneStep ? undefined : this.nextStep()) {
      if (this.isAtOnce) this.playAtOnce(first, step);
      else this.playInTurn(first, step);
      if (red.left.length === 0 || blue.left.length === 0)
        return resultOf(red.left.length === 0, blue.left.length === 0);
    }
    this.takeUpkeep();
    if (red.left.length === 0 || blue.left.length === 0) return resultOf(red.left.length === 0, blue.left.length === 0);
    return resultOf(this.breaks(red), this.breaks(blue));
  }

  private look(): void {
    this.sides[0].look();
    this.sides[1].look();
  }

  private breaks(side: Side): boolean {
    const hasBroken = side.hasBroken();
    if (hasBroken) this.observer?.broke(side);
    return hasBroken;
  }

  private firstSide(): Side {
    const red = this.sides[0];
    const blue = this.sides[1];
    const { first } = this.skirmish;
    if (first === "red" || first === "blue") return first === "red" ? red : blue;
    const lead = first === "fewer" ? blue.groupsLeft - red.groupsLeft : 0;
    return (lead === 0 ? shareOf(this.luck) < 0.5 : lead > 0) ? red : blue;
  }

  /** The highest initiative among those that have yet to go. */
  private nextStep(): number | undefined {
    let next: number | undefined;
    for (const { left } of this.sides)
      for (const { step, hasGone } of left) if (!hasGone && (next === undefined || step > next)) next = step;
    return next;
  }

  private playInTurn(first: Side, step: number): void {
    const second = first.enemy;
    const isAlternate = this.skirmish.fire === "alternate";
    let own = 0;
    let other = 0;
    while (own < first.groups.length || other < second.groups.length) {
      own = this.nextGo(first, own, step);
      if (isAlternate || own >= first.groups.length) other = this.nextGo(second, other, step);
    }
  }

  /** Plays the next group that has a go in this step, from some place on, and gives the place after it. */
  private nextGo(side: Side, from: number, step: number): number {
    const { groups, enemy } = side;
    for (let at = from; at < groups.length && enemy.left.length > 0; at++) {
      if (side.inGroups[at] === 0) continue;
      const group = groups[at];
      let goes = false;
      for (let member = 0; member < group.length; member++) {
        const unit = group[member];
        unit.isGoing = unit.isIn && unit.step === step;
        if (!unit.isGoing) continue;
        goes = true;
        this.recover(side, unit);
        if (unit.move > 0 && this.readsPlaces) {
          const stride = this.strideOf(side, unit);
          if (stride !== 0)
            this.move(side, unit, Math.min(stride, this.skirmish.range - 1 - enemy.foremost().ahead - unit.ahead));
        }
      }
      if (!goes) continue;
      this.attackWith(side, group);
      return at + 1;
    }
    return groups.length;
  }

  private playAtOnce(first: Side, step: number): void {
    const sides = [first, first.enemy];
    const going = sides.map(({ all }) => all.filter((unit) => unit.isIn && unit.step === step));
    for (const [at, side] of sides.entries()) for (const unit of going[at]) this.recover(side, unit);
    if (this.readsPlaces) this.moveAtOnce(sides, going);
    for (const units of going) for (const unit of units) unit.hasGone = true;
    for (const side of sides) for (const unit of side.all) unit.isGoing = unit.isIn && unit.step === step;
    for (const side of sides) for (const group of side.groups) this.attackWith(side, group);
    for (const { left } of sides) for (const unit of left) unit.acting = unit.state;
    this.look();
  }

  /** Sides that would run into each other share out the ground between them, by how far each meant to go. */
  private moveAtOnce(sides: readonly Side[], going: readonly (readonly Fighter[])[]): void {
    const strides = going.map((units, at) => units.map((unit) => this.strideOf(sides[at], unit)));
    const fronts = sides.map((side) => side.foremost().ahead);
    const [own, other] = sides.map(({ left }, at) => {
      let front = Number.NEGATIVE_INFINITY;
      for (const unit of left) front = Math.max(front, unit.ahead + (strides[at][going[at].indexOf(unit)] ?? 0));
      return front - fronts[at];
    });
    const room = this.skirmish.range - 1 - fronts[0] - fronts[1];
    const met = (): number => (own <= 0 ? own : other <= 0 ? room - other : Math.ceil((room * own) / (own + other)));
    const gains = own + other <= room ? [own, other] : [met(), room - met()];
    for (const [side, units] of going.entries())
      for (const [at, unit] of units.entries())
        this.move(sides[side], unit, Math.min(strides[side][at], fronts[side] + gains[side] - unit.ahead));
  }

  private strideOf(side: Side, unit: Fighter): number {
    const { range, depth } = this.skirmish;
    return unit.move > 0 ? Math.max(strideOf(this.throws, side, unit, range), -depth - unit.ahead) : 0;
  }

  private move(side: Side, unit: Fighter, inches: number): void {
    if (inches === 0) return;
    side.move(unit, inches);
    unit.moved = Math.abs(inches) > unit.state.freeMove ? 1 : 0;
    this.hasFought = true;
    this.observer?.move(unit, inches);
  }

  private recover(side: Side, unit: Fighter): void {
    const { recoveries } = this.throws;
    if (recoveries === undefined) return;
    const before = unit.state;
    const { thrown } = recoveries.get(before, side.situation, 0);
    if (thrown === null) return;
    this.hasStirred = true;
    unit.state = this.throws.states.after(before, thrown.at(shareOf(this.luck)).my);
    unit.acting = unit.state;
    this.observer?.upkeep(unit, before);
  }

  /** A group names all its targets before it rolls. */
  private attackWith(side: Side, group: readonly Fighter[]): void {
    const { named, throws } = this;
    let shots = 0;
    let last: Fighter | undefined;
    for (let member = 0; member < group.length; member++) {
      const unit = group[member];
      if (!unit.isGoing) continue;
      unit.hasGone = true;
      for (let left = unit.acting.attacks; left > 0 && unit.acting.hp > 0; left--) {
        if (
          last === undefined ||
          unit.acting !== last.acting ||
          unit.ahead !== last.ahead ||
          unit.moved !== last.moved
        ) {
          const attacker = throws.attackerOf(unit.acting, side.situation);
          if (attacker.isIdle) break;
          weighTargets(throws, side, attacker, this.skirmish.range - unit.ahead, unit.moved);
        }
        const target = targetOf(side, this.luck);
        if (this.skirmish.group > 1) last = unit;
        if (target === undefined) break;
        if (this.skirmish.group === 1) {
          this.strike(side, unit, target, target.state);
          continue;
        }
        target.named++;
        if (shots === named.length) named.push({ unit, target, state: target.state });
        const shot = named[shots++];
        shot.unit = unit;
        shot.target = target;
        shot.state = target.state;
      }
    }
    for (let at = 0; at < shots; at++) {
      const { unit, target, state } = named[at];
      target.named = 0;
      if (unit.acting.hp > 0) this.strike(side, unit, target, target.isIn ? target.state : state);
    }
  }

  /** A shot at a wreck is thrown at the state that was named, for what it costs the attacker. */
  private strike(side: Side, unit: Fighter, target: Fighter, state: State): void {
    const { throws, isAtOnce } = this;
    const range = this.skirmish.range - unit.ahead - target.ahead;
    const before = unit.acting;
    const shot = throws.shotOf(throws.aimOf(throws.attackerOf(before, side.situation), state), range, unit.moved);
    if (shot.chance === 0) return;
    this.hasFought = true;
    const outcome = shot.thrown.at(shareOf(this.luck));
    const isWasted = !target.isIn;
    if (!isWasted) {
      target.state = throws.states.after(state, outcome.target);
      if (!isAtOnce) target.acting = target.state;
    }
    if (outcome.my !== undefined) this.changeAttacker(unit, outcome.my);
    this.observer?.attack(unit, target, range, [before, state], isWasted);
    if (!isWasted && target.state.hp <= 0) {
      side.overkill -= target.state.hp;
      this.lose(side.enemy, target, false);
    }
    if (unit.isIn && unit.state.hp <= 0) this.lose(side, unit, false);
  }

  /** Under simultaneous fire the enemy may have changed the attacker too, and then the two changes add up. */
  private changeAttacker(unit: Fighter, change: Change): void {
    const { states } = this.throws;
    const before = unit.acting;
    unit.acting = states.after(before, change);
    if (unit.state === before) unit.state = unit.acting;
    else if (unit.acting !== before) {
      const stats = unit.state.stats.map((now, place) => {
        const [was, is] = [before.stats[place], unit.acting.stats[place]];
        if (JSON.stringify(was) === JSON.stringify(is)) return now;
        if (typeof was !== "number" || typeof is !== "number" || typeof now !== "number") return is;
        return place === HP ? now + is - was : Math.max(Math.min(0, now, is), now + is - was);
      });
      unit.state = states.of(stats);
    }
  }

  private lose(side: Side, unit: Fighter, hasFled: boolean): void {
    side.remove(unit);
    if (hasFled) side.fled++;
    else this.firstKill ||= this.turn;
    if (!this.isAtOnce) this.look();
    this.observer?.lost(unit, hasFled);
  }

  private takeUpkeep(): void {
    const { upkeeps, states } = this.throws;
    if (!upkeeps) return;
    let gone: [Side, Fighter, boolean][] | undefined;
    for (const side of this.sides) {
      for (const unit of side.left) {
        const before = unit.state;
        const { thrown } = upkeeps.get(before, side.situation, unit.moved);
        if (thrown === null) continue;
        this.hasStirred = true;
        const { my, flees } = thrown.at(shareOf(this.luck));
        unit.state = states.after(before, my);
        unit.acting = unit.state;
        this.observer?.upkeep(unit, before);
        if (!flees && unit.state.hp > 0) continue;
        gone ??= [];
        gone.push([side, unit, unit.state.hp > 0]);
      }
    }
    if (gone) for (const [side, unit, hasFled] of gone) this.lose(side, unit, hasFled);
  }
}

const resultOf = (isRedOut: boolean, isBlueOut: boolean): number =>
  isRedOut ? (isBlueOut ? MUTUAL : 1) : isBlueOut ? 0 : UNDECIDED;
