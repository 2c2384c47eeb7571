import type { Values } from "../../../../core/rows.js";
import { tidyPoints } from "../../../../core/values.js";
import type { FleetBookRules } from "../ruleset.js";
import { RULINGS, SHARED_RULINGS } from "../rulings.js";
import type { Edition } from "../ships/edition.js";
import { type FleetBookDesign, showMagazines } from "../ships/fleet-book-hull.js";
import { PRICINGS } from "../ships/prices.js";
import { hasOrdnance, type Ship } from "../ships/ship.js";
import { effectOf } from "../ships/weapons.js";
import { FLEET_BOOK_CREDITS, FLEET_BOOK_RULINGS } from "./rulings.js";
import { billOf, buildFleetBookShip, rounded, usualArcs } from "./ship.js";
import { FLEET_BOOK_SHIPS, FLEET_BOOK_YARDSTICKS, SPECIAL_SHIPS } from "./ship-data.js";
import { arcsIn, SIX_ARCS } from "./six-arcs.js";
import { FLEET_BOOK_WEAPONS, isAlien, lacksMounting } from "./weapons.js";

const designOf = ({ fleetBook }: Ship): FleetBookDesign => fleetBook as FleetBookDesign;

/** What is not played, but would have nothing to fire at unless the enemy had missiles or fighters. */
const POINT_DEFENCE = /^(\d+ )?(area defence system|advanced ADFC)/;

function listCells(ship: Ship, scale: number): Values {
  const { rows, cost } = ship;
  const design = designOf(ship);
  const { cpv } = design;
  return {
    // Beside a cost it is read again as a price, which is before multipliers.
    cpv: cost !== undefined ? (cpv ?? "none") : cpv && tidyPoints(cpv * scale),
    unplayed: design.unplayed.join(", ") || null,
    edition: "fleet-book",
    armour: design.armour.length > 1 ? design.armour.join(" ") : (design.armour[0] ?? 0),
    rows: rows.length,
    civilian: design.civilian,
    advanced_drive: design.advancedDrive,
    orientation: design.beta ? "beta" : "alpha",
    hangars: design.hangars,
    bay_mass: design.bayMass,
    other_mass: design.otherMass,
    other_points: design.otherPoints,
    other_cpv: design.otherCpv ?? null,
    magazine: design.magazines ? showMagazines(design.magazines) : "none",
    shroud: design.shrouds ?? 0,
  };
}

export const FLEET_BOOK: Edition = {
  name: "fleet-book",
  label: "Fleet Book",
  defaults: { rules: "fleet-book" },
  credits: FLEET_BOOK_CREDITS,
  rulings: {
    salvo: [...FLEET_BOOK_RULINGS.salvo, ...SHARED_RULINGS.salvo],
    total: RULINGS.totalAndArmour,
    battle: [...FLEET_BOOK_RULINGS.battle, ...SHARED_RULINGS.battle],
    manoeuvre: FLEET_BOOK_RULINGS.vector,
    exploit: [...FLEET_BOOK_RULINGS.exploit, ...SHARED_RULINGS.exploit],
  },
  rulesetKeys: ["repair_parties", "aft_fire"],
  shipKeys: [
    "armour",
    "rows",
    "civilian",
    "advanced_drive",
    "orientation",
    "hangars",
    "bay_mass",
    "other_mass",
    "other_points",
    "other_cpv",
    "magazine",
    "shroud",
    "unplayed",
    "cpv",
  ],

  hasFma: false,
  formulaScoring: () => "own-fleet-book",

  weapons: FLEET_BOOK_WEAPONS,
  arsenal: "fleetBookWeapons",
  lacks: (weapon) => `${weapon} is a 2nd-edition weapon, and the Fleet Book's beams are beam1 to beam4`,
  isForSale: (weapon) => !isAlien(weapon),
  usualArcs,
  lacksMounting,
  effects: (weapon) => ({
    // A torpedo that aims itself takes no fire control, so it needs no salvo of its own.
    torpedo: weapon.torpedo && !weapon.selfAimed,
    effect: effectOf(weapon),
    doublesOn: weapon.doublesOn,
    selfAimed: weapon.selfAimed,
  }),

  ships: [...FLEET_BOOK_SHIPS, ...SPECIAL_SHIPS],
  standardShips: FLEET_BOOK_SHIPS,
  yardsticks: FLEET_BOOK_YARDSTICKS,
  systemNames: { pdaf: "PDS", adaf: "ADFC" },
  build: buildFleetBookShip,
  billOf,
  rounded,
  armourOf: (ship) => designOf(ship).armour,
  unplayedOn: (ship, enemies) =>
    designOf(ship).unplayed.filter((thing) => !POINT_DEFENCE.test(thing) || enemies.some(hasOrdnance)),
  listCells,

  pricings: PRICINGS,
  pointsOf: (ship, pricing) => (pricing === "cpv" ? designOf(ship).cpv : ship.points),
  withPoints: (ship, { npv, cpv }) => ({ ...ship, points: npv, fleetBook: { ...designOf(ship), cpv } }),

  arcs: SIX_ARCS,
  clockwise: SIX_ARCS,
  arcsIn,
  hasFixedGuns: true,
  aftFire: ({ fleetBook }) => (fleetBook as FleetBookRules).aftFire,
  hasArmour: true,
  largerFiresFirst: false,
  groups: {
    fire: "fleet-book",
    move: 24,
    secondMove: 12,
    movesAfterShips: false,
    endurance: 6,
    rerolls: true,
    adafFire: false,
  },
  repairs: true,
  repairParties: ({ fleetBook }) => (fleetBook as FleetBookRules).repairParties,
};
