import { attempt } from "../../../../core/errors.js";
import { limitOf, withinLimit } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import type { Value, Values } from "../../../../core/rows.js";
import { isNone, parseAmount } from "../../../../core/values.js";
import { Names, nearestTo, quoted, suggest, tidy, wordKey } from "../../../../core/words.js";
import type { Columns } from "../../../../input/columns.js";
import { type Entry, plainOf, textEntry } from "../../../../input/entry.js";
import { count, YES_NO } from "../../../../input/fields.js";
import {
  described,
  later,
  listOf,
  oneOf,
  pairsOf,
  record,
  refined,
  type Shape,
  scalar,
  sentence,
  skippingBlanks,
  suggesting,
} from "../../../../input/shape.js";
import { UNIT_PRICE } from "../../../../study/definitions/prices.js";
import { isSheet } from "../../../../study/load/host.js";
import { editionOf } from "../../rules/editions/editions.js";
import { CREWS, EDITION_NAMES, HULLS, MOST_SCREENS } from "../../rules/ruleset.js";
import { checkAbilities } from "../../rules/second-edition/fighters.js";
import { type Fault, withFaults } from "../../rules/ships/faults.js";
import { parseGroups, showGroups } from "../../rules/ships/fighter-group.js";
import type { Ship } from "../../rules/ships/ship.js";
import { ABILITIES, type Ability } from "../../rules/ships/spec.js";
import { showMounts, TECH_LEVELS } from "../../rules/ships/weapons.js";
import { UNREAD_FIELDS } from "./fleet-book.js";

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

const GROUPS = refined(listOf(scalar(parseGroups), /[,;+]/), (lists) => {
  withinLimit("groups", total(lists.map(({ length }) => length)));
  return lists.flat();
});

const FIELDS = {
  name: sentence,
  extends: described("The ship of which this is a variant", NAME),
  edition: described("fleet-book for a Fleet Book ship; by default its weapons decide", oneOf(EDITION_NAMES)),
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
      // What follows a weapon's name goes after a colon.
      (terms) => terms.join("+").replace(/(?<=(?:^|\+)[^+:]*[^+: ]) (?=magazine ?\d+ ?(?:\+|$))/gi, ":"),
    ),
  ),
  screens: systems(MOST_SCREENS),
  pdaf: systems(MOST_OF_A_SYSTEM),
  adaf: systems(MOST_OF_A_SYSTEM),
  firecons: described("Fire controls in all", count(0, MOST_OF_A_SYSTEM)),
  fighter_groups: described("A number, or a list of types such as [2 standard, heavy attack]", GROUPS),
  ftl: YES_NO,
  boxes: described(`Damage boxes, up to ${limitOf("boxes")}; half the mass by default`, count(1, "boxes")),
  damage: described("The hull boxes that it has already lost", systems(limitOf("boxes"))),
  hull: oneOf(HULLS),
  tech: oneOf(TECH_LEVELS),
  abilities: described("Two at most, for a fighter", ABILITY_LIST),
  points: described("The same as cost, for a ship that has no cost key", later({})),
  has_points: described("no for a ship of a game without points, such as Vectored Thrust", YES_NO),
  crew: described("Its own crew, in place of its side's", orNone(oneOf(CREWS), { enum: [...CREWS, "none"] })),
  race: described("Its own race, in place of its side's", NAME),
  cost: described("Its points, in place of the formula's", orNone(UNIT_PRICE)),
  ...UNREAD_FIELDS,
};

const NOTE = described("Your own words, which change nothing", later({}));
const WITH_NOTES = { ...FIELDS, description: NOTE, notes: NOTE };

const ANY_SHIP = skippingBlanks(record(WITH_NOTES));
const WITH_SPARE_SCREENS = skippingBlanks(record({ ...WITH_NOTES, screens: systems(MOST_OF_A_SYSTEM) }));

type ShipKeys = ReturnType<typeof ANY_SHIP.read>;

export type WrittenShip = ShipKeys & {
  /** Whether it has a cost key or column, even a blank one. */
  readonly hasCost: boolean;
  readonly faults?: readonly Fault[];
};

