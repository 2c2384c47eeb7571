import { InputError, type Place, showPlace, whileReading } from "../core/errors.js";
import { withinLimit } from "../core/limits.js";
import { listed, Names, quoted, tidy, wordKey } from "../core/words.js";
import { extend, idleKeys, RULESET, type RulesetChanges } from "../games/full-thrust/definitions/rulesets.js";
import { SHIP } from "../games/full-thrust/definitions/ships.js";
import { WEAPON } from "../games/full-thrust/definitions/weapons.js";
import { NO_RACE } from "../games/full-thrust/races.js";
import { CREWS } from "../games/full-thrust/ruleset.js";
import { WEAPONS } from "../games/full-thrust/ships/weapons.js";
import { buildUnit, type Catalog, type Ruleset, shippedCatalog } from "../games/full-thrust/shipyard.js";
import { type Entry, plainOf } from "../input/entry.js";
import { DIE } from "../input/fields.js";
import { described, oneOf, pairsOf, record, type Shape, scalar, sentence } from "../input/shape.js";
import { parseDieOrNone } from "./settings.js";

export type Warn = (message: string) => void;

export interface Definition<T> {
  readonly name: string;
  readonly place: Place | undefined;
  readonly entry: Entry;
  readonly value: T;
}

/** Things by name: a map from each name to its keys, or a list of maps that each have a `name`. */
function named<T>(noun: string, shape: Shape<T>): Shape<Definition<T>[]> {
  const define = (written: string | undefined, place: Place | undefined, entry: Entry): Definition<T> => {
    const name = tidy(written ?? "").toWellFormed();
    if (!name) throw new InputError(`this ${noun} has no name.`, place);
    whileReading("name", place, () => withinLimit("text", name.length));
    return { name, place, entry, value: shape.read(entry, `${noun} ${name}`) };
  };
  const nameIn = (entry: Entry): string | undefined => {
    const pair = pairsOf(entry, `each ${noun}`).find(({ key }) => wordKey(key) === "name");
    return pair && sentence.read(pair.value, "name");
  };
  return {
    schema: {
      anyOf: [
        { type: "object", additionalProperties: shape.schema },
        { type: "array", items: shape.schema },
      ],
    },
    read: (entry, key) =>
      entry.type === "list"
        ? entry.items.map((item) => define(nameIn(item), item.place, item))
        : pairsOf(entry, key).map((pair) => define(pair.key, pair.place, pair.value)),
  };
}

const RACE = record({ name: sentence, beam: DIE, ecm: scalar(parseDieOrNone), crew: oneOf(CREWS) });

/** The keys under which a scenario or an included file defines things. */
export const DEFINITIONS = {
  ships: described("Your ships and fighters, by name", named("ship", SHIP)),
  weapons: described("Your weapons, by name", named("weapon", WEAPON)),
  races: described("Named bundles of beam die, ECM and crew", named("race", RACE)),
  rulesets: described("House rules, each extending another ruleset", named("ruleset", RULESET)),
};

export type Definitions = { [Key in keyof typeof DEFINITIONS]?: ReturnType<(typeof DEFINITIONS)[Key]["read"]> };

export const DEFINITION_KEYS = Object.keys(DEFINITIONS) as (keyof Definitions)[];

const at = ({ place }: Definition<unknown>): string => (place ? `${showPlace(place)}: ` : "");

function checkNames<T>(
  noun: string,
  definitions: Definition<T>[],
  shipped: Names<unknown>,
  warn: Warn,
): Definition<T>[] {
  const seen = new Names<Definition<T>>(noun);
  const replacing: Definition<T>[] = [];
  for (const definition of definitions) {
    const { name, place } = definition;
    const first = seen.exactly(name);
    if (first) {
      const where = first.place ? `; the first is at ${showPlace(first.place)}` : "";
      throw new InputError(`the ${noun} ${quoted(name)} is defined twice${where}. Rename or remove one.`, place);
    }
    seen.set(name, definition);
    if (shipped.exactly(name)) replacing.push(definition);
    if (/,|\.\./.test(name))
      warn(`${at(definition)}${quoted(name)} cannot be used in a setting, where "," and ".." sweep.`);
  }
  if (replacing.length > 0) {
    const [s, verb] = replacing.length > 1 ? ["s", "replace"] : ["", "replaces"];
    warn(
      `${at(replacing[0])}your ${noun}${s} ${listed(replacing.map(({ name }) => name))} ${verb} the shipped one${s}.`,
    );
  }
  return definitions;
}

