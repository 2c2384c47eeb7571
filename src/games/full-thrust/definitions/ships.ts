import { attempt } from "../../../core/errors.js";
import { limitOf } from "../../../core/limits.js";
import type { Values } from "../../../core/rows.js";
import { isNone, parseAmount, parseNumber } from "../../../core/values.js";
import { Names, quoted, tidy } from "../../../core/words.js";
import type { Entry } from "../../../input/entry.js";
import { count, YES_NO } from "../../../input/fields.js";
import {
  described,
  later,
  listOf,
  oneOf,
  record,
  refined,
  type Shape,
  scalar,
  sentence,
  skippingBlanks,
  suggesting,
} from "../../../input/shape.js";
import { checkAbilities } from "../fighters/fighters.js";
import { HULLS, MOST_SCREENS } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";
import { ABILITIES, type Ability } from "../ships/spec.js";
import { showMounts, TECH_LEVELS } from "../ships/weapons.js";

const MOST_OF_A_SYSTEM = 100;
const MOST_MASS = 100_000;
const ABILITY_NAMES = Names.words("ability", ABILITIES);

/** Spreadsheets often show "none" or a dash for nought. */
const systems = (most: number): Shape<number> => {
  const number = count(0, most);
  return {
    ...number,
    read: (entry, name) => (entry.type === "text" && isNone(entry.text) ? 0 : number.read(entry, name)),
  };
};

const ABILITY_LIST = refined(
  listOf(
    scalar((word): Ability[] => (isNone(word) ? [] : [ABILITY_NAMES.get(word)]), suggesting(ABILITIES)),
    /[\s,;+/&]+(?:and\s)?/,
  ),
  (lists) => {
    checkAbilities(lists.flat());
    return lists.flat();
  },
);

const FIELDS = {
  name: sentence,
  mass: described(
    "Mass, which gives hull, boxes and points",
    scalar((text) => parseAmount(text, 1, MOST_MASS)),
  ),
  thrust: count(0, MOST_OF_A_SYSTEM),
  weapons: described(
    "Such as A+3B, or with arcs 2A:FP+2A:FS+B",
    refined(
      listOf(
        scalar((text) => text),
        /[,;]/,
      ),
      (terms) => terms.join("+"),
    ),
  ),
  screens: systems(MOST_SCREENS),
  pdaf: systems(MOST_OF_A_SYSTEM),
  adaf: systems(MOST_OF_A_SYSTEM),
  firecons: described("Fire controls in all", count(0, MOST_OF_A_SYSTEM)),
  fighter_groups: systems(MOST_OF_A_SYSTEM),
  ftl: YES_NO,
  boxes: described(`Damage boxes, up to ${limitOf("boxes")}; half the mass by default`, count(1, "boxes")),
  hull: oneOf(HULLS),
  tech: oneOf(TECH_LEVELS),
  abilities: described("Two at most, for a fighter", ABILITY_LIST),
  points: described("Ignored: points are computed", later({})),
  has_points: described("no for a ship of a game without points, such as Vectored Thrust", YES_NO),
};

export const SHIP = skippingBlanks(record(FIELDS));

export const SHIP_COLUMNS = {
  known: Object.keys(FIELDS),
  required: ["name", "mass", "thrust", "weapons", "screens", "pdaf"],
};

/** A warning when the `points` that were written for a ship are not those that it will have. */
export function ignoredPoints({ name, points }: Ship, written: Entry | undefined): string | undefined {
  if (!written) return undefined;
  const text = written.type === "text" ? tidy(written.text) : undefined;
  // A spreadsheet may write 1250 as 1.250, and points are whole.
  const number = text && attempt(() => parseNumber(text.replace(/\.(?=\d{3}$)/, "")));
  if (text !== undefined && (isNone(text) || number === (points ?? 0))) return undefined;
  const computed = points === null ? "It has no points" : `Points are computed, and it has ${points}`;
  return `the points given for ${name}${text ? `, ${quoted(text)},` : ""} are ignored. ${computed}.`;
}

/** A ship as a row that loads again. */
export function shipRow(ship: Ship): Values {
  const { name, mass, thrust, screens, pdaf, adaf, firecons, fighterGroups, ftl, boxes, hull, tech, points } = ship;
  return {
    name,
    mass,
    thrust,
    weapons: showMounts(ship.mounts) || null,
    screens,
    pdaf,
    adaf,
    firecons,
    fighter_groups: fighterGroups,
    ftl,
    boxes,
    hull,
    tech,
    abilities: ship.abilities.join(" ") || null,
    points,
    has_points: ship.hasPoints,
  };
}
