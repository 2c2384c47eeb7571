import type { Tally } from "../../../../batch/protocol.js";
import type { Stretch } from "../../../../dice/simulate/simulate.js";
import { isFull, resetCount } from "../odds/cache-size.js";
import { type Unit, unitsOf } from "../odds/ranks.js";
import { forgetShipClasses } from "../odds/ship-classes.js";
import { FirePlanner } from "../players/fire-planner.js";
import type { Battle } from "../setup/battle.js";
import { Bridge } from "./bridge.js";
import type { Address } from "./memory.js";
import type { Observer } from "./observer.js";
import { Scorecard } from "./scorecard.js";
import { writeBattle } from "./write-battle.js";

/** The kernel that this thread's battles share, along with the ship classes. */
let shared: Bridge | undefined;

function sharedBridge(): Bridge {
  if (isFull()) {
    resetCount();
    forgetShipClasses();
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
}

/** Fights any number of trials of one battle. */
export class Fight {
  private fielded: Fielded | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly observer?: Observer,
    /** For the tests: a kernel in place of the one that is shared. */
    private readonly own?: Bridge,
  ) {}

  /** By id: red first, and each side's strongest first. */
  get units(): readonly Unit[] {
    return (this.fielded ?? this.field()).units;
  }

  count({ key, first, trials }: Stretch): Tally {
    const scorecard = new Scorecard(this.battle);
    for (let done = 0; done < trials; ) {
      const { bridge, units, planner, address } = this.field();
      const { kernel } = bridge;
      const keyAddress = bridge.records.memory.words(key);
      bridge.answerers = { battle: this.battle, units, planner, scorecard, observer: this.observer };
      kernel.clearScorecard();
      do done += kernel.fight(address, keyAddress, first + done, trials - done);
      while (done < trials && !isFull());
      kernel.readScorecard();
    }
    return { counts: scorecard.counts, notables: scorecard.notables };
  }

  /** The battle is written again into each new kernel. */
  private field(): Fielded {
    const { battle } = this;
    const bridge = this.own ?? sharedBridge();
    if (this.fielded?.bridge === bridge) return this.fielded;
    const units = unitsOf(battle);
    const address = bridge.kernel.newBattle(writeBattle(bridge.records, battle, units, this.observer));
    this.fielded = { bridge, units, planner: new FirePlanner(battle, units), address };
    return this.fielded;
  }
}
