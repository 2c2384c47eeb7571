import { InputError, type Place, placeOf, whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { cached, distinct, groupBy } from "../../core/lists.js";
import { listed, Names } from "../../core/words.js";
import type { Entry } from "../../input/entry.js";
import { described, later, type Placed, record, refined, type Shape, sentence } from "../../input/shape.js";
import type { Catalog, Rulebook, Ruleset } from "./catalog.js";
import { checkNames, type Definable, type Definition, type Warn } from "./definitions.js";
import { WORD } from "./options.js";

export const RULESETS = "rulesets";

interface HouseRule {
  readonly extends: Placed<string>;
  readonly description: string | undefined;
  /** Left unread, since their meaning depends on the parent's game. */
  readonly changes: Readonly<Record<string, Entry>>;
}

/** All games' house rules stand under one key. The ruleset that one extends says which game it belongs to. */
export function houseRules(rulebooks: readonly Rulebook[]): Definable<HouseRule> {
  const byKey = groupBy(
    rulebooks.flatMap(({ keys }) => Object.entries(keys)),
    ([key]) => key,
  );
  const gameKeys = [...byKey].map(([key, shapes]): [string, Shape<Entry>] => {
    const schemas = distinct(shapes.map(([, shape]) => shape.schema));
    return [key, later(schemas.length > 1 ? { anyOf: schemas } : schemas[0])];
  });
  const written = record(
    {
      name: sentence,
      extends: described("The ruleset that this one changes", WORD),
      description: sentence,
      ...Object.fromEntries(gameKeys),
    },
    ["extends"],
  );
  return {
    key: RULESETS,
    noun: "ruleset",
    description: "House rules, each extending another ruleset",
    shipped: () =>
      rulebooks.flatMap(({ shipped }) =>
        shipped.map(({ name, description }) => ({ name, description, extends: name })),
      ),
    shape: refined(written, ({ name: _, extends: parent, description, ...changes }) => ({
      extends: parent,
      description,
      changes,
    })),
  };
}

/** The values that a ruleset has in effect. Undefined for any other sort of thing. */
export function rulesInEffect(
  rulebooks: readonly Rulebook[],
  key: string,
  name: string,
  catalog: Catalog,
): object | undefined {
  const rules = key === RULESETS ? catalog.allRulesets.exactly(name) : undefined;
  return rules && rulebooks.find(({ game }) => game === rules.game)?.valuesOf?.(rules);
}

function extend(definition: Definition<HouseRule>, parent: Ruleset, rulebook: Rulebook, catalog: Catalog): Ruleset {
  const { name, place, value } = definition;
  const { description = `A house rule on ${parent.name}` } = value;
  const changes = Object.entries(value.changes).flatMap(([key, entry]) =>
    key in rulebook.keys ? [[key, rulebook.keys[key].read(entry, key)]] : [],
  );
  const rules = whileReading(`ruleset ${name}`, place, () =>
    rulebook.extend({ ...parent, name }, Object.fromEntries(changes), catalog),
  );
  return { ...rules, name, description };
}

/** A key that was written for a ruleset, or for one that it extends, and can change nothing in it. */
interface IdleKey {
  readonly key: string;
  readonly place: Place | undefined;
  readonly cause: string;
}

function idleKeysOf(
  { name, place, value }: Definition<HouseRule>,
  parent: Ruleset,
  rules: Ruleset,
  rulebook: Rulebook,
): IdleKey[] {
  const idle = Object.keys(value.changes).filter((key) => !rulebook.keysThatMatter(rules).includes(key));
  const byFormula = idle.some((key) => rulebook.keysThatMatter(parent).includes(key));
  const them = idle.length > 1 ? "them" : "it";
  const where = byFormula ? `${name}, whose formula does not use ${them}` : `a ruleset that extends ${parent.name}`;
  const cause = `${listed(idle)} can change nothing in ${where}. Remove ${them}, or ${byFormula ? "change the formula" : "extend another ruleset"}`;
  return idle.map((key) => ({ key, place, cause }));
}

/** Puts the shipped rulesets in the catalog, and the user's on top. */
export function addRulesets(
  catalog: Catalog,
  rulebooks: readonly Rulebook[],
  definitions: Definition<HouseRule>[],
  warn: Warn,
): void {
  const shipped = Names.of(
    "ruleset",
    rulebooks.flatMap((rulebook) => rulebook.shipped),
  );
  const own = Names.of("ruleset", checkNames(definitions, shipped, warn));
  const everyName = Names.words("ruleset", [...shipped.names(), ...own.names()]);
  const built = new Map<Definition<HouseRule>, Ruleset>();
  const idleKeys = new Map<Ruleset, IdleKey[]>();

  const parentOf = (definition: Definition<HouseRule>, trail: readonly Definition<HouseRule>[]): Ruleset => {
    const { value, place } = definition.value.extends;
    const name = whileReading("extends", place, () => everyName.get(value));
    const parent = own.exactly(name);
    // A replacement for a shipped ruleset may extend the one that it replaces.
    if (!parent || (parent === definition && shipped.exactly(name))) return shipped.get(name);
    if (trail.includes(parent)) {
      throw new InputError(`extends is circular: ${[...trail.map((it) => it.name), name].join(" extends ")}.`, place);
    }
    whileReading("extends", place, () => withinLimit("extends", trail.length + 1));
    return build(parent, trail);
  };
  const build = (definition: Definition<HouseRule>, chain: readonly Definition<HouseRule>[]): Ruleset =>
    cached(built, definition, () => {
      const parent = parentOf(definition, [...chain, definition]);
      const [rulebook] = rulebooks.filter(({ game }) => game === parent.game);
      const rules = extend(definition, parent, rulebook, catalog);
      const own = idleKeysOf(definition, parent, rules, rulebook);
      // A formula of its own may give a use to a key that its parent had none for.
      const inherited = (idleKeys.get(parent) ?? []).filter(({ key }) => !rulebook.keysThatMatter(rules).includes(key));
      const [first] = [...own, ...inherited];
      idleKeys.set(rules, [...own, ...inherited]);
      if (own.length > 0) warn(`${placeOf(definition)}${own[0].cause}.`);
      if (first)
        catalog.faults.set(rules, new InputError(`${rules.name} cannot be played: ${first.cause}.`, first.place));
      return rules;
    });

  for (const rules of shipped.values()) catalog.allRulesets.set(rules.name, rules);
  for (const definition of definitions) catalog.allRulesets.set(definition.name, build(definition, []));
}
