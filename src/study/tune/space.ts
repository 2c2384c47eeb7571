// What a tuning may change: each path with its values, and what it is today.
import { attempt, InputError, type Place, whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { groupBy } from "../../core/lists.js";
import type { Value, Values } from "../../core/rows.js";
import { Names } from "../../core/words.js";
import { type Entry, entryOf, type Pair, textEntry } from "../../input/entry.js";
import { valueAt } from "../../input/patch.js";
import { valuesInEffect } from "../contract/game.js";
import type { Kind } from "../contract/kind.js";
import { type Path, parsePath } from "../definitions/paths.js";
import type { Scenario } from "../load/scenario.js";
import { isPath, withSettings } from "../load/tuned.js";
import { Variants } from "../load/variants.js";
import type { Plan } from "../run/plan.js";
import { rankAmong, settingOf, typed } from "../run/vary.js";
import type { Setting } from "../settings/settings.js";
import type { Labels } from "../sweep/labels.js";
import { choicesOf, settingsShape } from "../sweep/sweep.js";

/** A path, or a setting such as a formula's param, that a tuning may change. */
export interface Tunable {
  readonly name: string;
  /** What a sentence calls it. */
  readonly label: string;
  readonly place: Place | undefined;
  /** Undefined for a setting. */
  readonly path: Path | undefined;
  /** In game order, where they have one. */
  readonly values: readonly Value[];
  readonly isOrdered: boolean;
  /** Null where nothing says what it is. */
  readonly today: Value;
}

/** For each tunable, the place of one of its values, or UNLISTED. */
export type Choice = readonly number[];

/** Stands for today's value, where that is not among those to try. */
export const UNLISTED = -1;

/** Of a longer list, only the ends are checked before the tuning starts. */
const MOST_CHECKED = 200;

const spelling = (value: Value): string => `${value}`.toLowerCase().replace(/\s/g, "");

/** Such as "FMA's escort hull die", from `rulesets.fma.hull_dice.escort`. */
function labelOf({ definable, thing, keys }: Path, labels: Labels): string {
  if (definable.labelOf) return definable.labelOf(thing.name, keys);
  const isNumber = (key: string): boolean => /^\d+$/.test(key);
  const words = keys.filter((key) => key !== "params" && !isNumber(key)).toReversed();
  const what = [...words, ...keys.filter(isNumber)].join(" ").replaceAll("_", " ");
  const owner = labels.of(thing.name) ?? thing.name;
  return keys.length ? `${owner}'s ${keys.length > 1 ? what.replace(/\bdice\b/, "die") : what}` : owner;
}

interface Asked extends Pick<Tunable, "name" | "place" | "path"> {
  readonly key: string;
  readonly items: readonly Entry[];
}

function askedOf({ key, place, value }: Pair, { scenario, cells }: Plan): Asked {
  const items = value.type === "list" ? value.items : [value];
  const settings = Names.of("setting", cells.kind.settings);
  return whileReading(`tune ${key}`, place, () => {
    const last = key.split(".").at(-1) as string;
    if (
      scenario.kind.source &&
      isPath(key) &&
      settings.exactly(last) &&
      !attempt(() => parsePath(key, scenario.definitions))
    )
      throw new InputError(`a formula's param is a setting, and has no path. Write ${last} alone.`);
    const path = isPath(key) ? parsePath(key, scenario.definitions) : undefined;
    const { name } = path ?? settings.get(key);
    const { isList, isVerbatim, sets = [] } = settings.exactly(name) ?? {};
    if (isList || isVerbatim) throw new InputError("only a setting that can be swept with commas can be tuned.");
    if (cells.paths.includes(name) || [name, ...sets].some((it) => cells.swept.includes(it)))
      throw new InputError("the scenario also sweeps it, and a tuning gives it one value. Remove one of the two.");
    return { key, name, place, path, items };
  });
}

export class Space {
  readonly tunables: readonly Tunable[];
  readonly today: Choice;
  private readonly variants: Variants;

  /** `plain` is the kind as it was before a plan added to it. */
  constructor(
    private readonly plan: Plan,
    private readonly plain: Kind,
  ) {
    const { options, games, definitions } = plan.scenario;
    const all = (options.tune ?? []).map((pair) => askedOf(pair, plan));
    // A path that comes again adds to its values, as it does under `vary`.
    const asked = [...groupBy(all, ({ name }) => name).values()].map((same) => ({
      ...same[0],
      items: same.flatMap(({ items }) => items),
    }));
    whileReading("tune", asked.at(-1)?.place, () => withinLimit("tuned", asked.length));
    const paths = asked.flatMap(({ path, place }) => (path ? { ...path, place } : []));
    this.variants = new Variants(games, definitions, paths, "tune");
    this.tunables = asked.map((it) => this.tunableOf(it));
    this.today = this.tunables.map(({ values, today }) => values.indexOf(today));
    for (const tunable of this.tunables) this.check(tunable);
  }

  /** How many choices there are. */
  get size(): number {
    return this.tunables.reduce((size, { values }) => size * values.length, 1);
  }

  valueOf(choice: Choice, at: number): Value {
    return choice[at] === UNLISTED ? this.tunables[at].today : this.tunables[at].values[choice[at]];
  }

  /** The places of the tunables that differ from today's. */
  changesIn(choice: Choice): number[] {
    return [...choice.keys()].filter((at) => choice[at] !== this.today[at]);
  }

  /** How far the changes go, in all. Where that has no meaning, a change is one step. */
  stepsIn(choice: Choice): number {
    const stepsAt = (at: number): number =>
      this.tunables[at].isOrdered && this.today[at] !== UNLISTED ? Math.abs(choice[at] - this.today[at]) : 1;
    return this.changesIn(choice).reduce((steps, at) => steps + stepsAt(at), 0);
  }

  /** Even a value that stays is written, since it might otherwise follow one that it inherits from. */
  writtenIn(choice: Choice): Values {
    if (this.changesIn(choice).length === 0) return {};
    return Object.fromEntries(
      this.tunables.flatMap(({ name, values }, at) => (choice[at] === UNLISTED ? [] : [[name, values[choice[at]]]])),
    );
  }

  /** The scenario with these values written in, and the warnings that they bring on. */
  scenarioFor(choice: Choice): { scenario: Scenario; warnings: readonly string[] } {
    const values = this.writtenIn(choice);
    const { warnings, ...defined } = this.variants.applied(values);
    const settings = Object.entries(values).flatMap(([key, value]) =>
      isPath(key) ? [] : { key, value: textEntry(`${value}`) },
    );
    const { scenario } = this.plan;
    return { scenario: withSettings({ ...scenario, ...defined, kind: this.plain }, scenario.kind, settings), warnings };
  }

  private tunableOf({ key, name, place, path, items }: Asked): Tunable {
    const { cells, scenario } = this.plan;
    const setting: Setting = path ? settingOf(path, this.variants) : cells.dimensions.get(name);
    const entry: Entry = { type: "map", pairs: [{ key: name, place, value: { type: "list", items, place } }] };
    const listed = choicesOf(settingsShape([setting]).read(entry, "tune"), [setting], scenario.catalog).get(name) ?? [];
    const rank = path ? rankAmong(listed) : setting.rank;
    const values = rank ? listed.toSorted((a, b) => rank(a) - rank(b)) : listed;
    return {
      name,
      label: path
        ? (cells.labels.of(name) ?? cells.labels.of(key) ?? labelOf(path, cells.labels))
        : cells.labelOf(name),
      place,
      path,
      values,
      isOrdered: rank !== undefined,
      today: path ? this.todayAt(path, values) : cells.valueOf(cells.all[0], name),
    };
  }

  /** As it is spelt among the values to try, if it is one of them. */
  private todayAt({ name, definable, thing, keys }: Path, values: readonly Value[]): Value {
    const { games, catalog } = this.plan.scenario;
    const inEffect = entryOf(valuesInEffect(games, definable.key, thing.name, catalog));
    const [text] = [thing.entry, inEffect].flatMap((entry) => valueAt(entry, definable.shape.schema, keys) ?? []);
    const known = text === undefined || text === "null" ? null : typed(text);
    const spelt = values.find((value) => spelling(value) === spelling(known));
    if (spelt !== undefined || values.length > MOST_CHECKED) return spelt ?? known;
    // Only the game knows that "8" and "d8" are one die, or what a key is when nobody gives it.
    const contentsWith = (changes: Values): string | undefined =>
      this.variants.accept(changes) ? this.variants.catalogFor(changes).contents() : undefined;
    const contents = contentsWith({});
    return values.find((value) => contentsWith({ [name]: value }) === contents) ?? known;
  }

  /** Refuses a bad value. One of a list may be good beside other values of that list, and is judged with them. */
  private check({ name, path, values }: Tunable): void {
    const listOf = (it: Path | undefined): string | undefined =>
      it && /^\d+$/.test(it.keys.at(-1) ?? "") ? it.name.replace(/\d+$/, "") : undefined;
    const list = listOf(path);
    if (!path || (list && this.tunables.filter((it) => listOf(it.path) === list).length > 1)) return;
    for (const value of values.length > MOST_CHECKED ? [values[0], values[values.length - 1]] : values)
      this.variants.catalogFor({ [name]: value });
  }
}
