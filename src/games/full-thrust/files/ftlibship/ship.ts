// One ship of an ftLibShip file, at the builder's own points.
import { attempt, InputError, whileReading } from "../../../../core/errors.js";
import { groupBy, total } from "../../../../core/lists.js";
import { counted, listed, Names, nearestTo, quoted, wordKey } from "../../../../core/words.js";
import type { Entry } from "../../../../input/entry.js";
import { count, YES_NO } from "../../../../input/fields.js";
import { LooseRecord, strictList } from "../../../../input/loose.js";
import { later, oneOf, pairsOf, type Shape, sentence } from "../../../../input/shape.js";
import type { Warn } from "../../../../study/definitions/definitions.js";
import { POINTS } from "../../../../study/definitions/prices.js";
import { buildFleetBookShip, percentOf, sizeCpv } from "../../rules/fleet-book/ship.js";
import { BUILDING } from "../../rules/fleet-book/ship-data.js";
import { FLEET_BOOK_WEAPONS } from "../../rules/fleet-book/weapons.js";
import { PRICINGS } from "../../rules/ships/prices.js";
import type { ShipSpec } from "../../rules/ships/spec.js";
import { FITTINGS } from "./data.js";
import { type FittedGun, ImportedShip } from "./imported-ship.js";
import { fit } from "./systems.js";

export const COSMETIC = ["class", "layout", "x", "y", "notes", "silhouette", "hashseed", "uuid", "id", "$schema"];

/** The entries of the first three have names. Those of the others are all of one sort. */
const NAMED_LISTS = ["systems", "ordnance", "weapons"];
const LISTS = [...NAMED_LISTS, "fighters", "gunboatSquadrons"];
const KEYS = [...LISTS, "mass", "hull", "armour", "civilian", "orientation", "flawed"];
const MOST_MASS = 100_000;
const STEALTH: Readonly<Record<string, number>> = { 0: 0, 1: 1, 2: 2, none: 0, false: 0 };
const SHIPPED_WEAPONS = Names.of("weapon", FLEET_BOOK_WEAPONS);

type Totals = Readonly<Record<(typeof PRICINGS)[number], number>>;

const ENTRY = later({});
export const ENTRIES = strictList(ENTRY);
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

/** Like weapons side by side are counted together, which keeps the file's order. */
function showWeapons(guns: readonly FittedGun[]): string {
  const weapons = guns.map(
    ({ name, arcs, magazine }) => `${name}:${arcs}${magazine ? ` magazine ${magazine + 1}` : ""}`,
  );
  const starts = [...weapons.keys()].filter((at) => weapons[at] !== weapons[at - 1]);
  return starts.map((at, run) => `${(starts[run + 1] ?? weapons.length) - at} ${weapons[at]}`).join(" + ") || "none";
}

const tallied = (things: readonly string[], show: (thing: string, count: number) => string): string[] =>
  [...groupBy(things, (thing) => thing.normalize().replace(/[,;]/g, ""))].map(([thing, { length }]) =>
    length === 1 ? thing : show(thing, length),
  );

