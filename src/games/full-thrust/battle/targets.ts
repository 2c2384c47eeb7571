import type { Unit } from "./fleet.js";
import type { Broadside } from "./guns.js";
import type { Movement } from "./movement.js";

/** The targets of one ship's go, in targeting order, with all that a plan depends on. */
export class Targets {
  count = 0;
  readonly units: Unit[] = [];
  /** For each target, the weapons that bear on it. */
  readonly broadsides: Broadside[] = [];
  /** For each target, its defence with its exposure. */
  readonly defences: number[] = [];

  constructor(private readonly movement: Movement) {}

  survey(shooter: Unit, chosen: readonly Unit[], count: number): void {
    this.count = count;
    for (let place = 0; place < count; place++) {
      const unit = chosen[place];
      this.units[place] = unit;
      this.broadsides[place] = shooter.seen.guns.broadside(this.movement.reach(shooter, unit));
      this.defences[place] = this.movement.defence(shooter, unit);
    }
  }

  /** Drops the targets that no beam can reach. */
  keepBeamTargets(): void {
    const { units, broadsides, defences } = this;
    let kept = 0;
    for (let at = 0; at < this.count; at++) {
      if (broadsides[at].beams === null) continue;
      units[kept] = units[at];
      broadsides[kept] = broadsides[at];
      defences[kept++] = defences[at];
    }
    this.count = kept;
  }
}