/** Whether a value is from a spreadsheet or a saved list, whose crew and race columns may be about something else. */
export const isTabular = (entry: Entry | undefined): boolean =>
  entry?.place !== undefined && (isSheet(entry.place.file) || /\.json$/i.test(entry.place.file));

const BOOK_KEYS = new Map([
  ["pds", "pdaf"],
  ["adfc", "adaf"],
]);

/** The Fleet Book has its own words for two systems. */
const withOurKeys = (entry: Entry): Entry =>
  entry.type === "map"
    ? { ...entry, pairs: entry.pairs.map((pair) => ({ ...pair, key: BOOK_KEYS.get(wordKey(pair.key)) ?? pair.key })) }
    : entry;

/** A ship that says it is the Fleet Book's may have any number of screen generators. */
function keysOf(written: Entry, name: string): ShipKeys {
  const entry = withOurKeys(written);
  const ship = attempt(() => WITH_SPARE_SCREENS.read(entry, name));
  return ship?.edition === "fleet-book" ? ship : ANY_SHIP.read(entry, name);
}

export const SHIP: Shape<WrittenShip> = {
  schema: ANY_SHIP.schema,
  read(entry, name) {
    const pairs = pairsOf(entry, name);
    const row = entry.type === "map" ? entry.row : undefined;
    const hasCost = [...(row?.columns ?? []), ...pairs.map(({ key }) => key)].some((it) =>
      /^costs?$/.test(wordKey(it)),
    );
    const faults = (row?.unread ?? []).map(({ why, place }): Fault => ({ about: "design", cause: why, place }));
    const crew = pairs.find(({ key, value }) => key === "crew" && value.type === "text" && isTabular(value));
    const word = crew ? tidy(`${plainOf(crew.value)}`) : "";
    if (isNone(word) || nearestTo(word, CREWS))
      return withFaults<WrittenShip>({ ...keysOf(entry, name), hasCost }, faults);
    const others: Entry = { type: "map", place: entry.place, pairs: pairs.filter((pair) => pair !== crew) };
    const cause = `the crew ${quoted(word)} is not known. ${suggest("", CREWS)} If that column is only a note, put "note" in its heading`;
    return { ...keysOf(others, name), crew: null, hasCost, faults: [...faults, { about: "crew", word, cause }] };
  },
};

export const SHIP_COLUMNS: Columns = {
  known: Object.keys(FIELDS),
  required: ["name", "mass", "thrust", "weapons", "screens", "pdaf"],
  inheriting: "extends",
  continued: "weapons",
  aliases: {
    boxes: ["hull boxes", "damage boxes", "hull points", "damage points"],
    firecons: ["fire control", "fire con", "fc"],
    points: ["price", "pts", "npv", "points value", "point value", "points cost", "point cost", "total points"],
    crew: ["crew quality"],
    pdaf: ["pds"],
    adaf: ["adfc"],
    shroud: ["vapour shroud", "vapor shroud"],
  },
  gameWords: [
    ...["shield", "gun", "beam", "battery", "armament", "torpedo", "missile", "fighter", "ecm"],
    ...["drive", "engine", "speed", "arc", "system", "defence", "fire", "cloak", "stealth"],
  ],
  accepts(column, cell) {
    const shape: Shape<unknown> = column === "points" ? UNIT_PRICE : FIELDS[column as keyof typeof FIELDS];
    return attempt(() => shape.read(textEntry(cell), column)) !== undefined;
  },
};

const unknown = ({ faults }: Ship, what: Fault["about"]): string | undefined =>
  faults?.find(({ about }) => about === what)?.word;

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
    fighter_groups: showGroups(fighterGroups),
    ftl,
    boxes,
    hull,
    tech,
    abilities: cell(({ abilities }) => abilities.join(" ") || undefined),
    points: price,
    has_points: ship.hasPoints,
    extends: ship.parent ?? null,
    crew: cell((it) => it.own?.crew ?? unknown(it, "crew")),
    race: cell((it) => it.own?.race?.name ?? unknown(it, "race")),
    cost: cell(({ cost }) => cost),
    ...editionOf(ship).listCells(ship, price && ship.points ? price / ship.points : 1),
    ...((ship.damage || parent?.damage) && { damage: ship.damage ?? 0 }),
  };
}