function addRulesets(catalog: Catalog, definitions: readonly Definition<RulesetChanges>[], warn: Warn): void {
  const shipped = Names.of("ruleset", catalog.rulesets.values());
  const own = Names.of("ruleset", definitions);
  const everyName = Names.words("ruleset", [...shipped.names(), ...own.names()]);
  const built = new Map<Definition<RulesetChanges>, Ruleset>();
  const build = (definition: Definition<RulesetChanges>, chain: readonly Definition<RulesetChanges>[]): Ruleset => {
    const { name, place, value: changes } = definition;
    const done = built.get(definition);
    if (done) return done;
    const parentName = whileReading("extends", changes.extends.place, () => everyName.get(changes.extends.value));
    const parentDefinition = own.exactly(parentName);
    // A replacement for a shipped ruleset may extend the one that it replaces.
    const shippedParent =
      !parentDefinition || parentDefinition === definition ? shipped.exactly(parentName) : undefined;
    const trail = [...chain, definition];
    if (!shippedParent && trail.includes(parentDefinition as typeof definition)) {
      const circle = [...trail.map((it) => it.name), parentName].join(" extends ");
      throw new InputError(`extends is circular: ${circle}.`, changes.extends.place);
    }
    whileReading("extends", changes.extends.place, () => withinLimit("extends", trail.length));
    const parent = shippedParent ?? build(parentDefinition as typeof definition, trail);
    const idle = idleKeys(changes, parent);
    if (idle.length)
      warn(`${at(definition)}${listed(idle)} can change nothing in a ruleset that extends ${parent.name}.`);
    const rules = whileReading(`ruleset ${name}`, place, () => extend(name, changes, parent, catalog.weapons));
    built.set(definition, rules);
    return rules;
  };
  for (const definition of definitions) catalog.rulesets.set(definition.name, build(definition, []));
}

/** The shipped catalog with the user's definitions on top. */
export function buildCatalog(sources: readonly Definitions[], warn: Warn): Catalog {
  const all = <Key extends keyof Definitions>(key: Key): NonNullable<Definitions[Key]> =>
    sources.flatMap((source): unknown[] => source[key] ?? []) as NonNullable<Definitions[Key]>;

  const shippedWeapons = Names.of("weapon", WEAPONS);
  const weapons = checkNames("weapon", all("weapons"), shippedWeapons, warn).map(({ name, value }) => ({
    ...value,
    name: shippedWeapons.exactly(name)?.name ?? name,
  }));
  const catalog = shippedCatalog(weapons);

  for (const definition of checkNames("ship", all("ships"), catalog.ships, warn)) {
    const { name, place, value } = definition;
    const ship = whileReading(`ship ${name}`, place, () => buildUnit({ ...value, name }, catalog.weapons));
    catalog.ships.set(name, ship);
    if (ship.overMass > 0)
      warn(`${at(definition)}${name} is over its mass: its systems take ${ship.overMass} too much.`);
    const unpriced = ship.hull !== "fighter" && ship.mounts.find(({ weapon }) => !weapon.points);
    if (unpriced) warn(`${at(definition)}${name} has no points, because ${unpriced.weapon.name} has none.`);
  }
  for (const { name, value } of checkNames("race", all("races"), catalog.races, warn)) {
    catalog.races.set(name, { ...NO_RACE, ...value, name, source: "your own" });
  }
  addRulesets(catalog, checkNames("ruleset", all("rulesets"), catalog.rulesets, warn), warn);
  return catalog;
}

/** The definitions as they were written, for the record of a run. */
export function writtenDefinitions(sources: readonly Definitions[]): Record<string, Record<string, unknown>> {
  const kinds = DEFINITION_KEYS.map((key) => {
    const definitions = sources.flatMap((source): Definition<unknown>[] => source[key] ?? []);
    return [key, Object.fromEntries(definitions.map(({ name, entry }) => [name, plainOf(entry)]))] as const;
  });
  return Object.fromEntries(kinds.filter(([, things]) => Object.keys(things).length > 0));
}
