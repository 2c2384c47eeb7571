// Ships that extend one another, in any order of definition.

import { attempt, InputError, placeOf, whileReading } from "../../../../core/errors.js";
import { cached } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { listed, Names } from "../../../../core/words.js";
import type { Definition, Warn } from "../../../../study/definitions/definitions.js";
import { buildUnit, type Stores, withCost } from "../../rules/editions/build.js";
import { EDITIONS, editionOf, editionOfSpec } from "../../rules/editions/editions.js";
import type { Arsenals } from "../../rules/ships/arsenal.js";
import { type Fault, withFaults } from "../../rules/ships/faults.js";
import { kitOf } from "../../rules/ships/kit.js";
import { NO_PART_PRICES } from "../../rules/ships/parts.js";
import { type Multipliers, multiplierOf } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { ShipSpec } from "../../rules/ships/spec.js";
import { FLEET_BOOK_KEYS, readEditionKeys } from "../keys/fleet-book.js";
import type { WrittenShip } from "../keys/ships.js";
import { priceConflicts, withMovedPrice, withoutPrice, withWrittenPoints } from "./set-prices.js";
import { idleKeyFaults, withKnownNames } from "./ship-faults.js";

interface Built {
  /** With all that it inherits. */
  readonly spec: ShipSpec;
  readonly ship: Ship;
  /** How many ships it extends, through one another. */
  readonly depth?: number;
  /** The ship before its own `points` or a price list had their say. */
  readonly usual?: Ship;
  /** Where two prices were written for it, or for a ship whose price it inherits. */
  readonly conflicts?: readonly Fault[];
}

export interface ListedPrices {
  readonly prices: ReadonlyMap<string, number>;
  /** The ships whose listed price is varied. */
  readonly varied: readonly string[];
}

type PricedStores = Stores & { readonly multipliers: Multipliers; readonly unpriced: Arsenals };

const PRICE_KEYS = ["cost", "points", "cpv"];

const MOST_DEPTH = 100;

function checkDepth(depth: number): number {
  if (depth <= MOST_DEPTH) return depth;
  throw new InputError(`more than ${MOST_DEPTH} ships extend one another in a line. Write one of them out in full.`);
}

/** The keys that follow from mass unless they are written. */
const BY_MASS = ["boxes", "hull", "firecons"] as const;

/** Whether two ships throw different dice that the multipliers price alike. */
function isFreeChange(parent: Ship, variant: Ship, multipliers: Multipliers): boolean {
  const kits = [parent, variant].map(({ own }) => kitOf(own));
  const [before, after] = kits.map(({ race, ...dice }) => unnamedText(dice));
  return before !== after && multiplierOf(kits[0], multipliers) === multiplierOf(kits[1], multipliers);
}

/** A variant has what was written for its parent, so whatever was left to follow from mass follows from its own. */
function inherited({ spec, ship }: Built, written: WrittenShip): ShipSpec {
  const { cost, cpv, faults = [], ...rest } = spec;
  const { hull = spec.hull } = written;
  const isReplaced = (cause: string): boolean =>
    faults.some(
      (it) => it.cause === cause && (it.about === "crew" || it.about === "race") && written[it.about] !== undefined,
    );
  return {
    ...rest,
    faults: faults.filter(({ cause }) => !isReplaced(cause)),
    // A variant of the oldest edition may move to another, by its weapons.
    ...(editionOf(ship) === EDITIONS[0] ? {} : { edition: editionOf(ship).name }),
    ...(ship.hull === "fighter" && !hull ? { hull: "fighter" } : {}),
    ...(ship.hasPoints || ship.hull === "fighter" ? {} : { has_points: false }),
  };
}

/** Every ship by name: the shipped ones, with the user's on top. Listed prices win over any cost. */
export function buildAll(
  shipped: readonly ShipSpec[],
  definitions: readonly Definition<WrittenShip>[],
  stores: PricedStores,
  pricesFor: (names: Names<string>) => ListedPrices,
  warn: Warn,
): Names<Ship> {
  const names = Names.words(
    "ship",
    [...shipped, ...definitions].map(({ name }) => name),
  );
  const listed = pricesFor(names);
  const builder = (own: readonly Definition<WrittenShip>[], warn: Warn, unvaried?: Builder): Builder => {
    const known = own.map((it) => withKnownNames(it, stores));
    return builderOf(
      { originals: Names.of("ship", shipped), own: Names.of("ship", known), names },
      stores,
      listed,
      warn,
      unvaried,
    );
  };
  const asWritten = definitions.flatMap((it) => (it.varied ? (it.varied.from ?? []) : it));
  const built = builder(
    definitions,
    warn,
    definitions.some(({ varied }) => varied) ? builder(asWritten, () => {}) : undefined,
  );
  return Names.of(
    "ship",
    names.names().map((name) => built(name).ship),
  );
}

type Builder = (name: string) => Built;

