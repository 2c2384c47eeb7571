import type { DesignSpace } from "../../../../balance/designs/design-space.js";
import { limitOf } from "../../../../core/limits.js";
import { repeated, total } from "../../../../core/lists.js";
import { buildUnit, type Stores } from "../../rules/editions/build.js";
import { type EditionName, MOST_SCREENS } from "../../rules/ruleset.js";
import { roomIn } from "../../rules/second-edition/ship.js";
import { HULL_CLASSES, SYSTEMS } from "../../rules/second-edition/ship-data.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { ShipSpec } from "../../rules/ships/spec.js";
import { type Mount, mostDiceOf, showMounts, type Weapon } from "../../rules/ships/weapons.js";

/** A weapon with one choice of arcs. */
export interface Slot {
  readonly weapon: Weapon;
  readonly arcs: string;
}

/** What the designs may be made of. */
export interface Allowance {
  /** Set for the Fleet Book. */
  readonly edition?: EditionName;
  readonly masses: readonly number[];
  readonly thrusts: readonly number[];
  readonly slots: readonly Slot[];
  readonly ftl: boolean;
  /** Point defence is worth trying only against fighters and missiles. */
  readonly pdaf: boolean;
}

export interface ShipDesign {
  readonly mass: number;
  readonly thrust: number;
  /** How many of each slot, and then of each of SYSTEM_KEYS. */
  readonly parts: readonly number[];
}

export type DesignSpec = ShipSpec & { readonly extraFirecons: number };

const SPARSE_SHARE = 0.25;

const SYSTEM_KEYS = ["screens", "extraFirecons", "pdaf"] as const;
const MOST_OF_A_SYSTEM = { screens: MOST_SCREENS, extraFirecons: 3, pdaf: 6 };

/** The legal designs: those that are armed, and whose systems fit their mass. */
export class ShipDesigns implements DesignSpace<ShipDesign, Ship> {
  readonly emptyRemedy = "Change mass, weapons or budget, or let the fleets come closer.";
  private readonly sizes: readonly number[];
  private readonly mosts: readonly number[];

  constructor(
    readonly allowance: Allowance,
    private readonly stores: Stores,
    mostOfEachSystem = SYSTEM_KEYS.map((key) => (key === "pdaf" && !allowance.pdaf ? 0 : MOST_OF_A_SYSTEM[key])),
  ) {
    const { slots } = allowance;
    this.sizes = [...slots.map(({ weapon }) => weapon.mass), ...SYSTEM_KEYS.map((key) => SYSTEMS[key].mass)];
    this.mosts = [
      ...slots.map(({ weapon }) => Math.floor(limitOf("dice") / Math.max(1, mostDiceOf(weapon)))),
      ...mostOfEachSystem,
    ];
  }

  keyOf({ mass, thrust, parts }: ShipDesign): string {
    return `${mass} ${thrust} ${parts}`;
  }

  unitOf(design: ShipDesign): Ship {
    const { extraFirecons, ...spec } = this.specOf(design);
    return buildUnit({ ...spec, firecons: buildUnit(spec, this.stores).firecons + extraFirecons }, this.stores);
  }

  /** Whether there is room for another weapon. */
  hasRoom(design: ShipDesign): boolean {
    return this.spare(design) >= Math.min(...this.allowance.slots.map(({ weapon }) => weapon.mass));
  }

  /** The mass that is left for more systems. */
  spare({ mass, parts }: ShipDesign): number {
    return roomIn(mass, this.allowance.ftl) - total(parts.map((count, at) => count * this.sizes[at])) + 1e-9;
  }

  isLegal(design: ShipDesign): boolean {
    const dice = total(
      this.allowance.slots.map(({ weapon }, at) => design.parts[at] * Math.max(1, mostDiceOf(weapon))),
    );
    const inBounds = design.parts.every((count, at) => count >= 0 && count <= this.mosts[at]);
    return inBounds && this.mayCarryGroups(design) && dice > 0 && dice <= limitOf("dice") && this.spare(design) >= 0;
  }

  /** Only a capital ship may, or a bigger one. */
  protected mayCarryGroups(design: ShipDesign): boolean {
    const cruiser = HULL_CLASSES.find(({ hull }) => hull === "cruiser");
    return design.mass > (cruiser?.mostMass as number) || !this.mountsOf(design).some(({ weapon }) => weapon.group);
  }

  /** Without its extra fire controls, since the free ones follow from the hull. */
  specOf({ mass, thrust, parts }: ShipDesign): DesignSpec {
    const { slots, ftl } = this.allowance;
    const mounts = this.mountsOf({ mass, thrust, parts });
    const [screens, extraFirecons, pdaf] = parts.slice(slots.length);
    return { name: "design", mass, thrust, ftl, screens, pdaf, extraFirecons, weapons: showMounts(mounts) };
  }

