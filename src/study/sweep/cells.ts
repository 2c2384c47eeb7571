import type { Job } from "../../batch/batch.js";
import { InputError, whileReading } from "../../core/errors.js";
import { distinct, groupBy } from "../../core/lists.js";
import type { Value, Values } from "../../core/rows.js";
import { Names, withSpaces } from "../../core/words.js";
import type { Odds } from "../../dice/odds/odds.js";
import type { Entry } from "../../input/entry.js";
import type { Placed } from "../../input/shape.js";
import { splitAtSpaces } from "../../input/spaced-lists.js";
import type { Catalog } from "../definitions/catalog.js";
import { type CellSettings, type SettingsReader, settingsReader } from "../settings/cell-settings.js";
import type { KindDescription } from "../settings/description.js";
import type { Sample } from "../settings/metrics.js";
import type { Setting } from "../settings/settings.js";
import type { Analysis } from "./analysis.js";
import type { Labels } from "./labels.js";
import { type Choices, choicesOf, settingsShape } from "./sweep.js";

/** The dice of one or more cells, and their exact odds when those are wanted. */
export interface Work extends Job {
  readonly exact: Record<string, Odds> | undefined;
  readonly analysis?: Analysis;
  /** Set where each trial is slow, unless the user chose the number of trials. */
  readonly mostTrials?: number;
}

export interface Cell {
  /** Every setting's effective value, and every trait's. */
  readonly settings: Values;
  readonly dice: string | null;
  readonly words?: readonly string[];
  readonly facts: Sample["facts"];
  readonly caveats?: readonly string[];
  /** What the user asked for, with plain defaults filled in. */
  readonly given: Values;
  readonly work: Work;
}

/** How many of a run's trials some work gets. */
export const trialsOf = ({ mostTrials }: Pick<Work, "mostTrials">, trials: number): number =>
  Math.min(trials, mostTrials ?? trials);

/** A combination that the rules forbid. */
export interface Skipped {
  readonly given: Values;
  readonly reason: string;
}

export const showValue = (value: Value): string => (value === null ? "none" : `${value}`);

/** A sweep's cells, and the ways of picking among them. A dimension is a setting or a trait. */
export class Cells {
  readonly dimensions: Names<Setting>;
  /** The settings that the user gave more than one value. */
  readonly swept: readonly string[];
  /** The settings that come from `vary`. */
  readonly paths: readonly string[];
  private readonly briefs: ReadonlyMap<string, Setting["brief"]>;

  constructor(
    readonly kind: KindDescription,
    /** As it was written. A cell's own, with its varied values, is in `settingsOf`. */
    readonly catalog: Catalog,
    readonly all: readonly Cell[],
    readonly labels: Labels,
    private readonly reader: SettingsReader = settingsReader(catalog),
    private readonly skipped: readonly Skipped[] = [],
  ) {
    this.paths = kind.settings.flatMap(({ name, isPath }) => (isPath ? name : []));
    this.briefs = new Map(kind.settings.map(({ name, brief }) => [name, brief]));
    this.dimensions = Names.of("setting", [...kind.settings, ...kind.traits]);
    this.swept = kind.settings
      .map(({ name }) => name)
      .filter((name) => all.some((cell) => cell.given[name] !== all[0].given[name]));
  }

  /** Some of them, shown in a way of their own. */
  among(some: readonly Cell[], kind: KindDescription): Cells {
    return new Cells(this.labels.relabel(kind), this.catalog, some, this.labels, this.reader);
  }

  /** A cell's settings, as what they mean to the game. */
  settingsOf(cell: Cell): CellSettings {
    return this.reader(cell.given);
  }

  valueOf(cell: Cell, dimension: string): Value {
    const value = cell.given[dimension] ?? cell.settings[dimension];
    if (value !== undefined) return value;
    const values = distinct((this.dimensions.get(dimension).sets ?? []).map((name) => cell.settings[name]));
    return values.length > 1 ? values.join(" and ") : values[0];
  }

