import type { InputError } from "../../core/errors.js";
import { unnamedText } from "../../core/plain.js";
import { Names } from "../../core/words.js";
import type { Fields, RecordOf } from "../../input/shape.js";
import type { Definable, Definitions, Warn } from "./definitions.js";
import { CheckedNames } from "./faults.js";
import type { PartsRead } from "./prices.js";

/** What every game's rulesets have. */
export interface Ruleset {
  readonly game: string;
  readonly name: string;
  readonly description: string;
}

/** A game's rulesets, and the keys by which a house rule changes one. */
export interface Rulebook<Rules extends Ruleset = Ruleset, Keys extends Fields = Fields> {
  readonly game: string;
  readonly shipped: readonly Rules[];
  readonly keys: Keys;
  /** What a house rule's formula may read, for an editor to offer. */
  readonly givens?: readonly string[];
  /** Those of the keys that can change anything under a ruleset's way of rolling. */
  keysThatMatter(rules: Rules): readonly string[];
  /** Maps merge with the parent's; lists replace. `parent` already bears the new ruleset's name. */
  extend(parent: Rules, changes: RecordOf<Keys>, catalog: Catalog): Rules;
  /** A ruleset's values as a file would have them, inherited or not. A list that a file can number is a map here. */
  valuesOf?(rules: Rules): object;
}

/** A game's other named things, such as its ships: the shipped ones, with the user's on top. */
export interface CatalogSection<Things = unknown> {
  readonly definables: readonly Definable<unknown>[];
  build(definitions: Definitions, warn: Warn): Things;
  partsIn?(things: Things): PartsRead;
  /** What a thing has where its definition is silent, under the keys of a file. `key` is that of its sort. */
  valuesOf?(things: Things, key: string, name: string): object | undefined;
}

/** Everything that a setting can name, in every game. */
export class Catalog {
  readonly allRulesets = new Names<Ruleset>("ruleset");
  /** Why a house rule cannot be played as it was written. */
  readonly faults = new Map<Ruleset, InputError>();

  constructor(private readonly sections: ReadonlyMap<CatalogSection, unknown>) {}

  from<Things>(section: CatalogSection<Things>): Things {
    return this.sections.get(section) as Things;
  }

  /** The things of whichever section has the definitions under this key. */
  under<Things>(key: string): Things {
    const section = [...this.sections.keys()].find(({ definables }) => definables.some((it) => it.key === key));
    return this.from(section as CatalogSection<Things>);
  }

  rulesets<Rules extends Ruleset>({ game }: Pick<Rulebook<Rules>, "game" | "shipped">): Names<Rules> {
    const ofGame = (rules: Ruleset): rules is Rules => rules.game === game;
    return new CheckedNames("ruleset", this.allRulesets.values().filter(ofGame), (rules) => {
      if (this.faults.has(rules)) throw this.faults.get(rules);
    });
  }

  /** Text that is the same for two catalogs when their things are. */
  contents(): string {
    const partsOf = (things: unknown): unknown[] =>
      things instanceof Names ? things.values().map((it) => ({ ...it, source: undefined })) : [things];
    const inSections = [...this.sections.values()].flatMap((things) =>
      things instanceof Names ? things : Object.values(things as object),
    );
    return unnamedText([...inSections, this.allRulesets].map(partsOf));
  }
}
