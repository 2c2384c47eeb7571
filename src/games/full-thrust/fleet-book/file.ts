// Ship files in the format of Aaron Dalton's ftLibShip: one ship, a fleet, or a list of fleets.
import { InputError, showPlace, whileReading } from "../../../core/errors.js";
import { groupBy } from "../../../core/lists.js";
import { counted, listed, Names, quoted, wordKey } from "../../../core/words.js";
import { type Entry, entryOf, type Pair, plainOf } from "../../../input/entry.js";
import { count, YES_NO } from "../../../input/fields.js";
import { LooseRecord, strictList } from "../../../input/loose.js";
import { later, oneOf, type Shape, sentence } from "../../../input/shape.js";
import type { Warn } from "../../../study/definitions.js";
import { POINTS } from "../definitions/prices.js";
import type { Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import { fit, Refit } from "./file-systems.js";
import { buildFleetBookShip } from "./ship.js";
import { BUILDING } from "./ship-data.js";
import { FLEET_BOOK_WEAPONS } from "./weapons.js";

const COSMETIC = ["class", "layout", "extras", "x", "y", "notes", "silhouette", "hashseed", "uuid", "id", "$schema"];
const LISTS = ["systems", "weapons", "ordnance", "fighters"];
const MOST_MASS = 100_000;

const ENTRY = later({});
const ENTRIES = strictList(ENTRY);
const BOXES = count(0, "boxes");

/** Plain boxes and regenerative ones. An old file has only the first, as a bare number. */
const LAYER: Shape<number[]> = {
  schema: {},
  read(entry, name) {
    const boxes = entry.type === "list" ? strictList(BOXES).read(entry, name) : [BOXES.read(entry, name)];
    if (boxes.length === 1 || boxes.length === 2) return boxes;
    throw new InputError(`${name}: a layer is two numbers, its plain boxes and its regenerative ones.`, entry.place);
  },
};

const LAYERS: Shape<number[][]> = {
  schema: {},
  read: (entry, name) => (entry.type === "text" ? [LAYER.read(entry, name)] : strictList(LAYER).read(entry, name)),
};

const under = (entry: Entry, key: string): Entry | undefined =>
  entry.type === "map" ? entry.pairs.find((pair) => wordKey(pair.key) === key)?.value : undefined;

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
    warn(`${where(entry)}this fleet's ${listed(others)} ${others.length > 1 ? "are" : "is"} ignored.`);
  if (ships.length === 0) warn(`${where(entry)}this fleet has no ships.`);
  return ships;
}

const where = ({ place }: Entry): string => (place ? `${showPlace(place)}: ` : "");

/** Like weapons side by side are counted together, which keeps the file's order. */
function showWeapons(weapons: readonly string[]): string {
  const starts = [...weapons.keys()].filter((at) => weapons[at] !== weapons[at - 1]);
  return starts.map((at, run) => `${(starts[run + 1] ?? weapons.length) - at} ${weapons[at]}`).join(" + ") || "none";
}

const showUnplayed = (things: readonly string[]): string[] =>
  [...groupBy(things, (thing) => thing.replace(/[,;]/g, ""))].map(([thing, { length }]) =>
    length === 1 ? thing : / on /.test(thing) ? `${thing} (${length} times)` : counted(length, thing),
  );

/** The books, and older files, leave fighter groups out of both totals. */
function checkTotals(ship: Ship, stated: Readonly<Record<"npv" | "cpv", number | undefined>>, warn: Warn): void {
  const computed = { npv: ship.points as number, cpv: ship.fleetBook?.cpv as number };
  for (const pricing of ["npv", "cpv"] as const) {
    const [theirs, ours] = [stated[pricing], computed[pricing]];
    if (theirs === undefined || theirs === ours || theirs === ours - ship.fighterGroups * BUILDING.group[pricing])
      continue;
    warn(
      `${ship.name} has ${pricing.toUpperCase()} ${theirs} in its file, but its systems come to ${ours}, which is used.`,
    );
  }
}

