// Ship files in the format of Aaron Dalton's ftLibShip: one ship, a fleet, or a list of fleets.
import { InputError, placeOf, whileReading } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { listed, Names, wordKey } from "../../../../core/words.js";
import { type Entry, entryOf, type Pair, pairsIn, plainOf } from "../../../../input/entry.js";
import { LooseRecord } from "../../../../input/loose.js";
import { sentence } from "../../../../input/shape.js";
import type { Warn } from "../../../../study/definitions/definitions.js";
import { FLEET_BOOK } from "../../rules/fleet-book/edition.js";
import { showGroups } from "../../rules/ships/fighter-group.js";
import { showMagazines } from "../../rules/ships/fleet-book-hull.js";
import { readEditionKeys } from "../keys/fleet-book.js";
import { SHIP } from "../keys/ships.js";
import { COSMETIC, ENTRIES, specOf } from "./ship.js";

const under = (entry: Entry, key: string): Entry | undefined =>
  pairsIn(entry).find((pair) => wordKey(pair.key) === key)?.value;

const isShip = (entry: Entry): boolean => under(entry, "hull")?.type === "map" || under(entry, "systems") !== undefined;

/** A scenario has `ships` too, but no `name`, and its ships are ours. */
function isFleet(entry: Entry): boolean {
  const ships = under(entry, "ships");
  if (!ships || under(entry, "kind")) return false;
  return under(entry, "name") !== undefined || (ships.type === "list" && ships.items.some(isShip));
}

function shipsIn(entry: Entry, warn: Warn): Entry[] {
  if (entry.type === "list") return entry.items.flatMap((item) => (item.type === "list" ? item : shipsIn(item, warn)));
  if (!isFleet(entry)) return [entry];
  const fleet = new LooseRecord(entry, "the fleet");
  const ships = fleet.get("ships", ENTRIES);
  const others = fleet.othersInUse(["name", ...COSMETIC]);
  if (others.length > 0)
    warn(`${placeOf(entry)}this fleet's ${listed(others)} ${others.length > 1 ? "are" : "is"} taken for a note.`);
  if (ships.length === 0) warn(`${placeOf(entry)}this fleet has no ships.`);
  return ships;
}

/** So that a fault which is found later still points at the ship. */
function placedAt(entry: Entry, { place }: Entry): Entry {
  if (entry.type !== "map") return { ...entry, place };
  return { ...entry, place, pairs: entry.pairs.map((pair) => ({ ...pair, place, value: { ...pair.value, place } })) };
}

function nameOf(ship: Entry): string | undefined {
  const name = under(ship, "name");
  return name?.type === "text" && name.text !== "null" ? sentence.read(name, "name") : undefined;
}

/** A ship under our keys, or what is wrong with it. */
function translated(entry: Entry, name: string, warn: Warn): Entry | InputError {
  const warnings: string[] = [];
  try {
    const {
      name: _,
      cpv,
      weapons,
      fighter_groups: groups = [],
      magazine = [],
      ...spec
    } = specOf(entry, name, (message) => warnings.push(message));
    const value = placedAt(
      entryOf({
        ...spec,
        fighter_groups: showGroups(groups) || undefined,
        magazine: showMagazines(magazine) || undefined,
        weapons: weapons?.split(" + "),
        cpv: cpv === null ? "none" : cpv,
      }),
      entry,
    );
    // Whatever would be refused later is refused now, while it can be refused alone.
    whileReading(`ship ${name}`, entry.place, () => withinLimit("text", name.length));
    readEditionKeys(SHIP.read(value, `ship ${name}`), FLEET_BOOK);
    for (const message of warnings) warn(placeOf(entry) + message);
    return value;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The ships of an ftLibShip file under our keys, or undefined for any other file. `stem` names a ship that has no name. */
export function shipsOfFile(source: Entry, stem: string, warn: Warn): Entry | undefined {
  const isOurs =
    source.type === "list"
      ? !source.items.some((item) => isShip(item) || isFleet(item))
      : !isFleet(source) && !["mass", "hull", "systems"].some((key) => under(source, key));
  if (isOurs) return undefined;
  const designs = new Names<string[]>("ship");
  const faults: { name: string; error: InputError }[] = [];
  const pairs = shipsIn(source, warn).flatMap((entry): Pair[] => {
    const name = nameOf(entry) || stem;
    const value = translated(entry, name, warn);
    // A fleet may list one design several times, or give several designs one name. One that is left out keeps its name.
    const text = JSON.stringify(plainOf(value instanceof InputError ? entry : value));
    const namesakes = designs.exactly(name) ?? [];
    if (namesakes.includes(text)) return [];
    designs.set(name, [...namesakes, text]);
    const key = namesakes.length > 0 ? `${name} (${namesakes.length + 1})` : name;
    if (value instanceof InputError) {
      faults.push({ name: key, error: value });
      return [];
    }
    if (key !== name) warn(`${placeOf(entry)}another design is already called ${name}, so this one is ${key}.`);
    return [{ key, place: entry.place, value }];
  });
  if (pairs.length === 0 && faults.length > 0) throw faults[0].error;
  for (const { name, error } of faults)
    warn(`${error.message} ${name} is left out, and the file's other ships are loaded.`);
  return { type: "map", place: source.place, pairs };
}
