import { fireRuleOf } from "../../rules/fire/fire.js";
import type { Broadside } from "../odds/broadside.js";
import type { Guns } from "../odds/guns.js";
import type { Unit } from "../odds/ranks.js";
import { allBoxesOf, type Battle } from "../setup/battle.js";
import { Declared } from "./declared.js";
import { FirePlan, type Salvo } from "./doctrine.js";
import type { Target } from "./target.js";

/** Plans the goes of one battle's ships, for the kernel. Units are given by their ids. */
export class FirePlanner {
  /** By unit: the fire that has been declared at it this turn. */
  readonly declared: readonly Declared[];
  /** By side. */
  private readonly plans: readonly FirePlan[];
  private targets: Target[] = [];

  constructor(
    { rules, sides }: Battle,
    private readonly units: readonly Unit[],
  ) {
    const joins = fireRuleOf(rules).dieByDie !== undefined;
    this.declared = units.map(({ ship }) => new Declared(allBoxesOf(ship)));
    this.plans = sides.map(
      ({ doctrine, ships }) => new FirePlan(doctrine, Math.max(1, ...ships.map(({ firecons }) => firecons)), joins),
    );
  }

  /** Names the next target of a go. */
  see(unit: number, broadside: Broadside, defence: number, boxes: number): void {
    this.targets.push({ place: this.targets.length, broadside, defence, boxes, declared: this.declared[unit] });
  }

  plan(shooter: number, guns: Guns): readonly Salvo[] {
    const { targets } = this;
    this.targets = [];
    return this.plans[this.units[shooter].side].make(guns, targets);
  }

  forgetFire(): void {
    for (const declared of this.declared) declared.clear();
  }
}