function specOf(entry: Entry, unnamed: string, warn: Warn): ShipSpec {
  const file = new LooseRecord(entry, "this ship");
  const name = file.maybe("name", sentence) || unnamed;
  file.subject = `ship ${name}`;
  const refit = new Refit(file.get("mass", count(1, MOST_MASS)));
  const hull = new LooseRecord(file.get("hull", ENTRY), `${file.subject}: hull`);
  const [boxes, rows] = [hull.get("points", count(1, "boxes")), hull.maybe("rows", count(3, 6))];
  const layers = file.maybe("armour", LAYERS) ?? [];
  for (const list of LISTS) {
    for (const [at, item] of (file.maybe(list, ENTRIES) ?? []).entries()) {
      const system = new LooseRecord(item, `${file.subject}: ${list} ${at + 1}`);
      const sort = list === "fighters" ? (system.maybe("name", sentence) ?? list) : system.get("name", sentence);
      system.subject += ` (${sort})`;
      fit(refit, sort, system);
    }
  }
  if (layers.some(([, regenerative]) => regenerative)) refit.stow("regeneration of armour");
  for (const option of hull.othersInUse(COSMETIC)) refit.stow(`${option} on the hull`);
  if (file.maybe("flawed", YES_NO)) refit.stow("flawed design");

  const stated = { npv: file.maybe("points", POINTS), cpv: file.maybe("cpv", POINTS) };
  const spec: ShipSpec = {
    name,
    edition: "fleet-book",
    mass: refit.mass,
    thrust: 0,
    ...refit.drive,
    weapons: showWeapons(refit.weapons),
    ...Object.fromEntries(Object.entries(refit.counts).filter(([key, number]) => number > 0 || key === "firecons")),
    ftl: refit.ftl,
    boxes,
    rows,
    armour: layers.map(([plain, regenerative = 0]) => plain + regenerative),
    civilian: file.maybe("civilian", YES_NO),
    orientation: file.maybe("orientation", oneOf(["alpha", "beta"] as const)),
    unplayed: showUnplayed(refit.unplayed),
    hangars: refit.counts.hangars,
  };
  const say = (message: string): void => warn(where(entry) + message);
  for (const key of file.othersInUse(COSMETIC))
    say(`${name} has ${quoted(key)}, which is not a key of a ship file, and is ignored.`);
  if (!refit.drive) say(`${name} has no drive among its systems, so its thrust is 0.`);
  const ship = whileReading(file.subject, entry.place, () =>
    buildFleetBookShip(spec, Names.of("weapon", FLEET_BOOK_WEAPONS)),
  );
  if (refit.isPriced) {
    checkTotals(ship, stated, say);
    return spec;
  }
  const cause = `${name} carries something that Anorak cannot price`;
  say(
    `${cause}, ${stated.npv === undefined ? "and its file gives no points, so it has none" : "so the points in its file stand"}.`,
  );
  return stated.npv === undefined
    ? { ...spec, has_points: false }
    : { ...spec, cost: stated.npv, cpv: stated.cpv ?? null };
}

/** So that a fault which is found later still points at the ship. */
function placedAt(entry: Entry, { place }: Entry): Entry {
  if (entry.type !== "map") return { ...entry, place };
  return { ...entry, place, pairs: entry.pairs.map((pair) => ({ ...pair, place, value: { ...pair.value, place } })) };
}

/** The ships of an ftLibShip file under our keys, or undefined for any other file. `stem` names a ship that has no name. */
export function shipsOfFile(source: Entry, stem: string, warn: Warn): Entry | undefined {
  const isOurs =
    source.type === "list"
      ? !source.items.some((item) => isShip(item) || isFleet(item))
      : !isFleet(source) && !["mass", "hull", "systems"].some((key) => under(source, key));
  if (isOurs) return undefined;
  const designs = new Names<string[]>("ship");
  const pairs = shipsIn(source, warn).flatMap((entry): Pair[] => {
    const { name, cpv, ...spec } = specOf(entry, stem, warn);
    const value = entryOf({ ...spec, cpv: cpv === null ? "none" : cpv });
    // A fleet may list one design several times, or give several designs one name.
    const [text, namesakes] = [JSON.stringify(plainOf(value)), designs.exactly(name) ?? []];
    if (namesakes.includes(text)) return [];
    designs.set(name, [...namesakes, text]);
    const key = namesakes.length > 0 ? `${name} (${namesakes.length + 1})` : name;
    if (key !== name) warn(`${where(entry)}another design is already called ${name}, so this one is ${key}.`);
    return [{ key, place: entry.place, value: placedAt(value, entry) }];
  });
  return { type: "map", place: source.place, pairs };
}
