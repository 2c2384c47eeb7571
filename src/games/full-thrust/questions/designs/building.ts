import { leastBy } from "../../../../core/lists.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Stores } from "../../rules/editions/build.js";
import { aboutTheBow } from "../../rules/fleet-book/six-arcs.js";
import { arcChoicesOf } from "../../rules/fleet-book/weapons.js";
import type { EditionName } from "../../rules/ruleset.js";
import type { PartName } from "../../rules/ships/parts.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { editionIn } from "../shared/editions.js";
import { FleetBookDesigns } from "./fleet-book-designs.js";
import { type Allowance, ShipDesigns } from "./ship-designs.js";

/** How ships are built under one edition, as far as a search must know. */
interface Building {
  readonly edition: Allowance["edition"];
  readonly Designs: new (allowance: Allowance, stores: Stores) => ShipDesigns;
  readonly masses: readonly [least: number, most: number];
  /** What to say of the weapons that are not for sale. */
  readonly weaponNotes: readonly string[];
  /** The parts that a formula is fitted for, and those that have a price of their own in some class of hull. */
  readonly parts: readonly PartName[];
  readonly partsByHull: readonly string[];
  /** Whether a weapon has a price for each number of arcs, and not one that goes by its mounting's mass. */
  readonly hasArcPrices: boolean;
  arcsOf(weapon: Weapon): { all: string[]; cheapest: string };
}

export const BUILDINGS: Readonly<Record<EditionName, Building>> = {
  second: {
    edition: undefined,
    Designs: ShipDesigns,
    masses: [2, 100],
    weaponNotes: [],
    parts: ["ship", "mass", "drive", "screens", "screened_mass", "firecons", "pdaf", "adaf"],
    // A hull's class gives it its defence die, its rows and its fire controls.
    partsByHull: ["escort_mass", "cruiser_mass"],
    hasArcPrices: true,
    arcsOf(weapon) {
      const all = weapon.torpedo ? ["F"] : ["F", "FP", "FPS"];
      return { all, cheapest: leastBy(all, (arcs) => weapon.points?.[arcs.length - 1] ?? 0) };
    },
  },
  "fleet-book": {
    edition: "fleet-book",
    Designs: FleetBookDesigns,
    masses: [10, 250],
    weaponNotes: [
      "The weapons of the Kra'Vak and the Phalons are left out of the designs. To allow them, list them under weapons.",
    ],
    parts: ["ship", "mass", "boxes", "armour", "drive", "screens", "firecons", "pdaf", "adaf"],
    partsByHull: [],
    hasArcPrices: false,
    arcsOf(weapon) {
      const counts = arcChoicesOf(weapon);
      return { all: counts.map((count) => aboutTheBow(count)), cheapest: aboutTheBow(Math.min(...counts)) };
    },
  },
};

export const buildingOf = (given: CellSettings): Building => BUILDINGS[editionIn(given).name];