/** `unvaried` builds the ships as they were written, when `vary` has changed any. */
function builderOf(
  { originals, own, names }: { originals: Names<ShipSpec>; own: Names<Definition<WrittenShip>>; names: Names<string> },
  stores: PricedStores,
  { prices, varied }: ListedPrices,
  warn: Warn,
  unvaried?: Builder,
): Builder {
  const done = new Map<string, Built>();

  const original = (name: string): Built => {
    const spec = originals.get(name);
    return { spec, ship: buildUnit(spec, stores) };
  };

  /** What was written for a ship, on top of what it inherits. */
  function specOf(definition: Definition<WrittenShip>, base?: ShipSpec): ShipSpec {
    const { name, value } = definition;
    const { points, hasCost, faults = [], ...keys } = value;
    const common = Object.entries(keys).filter(([key]) => !FLEET_BOOK_KEYS.some((it) => it === key));
    const spec = withFaults<ShipSpec>({ ...base, ...Object.fromEntries(common), name }, faults);
    const edition = editionOfSpec(spec, stores);
    return withFaults({ ...spec, ...readEditionKeys(value, edition) }, idleKeyFaults(value, edition));
  }

  function variant(definition: Definition<WrittenShip>, written: string, chain: readonly string[]): Built {
    const { name, value } = definition;
    const from = whileReading("extends", undefined, () => names.get(written));
    const replaces = from === name && originals.exactly(name) !== undefined;
    if (chain.includes(from) && !replaces) {
      const circle = [...chain.slice(chain.indexOf(from)), from].join(" extends ");
      throw new InputError(`extends is circular: ${circle}.`);
    }
    checkDepth(chain.length);
    const parent = replaces ? original(name) : built(from, chain);
    const depth = checkDepth((parent.depth ?? 0) + 1);
    const spec = specOf(definition, inherited(parent, value));
    const ship = { ...buildUnit(spec, stores), ...(replaces ? {} : { parent: from }) };

    const kept = BY_MASS.filter((key) => parent.spec[key] !== undefined && value[key] === undefined);
    if (ship.mass !== parent.ship.mass && ship.hull !== "fighter" && kept.length > 0)
      warn(
        `${placeOf(definition)}${name} has another mass than ${from}, but keeps the ${listed(kept)} written for it.`,
      );

    if (value.cost !== undefined) return { spec, ship, depth };
    const conflicts = value.points && !value.hasCost ? [] : parent.conflicts;
    const lost = parent.ship.points === null && parent.ship.faults?.findLast(({ about }) => about === "price");
    if (parent.ship.cost === undefined)
      return { spec, ship: lost ? withoutPrice(ship, lost.cause) : ship, depth, conflicts };
    if (!value.points && !prices.has(name) && isFreeChange(parent.ship, ship, stores.multipliers)) {
      const remedy = "Give it a cost, or give its crew or race a multiplier under prices";
      warn(`${placeOf(definition)}${name} has another crew or race than ${from}, and nothing prices that. ${remedy}.`);
    }
    return { spec, ship: withMovedPrice(ship, parent.ship, parent.spec, spec, stores), depth, conflicts };
  }

  function defined(definition: Definition<WrittenShip>, chain: readonly string[]): Built {
    const { name, place, value } = definition;
    return whileReading(`ship ${name}`, place, () => {
      if (value.extends) return variant(definition, value.extends, [...chain, name]);
      const spec = specOf(definition);
      return { spec, ship: buildUnit(spec, stores) };
    });
  }

  /** A price that is set is for the ship as it was written, so it moves with whatever `vary` changes. */
  function priced(name: string, made: Built, definition: Definition<WrittenShip> | undefined): Ship {
    const { spec, ship } = made;
    const price = prices.get(name);
    if (price === undefined && !PRICE_KEYS.some((key) => definition?.value[key as keyof WrittenShip] != null))
      return ship;
    const isVaried =
      price === undefined ? definition?.varied?.keys.some((key) => PRICE_KEYS.includes(key)) : varied.includes(name);
    const before = isVaried ? undefined : attempt(() => unvaried?.(name));
    // Its own price mends any that it failed to inherit.
    const { faults, ...faultless } = ship;
    const bare = withFaults<Ship>(faultless, spec.faults ?? []);
    const set =
      price !== undefined
        ? withCost(bare, price)
        : typeof spec.cost === "number"
          ? ship
          : definition && withWrittenPoints(bare, definition.value, before?.usual ?? ship);
    if (!set) return ship;
    return before && set.cost !== undefined ? withMovedPrice(set, set, before.spec, spec, stores) : set;
  }

  function conflictsOf(ship: Ship, made: Built, definition: Definition<WrittenShip> | undefined): readonly Fault[] {
    if (!definition || prices.has(definition.name) || definition.varied?.keys.includes("cost")) return [];
    const isPriceVaried = definition.varied?.keys.some((key) => PRICE_KEYS.includes(key));
    const before = isPriceVaried ? undefined : attempt(() => unvaried?.(definition.name));
    if (before) return before.conflicts ?? [];
    const formula = (): Ship[] =>
      [stores, { ...stores, ...stores.unpriced, parts: NO_PART_PRICES }].flatMap(
        (it) => attempt(() => buildUnit({ ...made.spec, cost: null }, it)) ?? [],
      );
    return [
      ...priceConflicts(ship, definition.value, formula, stores.multipliers),
      ...(made.conflicts ?? []).slice(0, 1),
    ];
  }

  function built(name: string, chain: readonly string[]): Built {
    return cached(done, name, () => {
      const definition = own.exactly(name);
      const made = definition ? defined(definition, chain) : original(name);
      const ship = priced(name, made, definition);
      const conflicts = conflictsOf(ship, made, definition);
      return { ...made, ship: withFaults(ship, conflicts), usual: made.ship, conflicts };
    });
  }

  return (name) => built(name, []);
}
