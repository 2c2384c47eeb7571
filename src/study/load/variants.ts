import { InputError, type Place } from "../../core/errors.js";
import { cached, groupBy, shortened } from "../../core/lists.js";
import type { Value, Values } from "../../core/rows.js";
import { listed } from "../../core/words.js";
import { type Entry, entryOf } from "../../input/entry.js";
import { withValue } from "../../input/patch.js";
import { catalogOf, type Game, valuesInEffect } from "../contract/game.js";
import type { Catalog } from "../definitions/catalog.js";
import type { Definition, Definitions } from "../definitions/definitions.js";
import { RULESETS } from "../definitions/house-rules.js";
import type { Path } from "../definitions/paths.js";

/** Past this, catalogs are made again when they are wanted, so that a large sweep need not keep them all. */
const MOST_KEPT = 500;

const MOST_CAUSES = 5;
const MOST_WARNINGS = 20;

interface Change {
  readonly path: Path & { readonly place: Place | undefined };
  readonly value: Value;
}

/** What came of some changes: a catalog and its warnings, or else no catalog and the one reason. */
interface Variant {
  readonly catalog: Catalog | undefined;
  readonly definitions?: Definitions;
  readonly complaints: readonly string[];
}

const thingKey = ({ path }: Change): string => `${path.definable.key}.${path.thing.name}`;

const said = (changes: readonly Change[]): string => listed(changes.map(({ path, value }) => `${path.name}=${value}`));

/**
 * The catalog for each set of varied values. It is made afresh from the definitions with those values written in, so
 * whatever depends on one follows it.
 */
export class Variants {
  private readonly kept = new Map<string, Variant>();
  /** For each warning that the definitions as written do not give, the values that bring it on. */
  private readonly causes = new Map<string, Set<string>>();
  private readonly paths: readonly Change["path"][];

  constructor(
    private readonly games: readonly Game[],
    private readonly definitions: Definitions,
    paths: readonly Change["path"][],
    /** The key under which the user gave the values, for messages. */
    private readonly key = "vary",
  ) {
    // A whole list is written before any one of its values.
    this.paths = paths.toSorted((a, b) => a.keys.length - b.keys.length);
  }

  /** Whether the definitions take these values. A path that has none is left as it was written. */
  accept(values: Values): boolean {
    return this.variant(this.changesIn(values)).catalog !== undefined;
  }

  catalogFor(values: Values): Catalog {
    const changes = this.changesIn(values);
    const { catalog, complaints } = this.variant(changes);
    if (catalog) return catalog;
    const blamed = this.toBlame(changes, complaints[0]);
    throw new InputError(`${this.key} ${said(blamed)}: ${complaints[0]}`, blamed[0].path.place);
  }

  /** The catalog and the definitions with these values written in, and the warnings that the values bring on. */
  applied(values: Values): { catalog: Catalog; definitions: Definitions; warnings: string[] } {
    const catalog = this.catalogFor(values);
    const { definitions = this.definitions, complaints } = this.variant(this.changesIn(values));
    return { catalog, definitions, warnings: complaints.filter((it) => !this.variant([]).complaints.includes(it)) };
  }

  /** Refuses a cell's bad values, and remembers the warnings of its doubtful ones. */
  check(values: Values): void {
    this.catalogFor(values);
    const changes = this.changesIn(values);
    for (const warning of this.variant(changes).complaints) {
      if (!this.variant([]).complaints.includes(warning))
        cached(this.causes, warning, () => new Set()).add(said(this.toBlame(changes, warning)));
    }
  }

  /** Those of all the cells that were checked, once each. */
  warnings(): readonly string[] {
    const all = [...this.causes].map(
      ([warning, causes]) =>
        `With ${shortened([...causes], MOST_CAUSES, (more) => `${more} more`).join(", or ")}: ${warning}`,
    );
    return shortened(all, MOST_WARNINGS, (more) => `Other varied values give ${more} more such warnings.`);
  }

  private changesIn(values: Values): Change[] {
    return this.paths.flatMap((path) => (values[path.name] == null ? [] : { path, value: values[path.name] }));
  }

  /** As few of the changes as still bring on a complaint. */
  private toBlame(changes: readonly Change[], complaint: string): readonly Change[] {
    return changes.reduce((kept, change) => {
      const others = kept.filter((it) => it !== change);
      return others.length && this.variant(others).complaints.includes(complaint) ? others : kept;
    }, changes);
  }

  private variant(changes: readonly Change[]): Variant {
    if (this.kept.size > MOST_KEPT) this.kept.clear();
    return cached(this.kept, JSON.stringify(changes.map(({ path, value }) => [path.name, value])), () => {
      const complaints: string[] = [];
      try {
        const file = this.fileWith(changes);
        const onlyRules = changes.length > 0 && changes.every(({ path }) => path.definable.key === RULESETS);
        const alike = onlyRules ? this.variant([]).catalog : undefined;
        const { catalog } = catalogOf(this.games, [file], (warning) => complaints.push(warning), alike);
        return { catalog, definitions: this.definitions.changedTo(file), complaints };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { catalog: undefined, complaints: [error.message] };
      }
    });
  }

  /** Every definition, as one file. None has a place, since the fault of any complaint lies with a varied value. */
  private fileWith(changes: readonly Change[]): Record<string, Definition<unknown>[]> {
    const varied = [...groupBy(changes, thingKey).values()].map((own) => ({
      key: own[0].path.definable.key,
      definition: this.redefined(own, changes),
    }));
    const sorts = this.definitions.definables.map((definable) => {
      const all = [
        ...this.definitions.of(definable),
        ...varied.flatMap(({ key, definition }) => (key === definable.key ? definition : [])),
      ];
      return [definable.key, [...new Map(all.map((it) => [it.name, { ...it, place: undefined }])).values()]];
    });
    return Object.fromEntries(sorts);
  }

  /** One definition with its own changes, among all those of a cell. */
  private redefined(own: readonly Change[], all: readonly Change[]): Definition<unknown> {
    const { definable, thing } = own[0].path;
    const current = this.definitions.of(definable).find(({ name }) => name === thing.name);
    // What it inherits may itself be varied.
    const inheritedBy = (change: Change) => (): Entry | undefined => {
      const { catalog, complaints } = this.variant(all.filter((it) => it !== change));
      if (!catalog) throw new InputError(complaints[0]);
      return entryOf(valuesInEffect(this.games, definable.key, thing.name, catalog));
    };
    const entry = own.reduce(
      (entry, change) =>
        withValue(entry, definable.shape.schema, change.path.keys, `${change.value}`, inheritedBy(change)),
      thing.entry,
    );
    const from = thing.varied ? thing.varied.from : current;
    const varied = { keys: [...(thing.varied?.keys ?? []), ...own.map(({ path }) => path.keys[0])], from };
    return { ...thing, entry, varied, value: definable.shape.read(entry, `${definable.noun} ${thing.name}`) };
  }
}
