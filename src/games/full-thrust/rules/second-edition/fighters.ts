import { InputError } from "../../../../core/errors.js";
import { listed, type Names } from "../../../../core/words.js";
import { armamentOf, damageOn, type Ship } from "../ships/ship.js";
import type { Ability, ShipSpec } from "../ships/spec.js";
import { TECH_LEVELS, type Weapon } from "../ships/weapons.js";
import { STANDARD_SHIPS } from "./ship-data.js";
import { parseArcs } from "./weapons.js";

export const FIGHTER = {
  boxes: 5,
  /** Each box allows another check in one volley, and past this their combinations are too many to list. */
  mostBoxes: 20,
  thrust: 6,
  fastThrust: 8,
  heavyScreens: 1,
  mostAbilities: 2,
  /** The weapon that the torpedo ability adds, and the one that a PDAF fires as. */
  torpedo: "PT",
  pdaf: "C",
};

const SHIP_BOXES: Readonly<Record<string, number>> = { scout: 5, corvette: 7, frigate: 10, destroyer: 15 };

export const VECTORED_THRUST_SHIPS: readonly ShipSpec[] = [
  { name: "starfury", hull: "fighter", weapons: "4C", abilities: ["heavy", "agile"] },
  { name: "narn-fighter", hull: "fighter", weapons: "2C", abilities: ["fast"] },
  { name: "minbari-flyer", hull: "fighter", weapons: "2B", abilities: ["fast"] },
  { name: "vorlon-fighter", hull: "fighter", weapons: "2A", firecons: 2, abilities: ["fast", "agile"] },
  ...STANDARD_SHIPS.filter(({ name }) => name in SHIP_BOXES).map((ship) => ({
    ...ship,
    name: `vt-${ship.name}`,
    boxes: SHIP_BOXES[ship.name],
    has_points: false,
  })),
];

/** What interceptor and attack add to one beam die. */
export function modifierOf(abilities: readonly Ability[], atFighter: boolean): number {
  const againstFighters = Number(abilities.includes("interceptor")) - Number(abilities.includes("attack"));
  return atFighter ? againstFighters : 0 - againstFighters;
}

export function checkAbilities(abilities: readonly Ability[]): void {
  if (abilities.length > FIGHTER.mostAbilities) {
    throw new InputError(`${listed(abilities)} are ${abilities.length}, and a fighter has two abilities at most.`);
  }
  if (new Set(abilities).size < abilities.length) throw new InputError(`${abilities[0]} is given twice.`);
}

export function buildFighter(spec: ShipSpec, weapons: Names<Weapon>): Ship {
  const { name, abilities = [], boxes = FIGHTER.boxes, firecons = 1 } = spec;
  const { mounts, fighterGroups } = armamentOf(spec, weapons, parseArcs);
  const needed = Math.max(0, ...mounts.map(({ weapon }) => TECH_LEVELS.indexOf(weapon.tech)));
  const tech = spec.tech ?? TECH_LEVELS[needed];
  for (const { weapon } of mounts) {
    if (weapon.name === FIGHTER.torpedo) {
      throw new InputError(`a fighter gets its one ${weapon.name} from the torpedo ability, not from its weapons.`);
    }
    if (TECH_LEVELS.indexOf(weapon.tech) > TECH_LEVELS.indexOf(tech)) {
      throw new InputError(`${weapon.name} needs ${weapon.tech} tech, and this fighter's tech is ${tech}.`);
    }
  }
  if (boxes > FIGHTER.mostBoxes)
    throw new InputError(`${boxes} is past the limit of ${FIGHTER.mostBoxes} boxes on a fighter.`);
  if (firecons === 0 || (mounts.length === 0 && !abilities.includes("torpedo"))) {
    throw new InputError("a fighter needs a weapon and a fire control, since one that cannot fire withdraws.");
  }
  if (spec.pdaf || spec.adaf || fighterGroups.length || (spec.screens ?? 0) > Number(abilities.includes("heavy"))) {
    throw new InputError("a fighter has no pdaf, adaf, fighter_groups or screens. For a screen, make it heavy.");
  }
  if (spec.has_points)
    throw new InputError("a fighter has no points. Remove has_points, or make it no. To set a price, use cost.");
  return {
    name,
    hull: "fighter",
    mass: spec.mass ?? null,
    mounts,
    firecons,
    boxes,
    ...damageOn(spec, boxes),
    rows: [boxes],
    tech,
    abilities,
    pdaf: 0,
    adaf: 0,
    fighterGroups: [],
    ftl: spec.ftl ?? false,
    hasPoints: false,
    points: null,
    overMass: 0,
    thrust: Math.max(spec.thrust ?? FIGHTER.thrust, abilities.includes("fast") ? FIGHTER.fastThrust : 0),
    screens: abilities.includes("heavy") ? FIGHTER.heavyScreens : 0,
  };
}
