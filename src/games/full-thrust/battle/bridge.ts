import { CLOCK } from "../fighters/clock.js";
import { HEADING_X, HEADING_Y } from "../fighters/orders.js";
import type { Shot } from "./armoury.js";
import { COMPILED } from "./compiled.js";
import type { DamageTable } from "./damage-table.js";
import type { Gunnery } from "./gunnery.js";
import type { Broadside, Guns } from "./guns.js";
import { type Address, bitsOf, type Heap, Memory } from "./memory.js";
import { Records, type State } from "./records.js";
import type { Scorecard } from "./scorecard.js";
import { FATES, type Witness } from "./witness.js";

/** The exports of `kernel/index.ts`. */
interface Kernel extends Heap {
  setHeading(point: number, x: number, y: number): void;
  newBattle(setup: Address): Address;
  /** Fights and scores trials. It stops after any in which it was given a new record, and returns how many it fought. */
  fight(battle: Address, key: Address, first: number, trials: number): number;
  addSalvo(shot: Address, place: number): void;
  clearScorecard(): void;
  readScorecard(): void;
  /** For the tests. */
  arcOf(facing: number, dx: number, dy: number, ofSix: boolean): number;
}

/** Those who answer the kernel for the battle in hand. */
interface Staff {
  readonly gunnery: Gunnery;
  readonly scorecard: Scorecard;
  readonly witness: Witness | undefined;
}

let compiled: WebAssembly.Module | undefined;

/** One kernel, with the answers to all that it asks. */
export class Bridge {
  readonly kernel: Kernel;
  readonly records: Records;
  /** Set this before the kernel fights. */
  staff!: Staff;

  constructor() {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(COMPILED), (letter) => letter.charCodeAt(0)));
    const imports = { ask: this.answers(), tell: this.tidings(), scorecard: this.scores() };
    this.kernel = new WebAssembly.Instance(compiled, imports).exports as unknown as Kernel;
    this.records = new Records(new Memory(this.kernel));
    for (let point = 0; point <= CLOCK; point++)
      this.kernel.setHeading(point, HEADING_X[point % CLOCK], HEADING_Y[point % CLOCK]);
  }

  private at<T extends object>(address: Address): T {
    return this.records.original<T>(address);
  }

  private answers(): WebAssembly.ModuleImports {
    return {
      table: (shot: Address, defence: number) => this.records.table(this.at<Shot>(shot).at(defence)),
      strikes: (shot: Address, defence: number) => this.records.strikes(this.at<Shot>(shot).strikes(defence)),
      changed: (state: Address, system: number, by: number) =>
        this.records.state(this.at<State>(state).changed(system, by)),
      broadside: (guns: Address, reach: number) => this.records.broadside(this.at<Guns>(guns).broadside(reach)),
      firepower: (guns: Address) => this.records.memory.fractions(this.at<Guns>(guns).firepower()),
      outlook: (guns: Address, defence: number) =>
        this.records.memory.words(bitsOf(this.at<Guns>(guns).outlook(defence))),
      see: (target: number, broadside: Address, defence: number, boxes: number) =>
        this.staff.gunnery.see(target, this.at<Broadside>(broadside), defence, boxes),
      plan: (shooter: number, guns: Address) => {
        for (const { shot, target } of this.staff.gunnery.plan(shooter, this.at<Guns>(guns)))
          this.kernel.addSalvo(this.records.shot(shot), target.place);
      },
      declareFire: (target: number, table: Address, boxes: number) =>
        this.staff.gunnery.declared[target].add(this.at<DamageTable>(table).odds, boxes),
      forgetFire: () => this.staff.gunnery.forgetFire(),
      opening: (target: number, broadside: Address, defence: number, boxes: number) =>
        this.staff.gunnery.declared[target].openingFor(this.at<Broadside>(broadside).main().at(defence).odds, boxes),
    };
  }

  private tidings(): WebAssembly.ModuleImports {
    const witness = (): Witness => this.staff.witness as Witness;
    return {
      turned: (turn: number) => witness().turned(turn),
      closed: (range: number) => witness().closed(range),
      moved: (unit: number, menu: Address, choice: number, x: number, y: number, speed: number, facing: number) =>
        witness().moved(unit, this.at(menu), choice, { x, y, speed, facing }),
      aimed: (shooter: number, target: number, shot: Address, defence: number, range: number, pdaf: number) =>
        witness().aimed(shooter, target, this.at(shot), defence, range, pdaf !== 0),
      landed: (...figures: Parameters<Witness["landed"]>) => witness().landed(...figures),
      spent: (...figures: Parameters<Witness["spent"]>) => witness().spent(...figures),
      checking: (...figures: Parameters<Witness["checking"]>) => witness().checking(...figures),
      knockedOut: (before: Address, after: Address) => witness().knockedOut(this.at(before), this.at(after)),
      repaired: (unit: number, state: Address, system: number) => witness().repaired(unit, this.at(state), system),
      lost: (unit: number, fate: number) => witness().lost(unit, FATES[fate]),
    };
  }

  private scores(): WebAssembly.ModuleImports {
    return {
      counted: (...figures: Parameters<Scorecard["counted"]>) => this.staff.scorecard.counted(...figures),
      ended: (...figures: Parameters<Scorecard["ended"]>) => this.staff.scorecard.ended(...figures),
      routed: (...figures: Parameters<Scorecard["routed"]>) => this.staff.scorecard.routed(...figures),
    };
  }
}
