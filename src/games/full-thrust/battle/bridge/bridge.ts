import { cached } from "../../../../core/lists.js";
import { moduleOf } from "../../../../core/wasm.js";
import { CLOCK } from "../../rules/movement/clock.js";
import { HEADING_X, HEADING_Y } from "../../rules/movement/headings.js";
import type { Orders } from "../../rules/movement/movement.js";
import { movementOf } from "../../rules/movement/movements.js";
import type { Broadside } from "../odds/broadside.js";
import type { DamageTable } from "../odds/damage-table.js";
import type { Guns } from "../odds/guns.js";
import type { Unit } from "../odds/ranks.js";
import type { Shot } from "../odds/shots.js";
import type { FirePlanner } from "../players/fire-planner.js";
import { menuOf, roomsOf } from "../players/menus.js";
import type { Battle } from "../setup/battle.js";
import { COMPILED } from "./compiled.js";
import { type Address, bitsOf, type Heap, Memory } from "./memory.js";
import { FATES, type Observer, type OrdnanceObserver } from "./observer.js";
import { Records, type State } from "./records.js";
import type { Scorecard } from "./scorecard.js";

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
interface Answerers {
  readonly battle: Battle;
  readonly units: readonly Unit[];
  readonly planner: FirePlanner;
  readonly scorecard: Scorecard;
  readonly observer: Observer | undefined;
}

/** These pass only numbers. */
const ORDNANCE_EVENTS: readonly (keyof OrdnanceObserver)[] = [
  ...(["shrouded", "launched", "flew", "wentHome", "wasted", "dogfought"] as const),
  ...(["defended", "shotDown", "caught", "strayed", "striking"] as const),
];

const modules = new Map<typeof COMPILED, WebAssembly.Module>();

/** One kernel, with the answers to all that it asks. */
export class Bridge {
  readonly kernel: Kernel;
  readonly records: Records;
  /** Set this before the kernel fights. */
  answerers!: Answerers;

  constructor(build = COMPILED) {
    const compiled = cached(modules, build, () => moduleOf(build.base64));
    const imports = { ask: this.answers(), tell: this.events(), scorecard: this.scores() };
    this.kernel = new WebAssembly.Instance(compiled, imports).exports as unknown as Kernel;
    this.records = new Records(new Memory(this.kernel, build.layouts));
    for (let point = 0; point <= CLOCK; point++)
      this.kernel.setHeading(point, HEADING_X[point % CLOCK], HEADING_Y[point % CLOCK]);
  }

  private at<T extends object>(address: Address): T {
    return this.records.original<T>(address);
  }

  private answers(): WebAssembly.ModuleImports {
    return {
      table: (shot: Address, defence: number) => this.records.table(this.at<Shot>(shot).at(defence)),
      weaponDice: (shot: Address, defence: number) => this.records.weaponDice(this.at<Shot>(shot).weaponDice(defence)),
      changed: (state: Address, system: number, by: number) =>
        this.records.state(this.at<State>(state).changed(system, by)),
      broadside: (guns: Address, reach: number) => this.records.broadside(this.at<Guns>(guns).broadside(reach)),
      firepower: (guns: Address) => this.records.memory.fractions(this.at<Guns>(guns).firepower()),
      outlook: (guns: Address, defence: number) =>
        this.records.memory.words(bitsOf(this.at<Guns>(guns).outlook(defence))),
      menu: (unit: number, thrust: number, speed: number, turned: number, spins: number) => {
        const { battle, units } = this.answerers;
        const helm = { thrust, speed, hasJustTurned: turned !== 0 };
        return this.records.menu(menuOf(movementOf(battle).orders as Orders, units[unit].shipClass, helm, spins !== 0));
      },
      rooms: (menu: Address) => this.records.memory.records("Room", roomsOf(this.at(menu))),
      see: (target: number, broadside: Address, defence: number, boxes: number) =>
        this.answerers.planner.see(target, this.at<Broadside>(broadside), defence, boxes),
      plan: (shooter: number, guns: Address) => {
        for (const { shot, target } of this.answerers.planner.plan(shooter, this.at<Guns>(guns)))
          this.kernel.addSalvo(this.records.shot(shot), target.place);
      },
      declareFire: (target: number, table: Address, boxes: number) =>
        this.answerers.planner.declared[target].add(this.at<DamageTable>(table).odds, boxes),
      forgetFire: () => this.answerers.planner.forgetFire(),
      opening: (target: number, broadside: Address, defence: number, boxes: number) =>
        this.answerers.planner.declared[target].openingFor(
          this.at<Broadside>(broadside).main().at(defence).odds,
          boxes,
        ),
    };
  }

  private events(): WebAssembly.ModuleImports {
    const observer = (): Observer => this.answerers.observer as Observer;
    const ofOrdnance = ORDNANCE_EVENTS.map((name) => [
      name,
      (...figures: number[]) => Reflect.apply(observer().ordnance[name], observer().ordnance, figures),
    ]);
    return {
      ...Object.fromEntries(ofOrdnance),
      broke: (side: number) => observer().broke(side),
      convoyEnded: (side: number, isThrough: number) => observer().convoyEnded(side, isThrough !== 0),
      scored: (red: number, blue: number) => observer().scored(red, blue),
      turned: (turn: number) => observer().turned(turn),
      closed: (range: number) => observer().closed(range),
      moved: (unit: number, menu: Address, choice: number, x: number, y: number, speed: number, facing: number) =>
        observer().moved(unit, this.at(menu), choice, { x, y, speed, facing }),
      aimed: (shooter: number, target: number, shot: Address, defence: number, range: number, pdaf: number) =>
        observer().aimed(shooter, target, this.at(shot), defence, range, pdaf !== 0),
      landed: (...figures: Parameters<Observer["landed"]>) => observer().landed(...figures),
      spent: (...figures: Parameters<Observer["spent"]>) => observer().spent(...figures),
      checking: (...figures: Parameters<Observer["checking"]>) => observer().checking(...figures),
      knockedOut: (before: Address, after: Address) => observer().knockedOut(this.at(before), this.at(after)),
      repaired: (unit: number, state: Address, system: number) => observer().repaired(unit, this.at(state), system),
      lost: (unit: number, fate: number) => observer().lost(unit, FATES[fate]),
    };
  }

  private scores(): WebAssembly.ModuleImports {
    return {
      counted: (...figures: Parameters<Scorecard["counted"]>) => this.answerers.scorecard.counted(...figures),
      ended: (...figures: Parameters<Scorecard["ended"]>) => this.answerers.scorecard.ended(...figures),
      routed: (...figures: Parameters<Scorecard["routed"]>) => this.answerers.scorecard.routed(...figures),
    };
  }
}