  /** A dimension's values among some cells, in game order. */
  valuesOf(dimension: string, cells: readonly Cell[] = this.all): Value[] {
    const values = distinct(cells.map((cell) => this.valueOf(cell, dimension)));
    const { rank } = this.dimensions.get(dimension);
    const mixed = values.some((value) => `${value}`.includes(" and "));
    return rank && !mixed ? values.sort((a, b) => rank(a) - rank(b)) : values;
  }

  keyOf(cell: Cell, dimensions: readonly string[]): string {
    return JSON.stringify(dimensions.map((dimension) => this.valueOf(cell, dimension)));
  }

  groups(dimensions: readonly string[], cells: readonly Cell[] = this.all): Cell[][] {
    return [...groupBy(cells, (cell) => this.keyOf(cell, dimensions)).values()];
  }

  /** Such as "red's doctrine best, screens 2", in the scenario's own labels. */
  describe(cell: Cell, dimensions: readonly string[] = this.swept): string {
    return dimensions.map((name) => `${this.labelOf(name)} ${this.showIn(cell, name)}`).join(", ");
  }

  /** The same as the user would type it. */
  asTyped(cell: Cell): string {
    return this.swept
      .map((dimension) => `${dimension} ${this.brief(dimension, this.valueOf(cell, dimension))}`)
      .join(", ");
  }

  /** A dimension's name as a label for people. */
  labelOf(dimension: string): string {
    return this.dimensions.exactly(dimension)?.label ?? withSpaces(dimension);
  }

  /** A value as a label for people. `dimension` may also be a measure. */
  show(dimension: string, value: Value): string {
    return this.labels.ofValue(dimension, showValue(value)) ?? this.brief(dimension, value);
  }

  /** The same for a cell's own value. */
  showIn(cell: Cell, dimension: string): string {
    return this.show(dimension, this.valueOf(cell, dimension));
  }

  /** A value as it was typed, unless that is too long. */
  brief(dimension: string, value: Value): string {
    return this.briefs.get(dimension)?.(showValue(value)) ?? showValue(value);
  }

  /** A value as it stands in a sentence, such as "5 destroyers". */
  say(dimension: string, value: Value): string {
    const typed = showValue(value);
    return (
      this.labels.ofValue(dimension, typed) ??
      this.dimensions.get(dimension).say?.(typed) ??
      this.brief(dimension, value)
    );
  }

