import { total } from "../../../../core/lists.js";
import type { Stores } from "../../rules/editions/build.js";
import { magazineMass, percentOf, screenMass } from "../../rules/fleet-book/ship.js";
import { BUILDING } from "../../rules/fleet-book/ship-data.js";
import { chargedArcs, massWith } from "../../rules/fleet-book/weapons.js";
import { type Magazine, USUAL_SALVOS } from "../../rules/ships/fleet-book-hull.js";
import { showMounts } from "../../rules/ships/weapons.js";
import { type Allowance, type DesignSpec, type ShipDesign, ShipDesigns } from "./ship-designs.js";

/** The parts that follow the weapons: screens, fire controls beyond the first, PDS, ADFC and armour boxes. */
const MOST_OF_A_SYSTEM = [2, 5, 20, 1, 1000];
const WITHOUT_POINT_DEFENCE = [2, 5, 0, 0, 1000];
const ONE_LOAD: Magazine = { salvos: USUAL_SALVOS, isExtended: false };

const SEED_SIZES = 6;
/** A search starts from hulls that give these shares of their room to weapons. */
const SEED_SHARES = [0.35, 0.65];
const RESIZINGS = [0.6, 0.8, 0.9, 1.1, 1.25, 1.6];

/** Under the Fleet Book, hull boxes compete with systems for mass. Whatever a design leaves spare becomes hull. */
export class FleetBookDesigns extends ShipDesigns {
  constructor(allowance: Allowance, stores: Stores) {
    super(allowance, stores, allowance.pdaf ? MOST_OF_A_SYSTEM : WITHOUT_POINT_DEFENCE);
  }

  override spare(design: ShipDesign): number {
    const { mass, thrust, parts } = design;
    const { drive, ftl, boxesPercent, firecon } = BUILDING;
    const shares = [drive.percent * thrust, this.allowance.ftl ? ftl.percent : 0, boxesPercent.least];
    const frame = total(shares.map((percent) => percentOf(mass, percent))) + firecon.mass;
    return mass - frame - total(parts.map((count, at) => count * this.sizeOf(design, at))) + 1e-9;
  }

  override specOf(design: ShipDesign): DesignSpec {
    const { mass, thrust, parts } = design;
    const [screens, extraFirecons, pdaf, adaf, armour] = parts.slice(this.allowance.slots.length);
    const boxes = percentOf(mass, BUILDING.boxesPercent.least) + Math.floor(this.spare(design));
    const weapons = showMounts(this.mountsOf(design));
    const { edition, ftl } = this.allowance;
    const launchers = total(this.mountsOf(design).map(({ count, weapon }) => (weapon.isLauncher ? count : 0)));
    const magazine = launchers ? [{ ...ONE_LOAD, salvos: launchers * ONE_LOAD.salvos }] : undefined;
    const systems = { screens, extraFirecons, pdaf, adaf, magazine };
    return { name: "design", edition, mass, thrust, ftl, ...systems, armour: [armour], boxes, weapons };
  }

  override seeds(): ShipDesign[] {
    const { thrusts, slots } = this.allowance;
    return this.spreadOfMasses(SEED_SIZES).flatMap((mass) => {
      const bare = this.bare(mass, thrusts[0]);
      return SEED_SHARES.flatMap((share) =>
        slots.map((_, slot) => this.spending(bare, slot, share * this.spare(bare))),
      );
    });
  }

  override neighbours(design: ShipDesign): ShipDesign[] {
    const { thrusts, slots } = this.allowance;
    const { mass, parts } = design;
    const filledBy = slots.map((_, at) => parts[at] * this.sizeOf(design, at));
    const main = filledBy.indexOf(Math.max(...filledBy));
    const isScaled = (at: number): boolean => at < slots.length || at === parts.length - 1;
    const resized = RESIZINGS.map((scale) => this.nearestMass(mass * scale + 0.5)).map((to) => ({
      ...design,
      mass: to,
      parts: parts.map((count, at) => (isScaled(at) ? Math.round((count * to) / mass) : count)),
    }));
    // Weapons and armour move by a twentieth of the ship, since one more of either is lost in the luck.
    const stepOf = (at: number): number => (isScaled(at) ? Math.ceil(mass / 20 / this.sizeOf(design, at)) : 1);
    const steps = [...parts.keys()].flatMap((at) =>
      [stepOf(at), -Math.min(parts[at], stepOf(at))].map((by) => this.changed(design, at, by)),
    );
    const swaps = slots.map((_, to) => this.spending(this.changed(design, main, -parts[main]), to, filledBy[main]));
    return [...resized, ...steps, ...swaps, ...thrusts.map((thrust) => ({ ...design, thrust }))];
  }

  protected override mayCarryGroups(): boolean {
    return true;
  }

  private sizeOf({ mass }: ShipDesign, at: number): number {
    const { slots } = this.allowance;
    const { firecon, pds, adfc } = BUILDING;
    if (at >= slots.length) return [screenMass(mass), firecon.mass, pds.mass, adfc.mass, 1][at - slots.length];
    const { weapon } = slots[at];
    return massWith(weapon, chargedArcs(slots[at], false)) + (weapon.isLauncher ? magazineMass(ONE_LOAD) : 0);
  }

  /** With about so much more mass of one weapon. */
  private spending(design: ShipDesign, slot: number, mass: number): ShipDesign {
    return this.changed(design, slot, Math.max(1, Math.round(mass / this.sizeOf(design, slot))));
  }
}
