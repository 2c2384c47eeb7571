import { roundedUp } from "../../../../core/values.js";
import { counted } from "../../../../core/words.js";
import { CREDITS, RULINGS } from "../rulings.js";
import type { Edition } from "../ships/edition.js";
import { arcsOf } from "../ships/ship.js";
import { ARCS } from "../ships/weapons.js";
import { buildFighter, VECTORED_THRUST_SHIPS } from "./fighters.js";
import { billOf, buildShip } from "./ship.js";
import { FREIGHTER, STANDARD_SHIPS, YARDSTICKS } from "./ship-data.js";
import { WEAPONS } from "./weapons.js";

export const SECOND_EDITION: Edition = {
  name: "second",
  label: "2nd-edition",
  defaults: {},
  credits: CREDITS,
  rulings: { salvo: RULINGS.salvo, total: [], battle: RULINGS.battle, manoeuvre: [], exploit: RULINGS.exploit },
  rulesetKeys: [],
  shipKeys: [],

  hasFma: true,
  formulaScoring: (screens) => (screens === "bonus" ? "own-fma" : "own-classic"),

  weapons: WEAPONS,
  arsenal: "weapons",
  lacks: (weapon) => `${weapon} is a Fleet Book weapon, which needs fleet-book rules and a Fleet Book ship`,
  isForSale: () => true,
  usualArcs: (weapon, { hull }) => arcsOf({ count: 1, weapon, arcs: "" }, hull),
  lacksMounting: () => false,
  effects: () => ({}),

  ships: [...STANDARD_SHIPS, FREIGHTER, ...VECTORED_THRUST_SHIPS],
  standardShips: STANDARD_SHIPS,
  yardsticks: YARDSTICKS,
  systemNames: { pdaf: "PDAF", adaf: "ADAF" },
  billOf,
  rounded: roundedUp,
  build(spec, weapons, prices) {
    const { hull, mass, tech, abilities } = spec;
    const isFighter = hull ? hull === "fighter" : mass === undefined && !!(tech || abilities?.length);
    return isFighter ? buildFighter(spec, weapons) : buildShip(spec, weapons, prices);
  },
  armourOf: () => [],
  // Murray's rules have no place for these.
  unplayedOn: ({ fighterGroups: { length: groups }, adaf }, enemies) =>
    enemies.some(({ hull }) => hull === "fighter")
      ? [...(groups > 0 ? [counted(groups, "fighter group")] : []), ...(adaf > 0 ? [`${adaf} ADAF`] : [])]
      : [],
  listCells: () => ({}),

  pricings: ["npv"],
  pointsOf: ({ points }) => points,
  withPoints: (ship, { npv }) => ({ ...ship, points: npv }),

  arcs: [...ARCS, "A"],
  clockwise: [..."FSAP"],
  arcsIn: (written) => [...written],
  hasFixedGuns: false,
  aftFire: () => "never",
  hasArmour: false,
  largerFiresFirst: true,
  groups: {
    fire: "classic",
    move: 12,
    secondMove: 0,
    movesAfterShips: true,
    endurance: 3,
    rerolls: false,
    adafFire: true,
  },
  repairs: false,
  repairParties: () => 0,
};