  /** Such as "5 destroyers against a battleship under classic", from what is said of each dimension. */
  phrase(said: readonly (readonly [dimension: string, values: string])[]): string {
    const parts = said.map(([name, values]) => {
      const { phrase = "with # %" } = this.dimensions.get(name);
      return phrase.replace(/[#%]/g, (mark) => (mark === "#" ? this.labelOf(name) : values));
    });
    const isWith = (at: number): boolean => this.dimensions.get(said[at][0]).phrase?.startsWith("with ") ?? true;
    return parts
      .map((part, at) => (at > 0 && isWith(at) && isWith(at - 1) ? part.replace("with", "and") : part))
      .join(" ");
  }

  /** Whether a phrase that starts with this dimension starts with a noun, as "5 destroyers" does. */
  isSubject(dimension: string): boolean {
    return this.dimensions.get(dimension).phrase === "%";
  }

  /** One cell as it stands in a sentence. */
  phraseOf(cell: Cell, dimensions: readonly string[] = this.swept): string {
    return this.phrase(dimensions.map((name) => [name, this.say(name, this.valueOf(cell, name))]));
  }

  /** The same to follow a figure, as in "47% for 5 destroyers". */
  about(cell: Cell, dimensions: readonly string[]): string {
    return `${dimensions.length && this.isSubject(dimensions[0]) ? "for " : ""}${this.phraseOf(cell, dimensions)}`;
  }

  dimension({ value, place }: Placed<string>, subject: string): string {
    return whileReading(subject, place, () => this.dimensions.get(value).name);
  }

  /** For an item of a list, which may itself be a list with spaces for commas. */
  dimensionsIn({ value, place }: Placed<string>, subject: string): string[] {
    const isKnown = (word: string): boolean => this.dimensions.find(word) !== undefined;
    return whileReading(subject, place, () =>
      splitAtSpaces(value, isKnown).map((word) => this.dimensions.get(word).name),
    );
  }

  /** The cells that an `of` picks. Picking none is bad input. */
  matching(of: Entry | undefined): readonly Cell[] {
    if (!of) return this.all;
    const wanted = [...this.read(of, "of", this.dimensions.values())].map(
      ([name, values]) => [name, new Set(values)] as const,
    );
    const cells = this.all.filter((cell) => wanted.every(([name, values]) => values.has(this.valueOf(cell, name))));
    if (cells.length > 0) return cells;
    const asked = wanted.map(([name, values]) => `${name} ${[...values].slice(0, 10).join(" or ")}`).join(", ");
    throw new InputError(`no cell matches ${asked}. Add those values to the sweep.`, of.place);
  }

  /** The values in an `of` that none of the cells that it picked has. */
  missing(of: Entry | undefined, picked: readonly Cell[]): string[] {
    return [...(of ? this.read(of, "of", this.dimensions.values()) : [])].flatMap(([name, values]) => {
      const present = new Set(this.valuesOf(name, picked));
      const absent = values.filter((value) => !present.has(value));
      return absent.length ? `${name} ${absent.slice(0, 10).join(", ")}${absent.length > 10 ? " and more" : ""}` : [];
    });
  }

  /** The skipped combinations that an `of` would have picked. They have no traits, so only settings can rule one out. */
  skippedIn(of: Entry | undefined): Skipped[] {
    const wanted = of && this.skipped.length ? [...this.read(of, "of", this.dimensions.values())] : [];
    return this.skipped.filter(({ given }) =>
      wanted.every(([name, values]) => given[name] === undefined || values.includes(given[name])),
    );
  }

  /** Reads the settings that make a twin, and returns how to find each cell's. */
  twins(entry: Entry, subject: string): Twins {
    const choices = this.read(entry, subject, this.kind.settings);
    if (choices.size === 0 || [...choices.values()].some((values) => values.length > 1)) {
      throw new InputError(`${subject} needs one value for each setting, such as {rules: classic}.`, entry.place);
    }
    const names = [...choices.keys()];
    const wanted = JSON.stringify(names.map((name) => choices.get(name)?.[0]));
    const others = this.swept.filter((name) => !names.includes(name));
    const keyOf = (cell: Cell): string => JSON.stringify(others.map((name) => cell.given[name]));
    const index = new Map(
      this.all.filter((cell) => this.keyOf(cell, names) === wanted).map((cell) => [keyOf(cell), cell]),
    );
    const label = names.map((name) => `${name} ${this.brief(name, choices.get(name)?.[0] ?? null)}`).join(", ");
    if (index.size === 0)
      throw new InputError(`${subject}: no cell has ${label}, so there is no twin. Add it to the sweep.`, entry.place);
    const [[, first]] = index;
    return { names, label, phrase: this.about(first, names), of: (cell) => index.get(keyOf(cell)) };
  }

  private read(entry: Entry, subject: string, settings: readonly Setting[]): Choices {
    return choicesOf(settingsShape(settings).read(entry, subject), settings, this.catalog);
  }
}

/** A cell's twin is the cell that was given the same settings but for these. */
export interface Twins {
  readonly names: readonly string[];
  /** As they would be typed, and as they stand in a sentence. */
  readonly label: string;
  readonly phrase: string;
  of(cell: Cell): Cell | undefined;
}

/** Each cell, and then its twin. One that has none comes twice. */
export const withTwins = (cells: readonly Cell[], twins: Twins | undefined): Cell[] =>
  cells.flatMap((cell) => [cell, twins?.of(cell) ?? cell]);
