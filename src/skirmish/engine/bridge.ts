// The kernel fights, and asks here for each throw and judgement that it has not lately met.
import { cached } from "../../core/lists.js";
import { moduleOf } from "../../core/wasm.js";
import { COMPILED } from "./compiled.js";
import { reachOf } from "./judging.js";
import type { LineUp } from "./line-up.js";
import { type Mover, strideOf } from "./moving.js";
import { styleIn } from "./plans.js";
import { type Rule, SITUATION, type Situation } from "./rules.js";
import type { State, Throw } from "./states.js";
import { STYLES } from "./styles.js";
import type { Aim, Throws } from "./throws.js";

/** A place in the kernel's memory. 0 stands for none. */
type Address = number;

/** The exports of `kernel/index.ts`. Red is side 0, and is set up first. */
export interface Kernel {
  newState(id: number, hp: number, move: number, attacks: number, initiative: number, freeMove: number): Address;
  newThrow(size: number): Address;
  setOutcome(
    thrown: Address,
    at: number,
    share: number,
    other: number,
    my: number,
    target: number,
    flees: boolean,
  ): void;
  setRules(hasUpkeep: boolean, hasRecovery: boolean, readsTurn: boolean, readsPlaces: boolean): void;
  setReads(attack: number, upkeep: number, recovery: number): void;

  /** The first call for each new skirmish. */
  setField(range: number, depth: number, turnLimit: number, isWatched: boolean): void;
  setOrder(isAtOnce: boolean, isAlternate: boolean, isInGroups: boolean, first: number, fewerStart: boolean): void;
  startSide(side: number, breaksAt: number, isRandom: boolean, weighsThreat: boolean): void;
  /** `leader` is the place of the first of its group. */
  addUnit(side: number, like: number, start: Address, leader: number, order: number, points: number): void;
  setStyle(
    side: number,
    style: number,
    picksRange: boolean,
    advances: boolean,
    mindsSlowest: boolean,
    waits: boolean,
  ): void;
  setLimit(side: number, like: number, inches: number): void;

  seed(a: number, b: number, c: number, d: number): void;
  share(): number;
  /** Gives a bit for each side that is out. The rest read how it ended. */
  fight(): number;
  turns(): number;
  work(): number;
  firstKill(): number;
  fled(side: number): number;
  overkill(side: number): number;
  lost(side: number, like: number): number;
  /** How many of a like had more move than their limit. */
  held(side: number, like: number): number;
  hpLeft(side: number): number;
}

/** Is told each thing as it happens. Units go by their places, red's first. */
export interface Observer {
  turn(turn: number, first: number): void;
  move(unit: number, inches: number): void;
  /** `struck` is undefined for a shot at a wreck. */
  attack(unit: number, target: number, range: number, was: State, is: State, aimedAt: State, struck?: State): void;
  upkeep(unit: number, was: State, is: State): void;
  lost(unit: number, hasFled: boolean): void;
  broke(side: number): void;
}

/** Those who answer the kernel for the skirmish in hand. */
export interface Answerers {
  readonly sides: readonly LineUp[];
  readonly plans: readonly number[];
  readonly observer: Observer | undefined;
}

const NO_CHANGE = -1;

/** The kernel packs a situation into one number: two bytes for the turn, and one for each count. */
const bitsReadBy = (rule: Rule | undefined): number =>
  SITUATION.reduce((bits, name) => 256 * bits + (rule?.reads.has(name) ? (name === "turn" ? 0xffff : 0xff) : 0), 0);

const situationOf = (bits: number): Situation => ({
  turn: Math.floor(bits / 2 ** 24),
  friends: (bits >> 16) & 0xff,
  enemies: (bits >> 8) & 0xff,
  losses: bits & 0xff,
});

let compiled: WebAssembly.Module | undefined;

/** One kernel, which serves every skirmish that is fought with these throws. */
export class Bridge {
  readonly kernel: Kernel;
  /** Whoever has set the kernel up last. */
  answerers!: Answerers;
  private readonly addresses = new Map<State | Throw, Address>();

