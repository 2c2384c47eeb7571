import type { FleetBookHull } from "../fleet-book/hull.js";
import { D6 } from "../ruleset.js";
import type { Unit } from "./fleet.js";
import type { Random } from "./random.js";
import type { SystemName } from "./systems.js";
import type { Witness } from "./witness.js";

/** The Fleet Book's damage control, at the end of each turn. */
export class Repairs {
  /** Those of the ship in hand that have no job yet. */
  private parties = 0;

  constructor(
    private readonly random: Random,
    private readonly partiesAJob: number,
    private readonly witness: Witness | null,
  ) {}

  /** Returns whether any repair was tried. */
  make(unit: Unit): boolean {
    const { now, ship, design } = unit;
    if (!now.active || (now.guns === design.intact && now.fittings === design.fittings)) return false;
    const { boxesPerParty } = ship.fleetBook as FleetBookHull;
    const all = Math.ceil(ship.boxes / boxesPerParty) - Math.floor((ship.boxes - unit.hullLeft()) / boxesPerParty);
    this.parties = all;

    const firecons = design.groups.length;
    const lostFirecons = ship.firecons - now.guns.working[firecons];
    const first = lostFirecons > 0 && lostFirecons === ship.firecons ? 1 : 0;
    this.mendGuns(unit, firecons, first);
    this.mendFittings(unit, "screens", ship.screens - now.fittings.left.screens);
    for (let i = 0; i < firecons && this.parties > 0; i++) {
      const group = design.dearestFirst[i];
      this.mendGuns(unit, group, design.groups[group].count - now.guns.working[group] - unit.emptied(group));
    }
    this.mendGuns(unit, firecons, lostFirecons - first);
    this.mendFittings(unit, "ecm", design.fittings.left.ecm - now.fittings.left.ecm);
    this.mendFittings(unit, "drive", Math.min(1, design.fittings.left.drive - now.fittings.left.drive));
    return this.parties < all;
  }

  private mendGuns(unit: Unit, system: number, jobs: number): void {
    for (let job = 0; job < jobs && this.parties > 0; job++) {
      if (!this.succeeds()) continue;
      unit.now.guns = unit.now.guns.with(system);
      this.witness?.repaired(unit, system);
    }
  }

  private mendFittings(unit: Unit, system: SystemName, jobs: number): void {
    for (let job = 0; job < jobs && this.parties > 0; job++) {
      if (!this.succeeds()) continue;
      unit.now.fittings = unit.now.fittings.with(system);
      this.witness?.repaired(unit, system);
    }
  }

  private succeeds(): boolean {
    const team = Math.min(this.parties, this.partiesAJob);
    this.parties -= team;
    return this.random.below(D6.sides) < team;
  }
}