function several(thing: string, count: number): string {
  const [, noun, aside] = /^(.*?)( \(.*)?$/.exec(thing) as RegExpExecArray;
  return counted(count, noun, `${noun.replace(/(?<=[rt])y$/, "ie")}s`) + (aside ?? "");
}

const showUnplayed = ({ unplayed, unknown }: ImportedShip): string[] => [
  ...tallied(unplayed, several),
  ...tallied(unknown, (thing, count) => `${thing} (${count} times)`),
];

function withSystems(file: LooseRecord, isBeta: boolean): ImportedShip {
  const systems = LISTS.flatMap((list) =>
    (file.maybe(list, ENTRIES) ?? []).map((item, at) => {
      const record = new LooseRecord(item, `${file.subject}: ${list} ${at + 1}`);
      const name = NAMED_LISTS.includes(list) ? record.get("name", sentence) : list;
      record.subject += ` (${name})`;
      return { name, record };
    }),
  );
  const byName = groupBy(systems, ({ name }) => wordKey(name));
  const records = new Map([...byName].map(([name, same]) => [name, same.map(({ record }) => record)]));
  const ship = new ImportedShip(
    file.get("mass", count(1, MOST_MASS)),
    isBeta,
    (name) => records.get(wordKey(name)) ?? [],
  );
  // Magazines go before their launchers, and turrets after their weapons.
  const turnOf = ({ name }: { name: string }): number =>
    Number(wordKey(name) === "turret") - Number(wordKey(name) === "magazine");
  for (const { name, record } of systems.toSorted((a, b) => turnOf(a) - turnOf(b))) fit(ship, name, record);
  return ship;
}

function fitHull(ship: ImportedShip, file: LooseRecord): Pick<ShipSpec, "boxes" | "rows" | "armour"> {
  const hull = new LooseRecord(file.get("hull", ENTRY), `${file.subject}: hull`);
  const [boxes, rows] = [hull.get("points", count(1, "boxes")), hull.maybe("rows", count(3, 6))];
  const layers = file.maybe("armour", LAYERS) ?? [];
  const { regenerativeBox, stealthBox, streamliningPercent } = FITTINGS;
  const regenerative = total(layers.map((layer) => layer[1] ?? 0));
  if (regenerative) ship.carry(0, regenerative * regenerativeBox, "regeneration of armour");
  const stealth = STEALTH[ship.chosen(hull, "stealth", STEALTH)];
  if (stealth) ship.carry(0, stealth * stealthBox * (boxes + total(layers.flat())), `level ${stealth} stealth hull`);
  ship.pay(percentOf(ship.mass, streamliningPercent[ship.chosen(hull, "streamlining", streamliningPercent)]), 0);
  for (const option of hull.othersInUse(COSMETIC)) ship.unknown.push(`${option} on the hull`);
  return { boxes, rows, armour: layers.map(total) };
}

/** A key that the builder lacks may be a note. A list of things, or a key that is nearly right, may count in a battle. */
function sortOtherKeys(ship: ImportedShip, entry: Entry, file: LooseRecord, warn: Warn): void {
  for (const { key, value } of pairsOf(entry, file.subject)) {
    const others = new LooseRecord({ type: "map", pairs: [{ key, value }] }, file.subject);
    if (others.othersInUse([...KEYS, ...COSMETIC, "name", "points", "cpv"]).length === 0) continue;
    const isThings = value.type === "list" && value.items.some(({ type }) => type === "map");
    if (isThings || nearestTo(key, KEYS)) ship.unknown.push(`what the file has under ${key}`);
    else if (wordKey(key) !== "cost" || costIn(file) === undefined)
      warn(`has ${quoted(key)}, which is not a key of a ship file, and is taken for a note.`);
  }
}

const costIn = (file: LooseRecord): number | undefined => attempt(() => file.maybe("cost", POINTS));

function specWith(ship: ImportedShip, base: ShipSpec): ShipSpec {
  const { counts, otherCpv } = ship;
  return {
    ...base,
    ...ship.drive,
    weapons: showWeapons(ship.guns),
    ...Object.fromEntries(Object.entries(counts).filter(([, number]) => number !== 0)),
    firecons: counts.firecons,
    hangars: counts.hangars,
    fighter_groups: ship.fighterGroups,
    magazine: [...ship.magazines.values()],
    other_cpv: otherCpv === counts.other_points ? undefined : otherCpv,
    ftl: ship.ftl,
    unplayed: showUnplayed(ship),
  };
}

function totalsOf(spec: ShipSpec): Totals {
  const { points, fleetBook } = buildFleetBookShip({ ...spec, anyMounting: true }, SHIPPED_WEAPONS);
  return { npv: points as number, cpv: fleetBook?.cpv as number };
}

/** What depends on the whole ship. */
function finish(ship: ImportedShip, base: ShipSpec, isFlawed: boolean): Totals {
  const fighting = ship.mass - ship.counts.bay_mass - ship.counts.hangars * BUILDING.hangar.mass;
  ship.pay(0, 0, sizeCpv(fighting - ship.otherIdleMass) - sizeCpv(fighting));
  const { leastMass, share } = FITTINGS.flawed;
  if (isFlawed) ship.unplayed.push("flawed design");
  if (isFlawed && ship.mass >= leastMass) {
    const { npv, cpv } = totalsOf(specWith(ship, base));
    ship.pay(0, Math.ceil(npv * share) - npv, Math.ceil(cpv * share) - cpv);
  }
  return totalsOf(specWith(ship, base));
}

/** The builder, too, works a ship's totals out afresh. The books, and older files, leave fighter groups out of them. */
function checkTotals(ours: Totals, stated: Partial<Totals>, groups: Totals, warn: Warn): void {
  for (const pricing of PRICINGS) {
    const theirs = stated[pricing];
    if (theirs === undefined || theirs === ours[pricing] || theirs === ours[pricing] - groups[pricing]) continue;
    warn(
      `has ${pricing.toUpperCase()} ${theirs} in its file, but its systems come to ${ours[pricing]}, which is used. To set a price, give it a cost.`,
    );
  }
}

export function specOf(entry: Entry, name: string, warn: Warn): ShipSpec {
  const say = (message: string): void => warn(`${name} ${message}`);
  const file = new LooseRecord(entry, `ship ${name}`);
  const orientation = file.maybe("orientation", oneOf(["alpha", "beta"] as const));
  const ship = withSystems(file, orientation === "beta");
  const civilian = file.maybe("civilian", YES_NO);
  const base: ShipSpec = {
    name,
    edition: "fleet-book",
    mass: ship.mass,
    thrust: 0,
    civilian,
    orientation,
    ...fitHull(ship, file),
  };
  sortOtherKeys(ship, entry, file, say);
  if (!ship.drive) say("has no drive among its systems, so its thrust is 0.");
  const isFlawed = file.maybe("flawed", YES_NO) ?? false;
  const totals = whileReading(file.subject, entry.place, () => finish(ship, base, isFlawed));
  const spec = specWith(ship, base);
  const [cost, stated] = [costIn(file), { npv: file.maybe("points", POINTS), cpv: file.maybe("cpv", POINTS) }];
  if (cost !== undefined) return { ...spec, cost };
  if (ship.isPriced) {
    checkTotals(totals, stated, ship.groups, say);
    // The builder prices arcs that the book lacks, such as a turret's.
    const isInBook = buildFleetBookShip(spec, SHIPPED_WEAPONS).points !== null;
    return isInBook ? spec : { ...spec, cost: totals.npv, cpv: totals.cpv };
  }
  const cause = `carries ${listed(tallied(ship.unknown, (thing) => thing))}, which Anorak cannot price`;
  if (stated.npv === undefined) {
    say(`${cause}, and its file gives no points, so it has none.`);
    return { ...spec, has_points: false };
  }
  say(`${cause}, so the points in its file stand.`);
  return { ...spec, cost: stated.npv, cpv: stated.cpv ?? null };
}
