// What a ship's definition may hold that cannot count, and yet must not stop its file from loading.

import { attempt, placeOf } from "../../../../core/errors.js";
import { groupBy } from "../../../../core/lists.js";
import { parseCounted } from "../../../../core/values.js";
import { counted, listed, nearestTo, quoted, tidy } from "../../../../core/words.js";
import { isNothing } from "../../../../input/columns.js";
import { type Entry, pairsIn, plainOf } from "../../../../input/entry.js";
import type { Definition, Warn } from "../../../../study/definitions/definitions.js";
import type { Stores } from "../../rules/editions/build.js";
import { allWeapons } from "../../rules/ships/arsenal.js";
import type { Edition } from "../../rules/ships/edition.js";
import { type Fault, withFaults } from "../../rules/ships/faults.js";
import type { Multipliers } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import { FLEET_BOOK_KEYS } from "../keys/fleet-book.js";
import { isTabular, type WrittenShip } from "../keys/ships.js";

const writtenUnder = (entry: Entry, key: string): Entry | undefined =>
  pairsIn(entry).find((pair) => pair.key === key)?.value;

function withKnownRace(value: WrittenShip, entry: Entry, { races }: Stores): WrittenShip {
  const { race } = value;
  if (!race || !isTabular(writtenUnder(entry, "race")) || races.find(race) || nearestTo(race, races.names()))
    return value;
  const cause = `the race ${quoted(race)} is not defined. Add it under races, or clear that cell`;
  return withFaults({ ...value, race: null }, [{ about: "race", word: race, cause }]);
}

/** A second column of weapons may hold what is no weapon. */
function withKnownWeapons(value: WrittenShip, entry: Entry, stores: Stores): WrittenShip {
  const cells = entry.type === "map" && entry.row ? writtenUnder(entry, "weapons") : undefined;
  if (cells?.type !== "list" || !cells.place) return value;
  const known = allWeapons(stores);
  const terms = (cell: Entry): string => tidy(`${plainOf(cell)}`).replace(/[,;]/g, "+");
  const odd = cells.items.filter((cell) => !attempt(() => parseCounted(terms(cell), known)));
  const weapons = cells.items.flatMap((cell) => (odd.includes(cell) ? [] : terms(cell))).join("+");
  const faults = odd.map((cell): Fault => {
    const cause = `${quoted(terms(cell))} is not a known weapon. Add it under weapons, or clear that cell`;
    return { about: "design", cause, place: cell.place };
  });
  return withFaults({ ...value, weapons }, faults);
}

/** The definition without the names that are unknown, and with a fault for each. */
export function withKnownNames(
  definition: Definition<WrittenShip>,
  stores: Stores & { readonly multipliers: Multipliers },
): Definition<WrittenShip> {
  const { entry } = definition;
  const value = withKnownWeapons(withKnownRace(definition.value, entry, stores), entry, stores);
  // A multiplier makes crew and race count under any rules.
  const isPriced = Object.values(stores.multipliers).some((prices) => prices.size > 0);
  const ofPrice = (isPriced ? (value.faults ?? []) : []).filter(({ word }) => word);
  return {
    ...definition,
    value: withFaults(
      value,
      ofPrice.map(({ cause }) => ({ about: "price", cause })),
    ),
  };
}

/** For keys that belong to another edition. */
export function idleKeyFaults(value: WrittenShip, { label, shipKeys }: Edition): Fault[] {
  const idle = FLEET_BOOK_KEYS.filter(
    (key) => !shipKeys.includes(key) && value[key] && !isNothing(`${plainOf(value[key])}`),
  );
  if (idle.length === 0) return [];
  const cause = `a ${label} ship has no use for ${listed(idle, "or")}. Leave that out, or add edition: fleet-book`;
  return [{ about: "design", cause, place: value[idle[0]]?.place }];
}

const UNTIL: Readonly<Record<Fault["about"], string>> = {
  design: "cannot be used",
  race: "cannot fight where race counts",
  crew: "cannot fight where crew counts",
  price: "cannot be priced",
};

/** One warning for each cause, however many ships it stops. */
export function warnOfFaults(ships: readonly { definition: Definition<unknown>; ship: Ship }[], warn: Warn): void {
  const all = ships.flatMap(({ definition, ship }) => (ship.faults ?? []).map((fault) => ({ definition, ...fault })));
  for (const [cause, same] of groupBy(all, (it) => it.cause)) {
    const [{ definition, about }] = same;
    const others = new Set(same.map((it) => it.definition)).size - 1;
    const names = others ? `${definition.name} and ${counted(others, "other ship")}` : definition.name;
    warn(`${placeOf(definition)}${names} ${UNTIL[about]}: ${cause}.`);
  }
}

/** What a design has that the book would not allow, or that is paid for and does nothing. It still fights as written. */
export function odditiesOf({ mounts, fleetBook, fighterGroups, hull, overMass }: Ship): string[] {
  const drawnOn = mounts.flatMap(({ weapon, magazine = 0 }) => (weapon.isLauncher ? magazine : []));
  const idle = [...(fleetBook?.magazines ?? []).keys()].filter((at) => !drawnOn.includes(at));
  const isSmallCarrier = !fleetBook && fighterGroups.length > 0 && (hull === "escort" || hull === "cruiser");
  return [
    ...(overMass > 0 ? [`is over its mass: its systems take ${overMass} too much`] : []),
    ...(drawnOn.length > 0 && !fleetBook?.magazines
      ? ["has a launcher but no magazine, so the launcher never fires"]
      : []),
    ...idle.map(
      (at) =>
        `has no launcher that draws on magazine ${at + 1}. Write one as missile-launcher${at ? ` magazine ${at + 1}` : ""}`,
    ),
    ...(isSmallCarrier ? ["has fighter groups, which the 2nd edition allows only on capital ships"] : []),
  ];
}