  constructor(private readonly throws: Throws) {
    compiled ??= moduleOf(COMPILED.base64);
    const imports = { ask: { ...this.odds(), ...this.judgements() }, tell: this.events() };
    this.kernel = new WebAssembly.Instance(compiled, imports).exports as unknown as Kernel;
    const { attack, upkeep, recovery } = throws.rules;
    const reads = (name: string): boolean => attack.reads.has(name) || upkeep?.reads.has(name) === true;
    this.kernel.setRules(!!upkeep, !!recovery, reads("turn"), reads("range") || reads("moved"));
    this.kernel.setReads(bitsReadBy(attack), bitsReadBy(upkeep), bitsReadBy(recovery));
  }

  addressOf(state: State): Address {
    const { id, hp, move, attacks, initiative, freeMove } = state;
    return cached(this.addresses, state, () => {
      this.throws.check();
      return this.kernel.newState(id, hp, move, attacks, initiative, freeMove);
    });
  }

  private addressOfThrow(thrown: Throw | null | undefined): Address {
    if (!thrown) return 0;
    return cached(this.addresses, thrown, () => {
      const { outcomes, shares, others } = thrown;
      const address = this.kernel.newThrow(outcomes.length);
      for (const [at, { my, target, flees }] of outcomes.entries())
        this.kernel.setOutcome(
          address,
          at,
          shares[at],
          others[at],
          my?.id ?? NO_CHANGE,
          target?.id ?? NO_CHANGE,
          flees,
        );
      return address;
    });
  }

  private aimOf(attacker: number, target: number): Aim {
    const { throws } = this;
    return throws.aimOf(throws.allAttackers[attacker >> 1], throws.states.all[target]);
  }

  private odds(): WebAssembly.ModuleImports {
    const { throws } = this;
    const { states } = throws;
    return {
      attacker(state: number, at: number) {
        throws.check();
        const { id, isIdle } = throws.attackerOf(states.all[state], situationOf(at));
        return 2 * id + Number(isIdle);
      },
      shot: (attacker: number, target: number, range: number, moved: number) => {
        const { chance, thrown } = throws.shotOf(this.aimOf(attacker, target), range, moved);
        return this.addressOfThrow(chance > 0 ? thrown : null);
      },
      upkeep: (state: number, at: number, moved: number) =>
        this.addressOfThrow(throws.upkeeps?.get(states.all[state], situationOf(at), moved).thrown),
      recovery: (state: number, at: number) =>
        this.addressOfThrow(throws.recoveries?.get(states.all[state], situationOf(at), 0).thrown),
      after: (state: number, change: number) =>
        this.addressOf(states.after(states.all[state], states.allChanges[change])),
      added: (now: number, was: number, is: number) =>
        this.addressOf(states.added(states.all[now], states.all[was], states.all[is])),
    };
  }

  private judgements(): WebAssembly.ModuleImports {
    const { throws } = this;
    const { all } = throws.states;
    const moverOf = (attacker: number, state: number, move: number, enemy: number): Mover => ({
      aim: this.aimOf(attacker, enemy),
      move,
      freeMove: all[state].freeMove,
    });
    return {
      canHurt: (attacker: number, target: number) =>
        [0, 1].some((moved) => reachOf(throws, this.aimOf(attacker, target), moved) > 0),
      worth: (side: number, attacker: number, target: number, like: number, range: number, moved: number) =>
        this.answerers.sides[1 - side].worthOf(this.aimOf(attacker, target), all[target], like, range, moved),
      stride: (...[side, own, state, move, theirs, preyState, preyMove, range, slowest, waits]: number[]) =>
        strideOf(throws, STYLES[styleIn(this.answerers.plans[side])], {
          unit: moverOf(own, state, move, preyState),
          prey: moverOf(theirs, preyState, preyMove, state),
          range,
          slowest,
          isWaiting: waits !== 0,
        }),
    };
  }

  private events(): WebAssembly.ModuleImports {
    const { all } = this.throws.states;
    const observer = (): Observer => this.answerers.observer as Observer;
    return {
      turn: (turn: number, first: number) => observer().turn(turn, first),
      move: (unit: number, inches: number) => observer().move(unit, inches),
      attack: (...[unit, target, range, was, is, aimedAt, struck]: number[]) =>
        observer().attack(unit, target, range, all[was], all[is], all[aimedAt], all[struck]),
      upkeep: (unit: number, was: number, is: number) => observer().upkeep(unit, all[was], all[is]),
      lost: (unit: number, hasFled: number) => observer().lost(unit, hasFled !== 0),
      broke: (side: number) => observer().broke(side),
    };
  }
}
