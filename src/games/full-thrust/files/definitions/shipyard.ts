import { placeOf } from "../../../../core/errors.js";
import { groupBy } from "../../../../core/lists.js";
import { Names } from "../../../../core/words.js";
import { LADDER, showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { parseDieOrNone } from "../../../../dice/roll/notation.js";
import { DIE } from "../../../../input/fields.js";
import { oneOf, record, scalar, sentence } from "../../../../input/shape.js";
import type { CatalogSection } from "../../../../study/definitions/catalog.js";
import { checkNames, type Definitions, type Warn } from "../../../../study/definitions/definitions.js";
import { CheckedNames } from "../../../../study/definitions/faults.js";
import { PARTS_KEY, PRICES_KEY, priceListOf, pricesOf, UNIT_PRICE } from "../../../../study/definitions/prices.js";
import type { Stores } from "../../rules/editions/build.js";
import { arsenalsOf, EDITIONS, editionOf } from "../../rules/editions/editions.js";
import { NO_RACE, RACES, type Race } from "../../rules/races.js";
import { CREWS } from "../../rules/ruleset.js";
import { SECOND_EDITION } from "../../rules/second-edition/edition.js";
import { type Arsenals, allWeapons } from "../../rules/ships/arsenal.js";
import { checkShips } from "../../rules/ships/faults.js";
import { showGroups } from "../../rules/ships/fighter-group.js";
import { showMagazines } from "../../rules/ships/fleet-book-hull.js";
import { PARTS, rateOf } from "../../rules/ships/parts.js";
import { type Multiplied, type Multipliers, repriced, usualArcsOf } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import { shipsOfFile } from "../ftlibship/file.js";
import { multipliersOf, POINTS_BY_ARCS, partsOf } from "../keys/prices.js";
import { writtenWeapon } from "../keys/shipped-weapons.js";
import { SHIP, SHIP_COLUMNS, shipRow } from "../keys/ships.js";
import { WEAPON } from "../keys/weapons.js";
import { withExtraColumns } from "./extra-columns.js";
import { odditiesOf, warnOfFaults } from "./ship-faults.js";
import { buildAll, type ListedPrices } from "./variants.js";

export interface Shipyard extends Stores {
  readonly ships: Names<Ship>;
  readonly multipliers: Multipliers;
}

const SHIPPED_SHIPS = EDITIONS.flatMap(({ ships }) => ships);

const shippedArsenals = (): Arsenals => arsenalsOf(({ weapons }) => Names.of("weapon", weapons));

const OWN_SHIPS = {
  key: "ships",
  noun: "ship",
  description: "Your ships and fighters, by name",
  shape: SHIP,
  sheet: SHIP_COLUMNS,
  imported: shipsOfFile,
  shipped: () =>
    SHIPPED_SHIPS.map((spec) => ({
      ...spec,
      fighter_groups: spec.fighter_groups && showGroups(spec.fighter_groups),
      magazine: spec.magazine && showMagazines(spec.magazine),
    })),
};

const OWN_WEAPONS = {
  key: "weapons",
  noun: "weapon",
  description: "Your weapons, by name",
  shape: WEAPON,
  shipped: () =>
    allWeapons(shippedArsenals())
      .values()
      .flatMap((weapon) => (weapon.group ? [] : writtenWeapon(weapon))),
};

const OWN_RACES = {
  key: "races",
  noun: "race",
  description: "Named bundles of beam die, ECM and crew",
  shape: record({ name: sentence, beam: DIE, ecm: scalar(parseDieOrNone), crew: oneOf(CREWS) }),
  // Their other keys are filled in by `racesOf`.
  shipped: () => RACES.map(({ name }) => ({ name })),
};

function weaponsOf(definitions: Definitions, warn: Warn): Arsenals {
  const arsenals = shippedArsenals();
  const { weapons, fleetBookWeapons } = arsenals;
  const shipped = allWeapons(arsenals);
  for (const { name, value } of checkNames(definitions.of(OWN_WEAPONS), shipped, warn)) {
    const weapon = { ...value, name: shipped.exactly(name)?.name ?? name };
    // Each edition has a PT of its own, and a definition replaces only one of them.
    if (value.effect || !weapons.exactly(name)) fleetBookWeapons.set(weapon.name, weapon);
    if (!value.effect) weapons.set(weapon.name, weapon);
  }
  const known = allWeapons(arsenals);
  for (const [name, points] of pricesOf(definitions, "weapons", POINTS_BY_ARCS, (name) => known.get(name).name, warn)) {
    for (const arsenal of Object.values(arsenals)) {
      if (arsenal.exactly(name)) arsenal.set(name, repriced(arsenal.get(name), points));
    }
  }
  return arsenals;
}

/** The weapons as they were shipped or first written, which is how a saved list is likely to have priced them. */
function beforePrices(definitions: Definitions): Arsenals {
  const arsenals = shippedArsenals();
  for (const { name, value } of definitions.of(OWN_WEAPONS).flatMap((it) => (it.varied ? (it.varied.from ?? []) : it)))
    for (const arsenal of value.effect ? [arsenals.fleetBookWeapons] : Object.values(arsenals))
      if (!arsenal.exactly(name)) arsenal.set(name, { ...value, name });
  return arsenals;
}

function whyUnpriced(ship: Ship): string | undefined {
  const unpriced = ship.mounts.find(({ weapon }) => !weapon.points);
  if (unpriced) return `${unpriced.weapon.name} has none`;
  const odd = ship.mounts.find(editionOf(ship).lacksMounting);
  return (
    odd && `the book has no mounting as wide as ${odd.weapon.name}:${odd.arcs}. Narrow it, or give the ship a cost`
  );
}

/** A user's weapon replaces the shipped one of that name on the shipped ships too. */
function shipsOf(definitions: Definitions, stores: Omit<Shipyard, "ships">, warn: Warn): Names<Ship> {
  const own = withExtraColumns(
    checkNames(definitions.of(OWN_SHIPS), Names.of("ship", SHIPPED_SHIPS), warn),
    stores,
    warn,
  );
  const pricesFor = (names: Names<string>): ListedPrices => {
    const varied = priceListOf(definitions, "ships")?.varied?.keys ?? [];
    const prices = pricesOf(definitions, "ships", UNIT_PRICE, (name) => names.get(name), warn);
    return { prices, varied: varied.map((name) => names.get(name)) };
  };
  const ships = buildAll(SHIPPED_SHIPS, own, { ...stores, unpriced: beforePrices(definitions) }, pricesFor, warn);
  const built = own.map((definition) => ({ definition, ship: ships.get(definition.name) }));
  for (const { definition, ship } of built) {
    const { name } = definition;

    for (const oddity of odditiesOf(ship)) warn(`${placeOf(definition)}${name} ${oddity}.`);
    const cause = ship.hasPoints && ship.points === null && whyUnpriced(ship);
    if (cause) warn(`${placeOf(definition)}${name} has no points, because ${cause}.`);
  }
  warnOfFaults(built, warn);
  return new CheckedNames("ship", ships.values(), (ship) => checkShips([ship], "design"));
}

function racesOf(definitions: Definitions, warn: Warn): Names<Race> {
  const races = Names.of("race", RACES);
  for (const { name, value, isShipped } of checkNames(definitions.of(OWN_RACES), races, warn)) {
    const [base, source] = isShipped ? [races.get(name), "the shipped race, as varied here"] : [NO_RACE, "your own"];
    races.set(name, { ...base, ...value, name, source });
  }
  return races;
}

/** The 2nd edition's rates, where one serves for every ship that the name covers. */
function partsInEffect({ ships, weapons, parts }: Shipyard): object {
  const rates = SECOND_EDITION.standardShips.flatMap(({ name }) => {
    const ship = ships.exactly(name) as Ship;
    const bill = editionOf(ship) === SECOND_EDITION && ship.mass !== null ? SECOND_EDITION.billOf(ship, weapons) : [];
    return bill.flatMap((it) =>
      (it.part ? [it.part, `${ship.hull}_${it.part}`] : []).map((key) => ({ key, rate: rateOf(it, ship.hull, parts) })),
    );
  });
  const agreed = [...groupBy(rates, ({ key }) => key)].filter(([, all]) =>
    all.every(({ rate }) => rate === all[0].rate),
  );
  return Object.fromEntries(agreed.map(([key, [{ rate }]]) => [key, rate]));
}

/** The prices of one sort, whether they were set or are the book's. */
function pricesInEffect(shipyard: Shipyard, sort: string): object | undefined {
  const weapons = allWeapons(shipyard).values();
  if (sort === "ships") return Object.fromEntries(shipyard.ships.values().map(({ name, points }) => [name, points]));
  if (sort === "weapons") return Object.fromEntries(weapons.map((it) => [it.name, it.points?.[usualArcsOf(it) - 1]]));
  if (sort === PARTS_KEY) return partsInEffect(shipyard);
  const dice = LADDER.map((sides) => `d${sides}`);
  const names = { crew: CREWS, race: shipyard.races.names(), beam: dice, ecm: ["none", ...dice] }[sort as Multiplied];
  return names && Object.fromEntries([...names.map((name) => [name, 1]), ...shipyard.multipliers[sort as Multiplied]]);
}

export const SHIPYARD: CatalogSection<Shipyard> = {
  definables: [OWN_SHIPS, OWN_WEAPONS, OWN_RACES],
  build(definitions, warn) {
    const arsenals = weaponsOf(definitions, warn);
    const races = racesOf(definitions, warn);
    const stores = {
      ...arsenals,
      races,
      parts: partsOf(definitions, warn),
      multipliers: multipliersOf(definitions, races, warn),
    };
    return { ...stores, ships: shipsOf(definitions, stores, warn) };
  },
  partsIn: ({ parts }) => ({ used: [...parts.keys()], known: Object.keys(PARTS) }),
  valuesOf(shipyard, key, name) {
    const [ship, race] = [shipyard.ships.exactly(name), shipyard.races.exactly(name)];
    if (key === OWN_SHIPS.key) return ship && { ...shipRow(ship, ship.points, undefined), cost: ship.points };
    if (key === OWN_RACES.key) return race && { ...race, beam: showDie(race.beam), ecm: showDieOrNone(race.ecm) };
    return key === PRICES_KEY ? pricesInEffect(shipyard, name) : undefined;
  },
};