  all(most: number): ShipDesign[] | undefined {
    const found: ShipDesign[] = [];
    const extend = (design: ShipDesign, at: number): boolean => {
      if (at === this.sizes.length) return !this.isLegal(design) || found.push(design) <= most;
      for (let count = 0; count <= this.mosts[at]; count++) {
        const more = { ...design, parts: design.parts.with(at, count) };
        if (this.spare(more) < 0) break;
        if (!extend(more, at + 1)) return false;
      }
      return true;
    };
    const { masses, thrusts } = this.allowance;
    const isWhole = masses.every((mass) => thrusts.every((thrust) => extend(this.bare(mass, thrust), 0)));
    return isWhole ? found : undefined;
  }

  /** Where a search starts: hulls of many sizes, each filled with one weapon, with and without screens, or mostly empty. */
  seeds(): ShipDesign[] {
    const { thrusts, slots } = this.allowance;
    // The top of a hull class has its cheap drive for the most mass.
    const sizes = new Set([
      ...this.spreadOfMasses(9),
      ...HULL_CLASSES.map(({ mostMass }) => this.nearestMass(mostMass)),
    ]);
    // Where mass is cheap, a big hull with few guns is a bargain, and no one step from a full hull leads to it.
    const sparse = [...sizes].flatMap((mass, size) =>
      slots.map((_, slot) => {
        const hull = this.changed(this.bare(mass, thrusts[0]), slots.length, (size + slot) % 2);
        return this.changed(hull, slot, Math.ceil(SPARSE_SHARE * this.filled(hull, slot).parts[slot]));
      }),
    );
    const full = [...sizes].flatMap((mass) =>
      Array.from({ length: MOST_SCREENS + 1 }, (_, screens) => {
        const hull = this.changed(this.bare(mass, thrusts[0]), slots.length, screens);
        return slots.map((_, slot) => this.filled(hull, slot));
      }).flat(),
    );
    return [...sparse, ...full];
  }

  /** Designs that differ in one thing, with weapons or mass made to fit. Some may not be legal. */
  neighbours(design: ShipDesign): ShipDesign[] {
    const { masses, thrusts, slots } = this.allowance;
    const main = design.parts.indexOf(Math.max(...design.parts.slice(0, slots.length)));
    const place = masses.indexOf(design.mass);
    const otherMasses = [-4, -2, -1, 1, 2, 4].flatMap((step) => masses[place + step] ?? []);
    const snug = (it: ShipDesign): ShipDesign[] => {
      const least = masses.findIndex((mass) => this.spare({ ...it, mass }) >= 0);
      return least < 0 ? [] : masses.slice(least, least + 2).map((mass) => ({ ...it, mass }));
    };
    const steps = [...this.sizes.keys()].flatMap((at) => [1, -1].map((by) => this.changed(design, at, by)));
    const swaps = [...slots.keys()].flatMap((to) => [
      this.filled(this.changed(design, main, -1), to),
      this.filled(this.changed(design, main, -design.parts[main]), to),
      this.changed(this.changed(design, main, -1), to, 1),
    ]);
    return [
      ...otherMasses.flatMap((mass) => [{ ...design, mass }, this.filled({ ...design, mass }, main)]),
      ...steps.flatMap((it) => [it, this.filled(it, main), ...snug(it)]),
      ...swaps.flatMap((it) => [it, ...snug(it)]),
      ...thrusts.map((thrust) => ({ ...design, thrust })),
    ];
  }

  protected mountsOf({ parts }: ShipDesign): Mount[] {
    return this.allowance.slots.flatMap((slot, at) => (parts[at] ? { ...slot, count: parts[at] } : []));
  }

  /** The heaviest that is allowed and no heavier, or else the lightest. */
  protected nearestMass(mass: number): number {
    const { masses } = this.allowance;
    return masses.findLast((it) => it <= mass) ?? masses[0];
  }

  /** So many, from the lightest to the heaviest in equal ratios. */
  protected spreadOfMasses(count: number): number[] {
    const { masses } = this.allowance;
    const ratio = (masses.at(-1) as number) / masses[0];
    return Array.from({ length: count }, (_, at) => this.nearestMass(masses[0] * ratio ** (at / (count - 1)) + 1e-6));
  }

  protected bare(mass: number, thrust: number): ShipDesign {
    return { mass, thrust, parts: repeated(this.sizes.length, 0) };
  }

  protected changed(design: ShipDesign, at: number, by: number): ShipDesign {
    return { ...design, parts: design.parts.with(at, design.parts[at] + by) };
  }

  /** With as many of one part as there is room for, which may be fewer than it had. */
  private filled(design: ShipDesign, at: number): ShipDesign {
    const more = Math.floor(this.spare(design) / this.sizes[at]);
    return this.changed(design, at, Math.min(more, this.mosts[at] - design.parts[at]));
  }
}
