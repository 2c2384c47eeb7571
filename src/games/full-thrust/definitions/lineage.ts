// Ships that extend one another, in any order of definition.

import { InputError, whileReading } from "../../../core/errors.js";
import { cached } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { listed, Names } from "../../../core/words.js";
import { type Definition, placeOf, type Warn } from "../../../study/definitions.js";
import { FLEET_BOOK_KEYS, readFleetBookKeys } from "../fleet-book/keys.js";
import { editionOf } from "../ships/arsenal.js";
import { buildUnit, type Stores, withCost } from "../ships/build.js";
import { kitOf } from "../ships/kit.js";
import { type Multipliers, multiplierOf } from "../ships/prices.js";
import { arcsOf, type Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import type { WrittenShip } from "./ships.js";

interface Built {
  /** With all that it inherits. */
  readonly spec: ShipSpec;
  readonly ship: Ship;
  /** How many ships it extends, through one another. */
  readonly depth?: number;
}

const MOST_DEPTH = 100;

function checkDepth(depth: number): number {
  if (depth <= MOST_DEPTH) return depth;
  throw new InputError(`more than ${MOST_DEPTH} ships extend one another in a line. Write one of them out in full.`);
}

/** The keys that follow from mass unless they are written. */
const BY_MASS = ["boxes", "hull", "firecons"] as const;

/** All that the formula could price. Crew and race have multipliers instead. */
function designOf({ own, parent, cost, points, hasPoints, mounts, abilities, fleetBook, ...design }: Ship): string {
  const weapons = mounts.map((it) => `${it.count} ${it.weapon.name}:${arcsOf(it, design.hull)}`);
  return plainText([design, { ...fleetBook, cpv: null }, weapons.sort(), abilities.toSorted()]);
}

/** Whether two ships throw different dice that the multipliers price alike. */
function isFreeChange(parent: Ship, variant: Ship, multipliers: Multipliers): boolean {
  const kits = [parent, variant].map(({ own }) => kitOf(own));
  const [before, after] = kits.map(({ race, ...dice }) => plainText(dice));
  return before !== after && multiplierOf(kits[0], multipliers) === multiplierOf(kits[1], multipliers);
}

/** A variant has what was written for its parent, so whatever was left to follow from mass follows from its own. */
function inherited({ spec, ship }: Built, { hull = spec.hull }: WrittenShip): ShipSpec {
  const { cost, cpv, ...rest } = spec;
  return {
    ...rest,
    ...(ship.fleetBook ? { edition: "fleet-book" } : {}),
    ...(ship.hull === "fighter" && !hull ? { hull: "fighter" } : {}),
    ...(ship.hasPoints || ship.hull === "fighter" ? {} : { has_points: false }),
  };
}

/** Every ship by name: the shipped ones, with the user's on top. `prices` win over any cost. */
export function buildAll(
  shipped: readonly ShipSpec[],
  definitions: readonly Definition<WrittenShip>[],
  stores: Stores & { readonly multipliers: Multipliers },
  pricesFor: (names: Names<string>) => ReadonlyMap<string, number>,
  warn: Warn,
): Names<Ship> {
  const [originals, own] = [Names.of("ship", shipped), Names.of("ship", definitions)];
  const names = Names.words("ship", [...originals.names(), ...own.names()]);
  const prices = pricesFor(names);
  const done = new Map<string, Built>();

  const original = (name: string): Built => {
    const spec = originals.get(name);
    return { spec, ship: buildUnit(spec, stores) };
  };

  /** What was written for a ship, on top of what it inherits. */
  function specOf(definition: Definition<WrittenShip>, base?: ShipSpec): ShipSpec {
    const { name, value } = definition;
    const common = Object.entries(value).filter(([key]) => !FLEET_BOOK_KEYS.some((it) => it === key));
    const spec: ShipSpec = { ...base, ...Object.fromEntries(common), name };
    if (editionOf(spec, stores) === "fleet-book") return { ...spec, ...readFleetBookKeys(value) };
    const idle = FLEET_BOOK_KEYS.filter((key) => value[key]);
    if (idle.length > 0)
      warn(
        `${placeOf(definition)}${name} is a 2nd-edition ship, which has no use for ${listed(idle, "or")}. For a Fleet Book ship, add edition: fleet-book.`,
      );
    return spec;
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

    const { cost } = parent.ship;
    if (cost === undefined || value.cost !== undefined || prices.has(name)) return { spec, ship, depth };
    if (designOf(ship) === designOf(parent.ship)) {
      if (isFreeChange(parent.ship, ship, stores.multipliers)) {
        const remedy = "Give it a cost, or give its crew or race a multiplier under prices";
        warn(`${placeOf(definition)}${name} has another crew or race than ${from}, but the same price. ${remedy}.`);
      }
      return { spec, ship: withCost(ship, cost, parent.ship.fleetBook?.cpv), depth };
    }
    const instead = ship.points === null ? "It has no points" : `It has the formula's ${ship.points} points`;
    warn(
      `${placeOf(definition)}${name} changes ${from}, so it does not inherit its price of ${cost}. ${instead}. Give it a cost, or write cost: none.`,
    );
    return { spec, ship, depth };
  }

  function defined(definition: Definition<WrittenShip>, chain: readonly string[]): Built {
    const { name, place, value } = definition;
    return whileReading(`ship ${name}`, place, () => {
      if (value.extends) return variant(definition, value.extends, [...chain, name]);
      const spec = specOf(definition);
      return { spec, ship: buildUnit(spec, stores) };
    });
  }

  function built(name: string, chain: readonly string[]): Built {
    return cached(done, name, () => {
      const definition = own.exactly(name);
      const made = definition ? defined(definition, chain) : original(name);
      const price = prices.get(name);
      return price === undefined ? made : { ...made, ship: withCost(made.ship, price) };
    });
  }

  return Names.of(
    "ship",
    names.names().map((name) => built(name, []).ship),
  );
}
