import { attempt } from "../../../core/errors.js";
import { limitOf } from "../../../core/limits.js";
import type { Value, Values } from "../../../core/rows.js";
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
import { fleetBookCells, UNREAD_FIELDS } from "../fleet-book/keys.js";
import { CREWS, EDITIONS, HULLS, MOST_SCREENS } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";
import { ABILITIES, type Ability } from "../ships/spec.js";
import { showMounts, TECH_LEVELS } from "../ships/weapons.js";
import { POINTS } from "./prices.js";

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

/** A variant needs a way to do without what its parent has. */
const orNone = <T>(shape: Shape<T>, schema = shape.schema): Shape<T | null> => ({
  schema,
  read: (entry, name) => (entry.type === "text" && isNone(entry.text) ? null : shape.read(entry, name)),
});

const NAME = orNone(scalar((text) => text));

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
  extends: described("The ship of which this is a variant", NAME),
  edition: described("fleet-book for a Fleet Book ship; by default its weapons decide", oneOf(EDITIONS)),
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
  points: described("Ignored: points are computed, unless there is a cost", later({})),
  has_points: described("no for a ship of a game without points, such as Vectored Thrust", YES_NO),
  crew: described("Its own crew, in place of its side's", orNone(oneOf(CREWS), { enum: [...CREWS, "none"] })),
  race: described("Its own race, in place of its side's", NAME),
  cost: described("Its points, in place of the formula's", orNone(POINTS)),
  ...UNREAD_FIELDS,
};

const ANY_SHIP = skippingBlanks(record(FIELDS));
const WITH_SPARE_SCREENS = skippingBlanks(record({ ...FIELDS, screens: systems(MOST_OF_A_SYSTEM) }));

/** A ship that says it is the Fleet Book's may have any number of screen generators. */
export const SHIP: typeof ANY_SHIP = {
  schema: ANY_SHIP.schema,
  read(entry, name) {
    const ship = attempt(() => WITH_SPARE_SCREENS.read(entry, name));
    return ship?.edition === "fleet-book" ? ship : ANY_SHIP.read(entry, name);
  },
};

export type WrittenShip = ReturnType<typeof SHIP.read>;

export const SHIP_COLUMNS = {
  known: Object.keys(FIELDS),
  required: ["name", "mass", "thrust", "weapons", "screens", "pdaf"],
  inheriting: "extends",
  loose: { crew: [...CREWS, "none"] },
};

/** A warning when the `points` that were written for a ship are not those that it will have, with or without multipliers. */
export function ignoredPoints(ship: Ship, price: number | null, written: Entry | undefined): string | undefined {
  const { name, points, cost } = ship;
  if (!written) return undefined;
  const text = written.type === "text" ? tidy(written.text) : undefined;
  // A spreadsheet may write 1250 as 1.250.
  const number = text && attempt(() => parseNumber(text.replace(/\.(?=\d{3}$)/, "")));
  const readings = [number, text && attempt(() => parseNumber(text))];
  if (text !== undefined && (isNone(text) || readings.some((it) => it === (points ?? 0) || it === price)))
    return undefined;
  const computed = points === null ? "It has no points" : `Points are computed, and it has ${points}`;
  const instead = cost === undefined ? `${computed}. To set a price, use cost` : `Its price is set at ${cost}`;
  return `the points given for ${name}${text ? `, ${quoted(text)},` : ""} are ignored. ${instead}.`;
}

/** A ship as a row that loads again. `price` is its points with the multipliers of its own crew and race. */
export function shipRow(ship: Ship, price: number | null, parent: Ship | undefined): Values {
  // A blank cell would take the parent's value.
  const cell = (of: (ship: Ship) => Value | undefined): Value =>
    of(ship) ?? (parent && of(parent) !== undefined ? "none" : null);
  const { name, mass, thrust, screens, pdaf, adaf, firecons, fighterGroups, ftl, boxes, hull, tech } = ship;
  return {
    name,
    mass,
    thrust,
    weapons: cell(({ mounts }) => showMounts(mounts) || undefined),
    screens,
    pdaf,
    adaf,
    firecons,
    fighter_groups: fighterGroups,
    ftl,
    boxes,
    hull,
    tech,
    abilities: cell(({ abilities }) => abilities.join(" ") || undefined),
    points: price,
    has_points: ship.hasPoints,
    extends: ship.parent ?? null,
    crew: cell(({ own }) => own?.crew),
    race: cell(({ own }) => own?.race?.name),
    cost: cell(({ cost }) => cost),
    ...fleetBookCells(ship, price && ship.points ? price / ship.points : 1),
  };
}
