import type { StyleShares } from "../../../../balance/sides/scores.js";
import type { Tally } from "../../../../batch/protocol.js";
import type { Stretch } from "../../../../dice/simulate/simulate.js";
import { movementOf } from "../../rules/movement/movements.js";
import { isFull, resetCount } from "../odds/cache-size.js";
import { type Unit, unitsOf } from "../odds/ranks.js";
import { forgetShipClasses } from "../odds/ship-classes.js";
import { FirePlanner } from "../players/fire-planner.js";
import { forgetMenus } from "../players/menus.js";
import { type Style, stylesFor } from "../players/styles.js";
import type { Battle } from "../setup/battle.js";
import { Bridge } from "./bridge.js";
import type { Address } from "./memory.js";
import type { Observer } from "./observer.js";
import { Scorecard } from "./scorecard.js";
import { type Flying, writeBattle } from "./write-battle.js";

/** The kernel that this thread's battles share, along with the ship classes. */
let shared: Bridge | undefined;

function sharedBridge(): Bridge {
  if (isFull()) {
    resetCount();
    forgetShipClasses();
    forgetMenus();
    shared = undefined;
  }
  shared ??= new Bridge();
  return shared;
}

interface Fielded {
  readonly bridge: Bridge;
  readonly units: readonly Unit[];
  readonly planner: FirePlanner;
  readonly address: Address;
  readonly flying: Flying;
}

interface Options {
  readonly observer?: Observer;
  /** For tests and benchmarks: a kernel in place of the one that is shared, and styles in place of the movement's. */
  readonly bridge?: Bridge;
  readonly styles?: readonly Style[];
}

/** Fights any number of trials of one battle. */
export class Fight {
  private fielded: Fielded | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly options: Options = {},
  ) {}

  /** By id: red first, and each side's strongest first. */
  get units(): readonly Unit[] {
    return (this.fielded ?? this.field()).units;
  }

  /** Under line movement the shares are not read. */
  count({ key, first, trials }: Stretch, shares: StyleShares = []): Tally {
    const scorecard = new Scorecard(this.battle);
    for (let done = 0; done < trials; ) {
      const { bridge, units, planner, address, flying } = this.field();
      const { kernel } = bridge;
      const keyAddress = bridge.records.memory.words(key);
      bridge.answerers = { battle: this.battle, units, planner, scorecard, observer: this.options.observer };
      for (const [side, played] of shares.entries()) {
        const own = flying.styles.map((_, style) => played[style] ?? 0);
        // The last share takes whatever rounding has left.
        bridge.records.memory.setFractions(flying.shares[side], own.with(own.findLastIndex(Boolean), 1));
      }
      kernel.clearScorecard();
      do done += kernel.fight(address, keyAddress, first + done, trials - done);
      while (done < trials && !isFull());
      kernel.readScorecard();
    }
    return { counts: scorecard.finished(trials), notables: scorecard.notables };
  }

  /** The battle is written again into each new kernel. */
  private field(): Fielded {
    const { battle } = this;
    const bridge = this.options.bridge ?? sharedBridge();
    if (this.fielded?.bridge === bridge) return this.fielded;
    const units = unitsOf(battle);
    const { observer, styles = stylesFor(movementOf(battle).orders) } = this.options;
    const flying = { styles, shares: battle.sides.map(() => bridge.records.memory.fractions(styles.map(() => 1))) };
    const address = bridge.kernel.newBattle(writeBattle(bridge.records, battle, units, flying, observer));
    this.fielded = { bridge, units, planner: new FirePlanner(battle, units), address, flying };
    return this.fielded;
  }
}
