import { InputError } from "../../../../core/errors.js";
import { quoted } from "../../../../core/words.js";
import { d } from "../../../../dice/roll/die.js";
import { STANDARD_GROUP } from "../ships/fighter-group.js";
import { ARCS, groupWeapon, type Weapon } from "../ships/weapons.js";
import { SYSTEMS } from "./ship-data.js";

const BEAM = { screened: true, torpedo: false };

export const WEAPONS: readonly Weapon[] = [
  {
    ...BEAM,
    name: "A",
    bands: [12, 24, 36],
    dice: [3, 2, 1],
    mass: 3,
    points: [7, 10, 13],
    checkDice: 3,
    tech: "high",
  },
  { ...BEAM, name: "B", bands: [12, 24], dice: [2, 1], mass: 2, points: [5, 7, 9], checkDice: 2, tech: "mid" },
  { ...BEAM, name: "C", bands: [12], dice: [1], mass: 1, points: [3, 4, 5], checkDice: 1, tech: "low" },
  {
    name: "PT",
    bands: [6, 12, 18, 24],
    dice: [[d(12)], [d(10)], [d(8)], [d(6)]],
    toHit: [3, 4, 5, 6],
    screened: false,
    torpedo: true,
    mass: 5,
    points: [15, 15, 15],
    checkDice: 3,
    tech: "low",
  },
  groupWeapon("fighter-group", STANDARD_GROUP, 18, SYSTEMS.fighterGroups.mass, SYSTEMS.fighterGroups.points),
];

export function parseArcs(text: string): string {
  const letters = text.toUpperCase().replace(/ /g, "");
  if (/[^FPS]/.test(letters)) {
    throw new InputError(`${quoted(text)} is not a set of arcs. Use F, P and S, as in 2A:FP. Nothing fires aft.`);
  }
  return [...ARCS].filter((arc) => letters.includes(arc)).join("");
}
