import type { Sided } from "../../balance/sides/settings.js";
import type { SideName } from "../../balance/sides/sides.js";
import type { Values } from "../../core/rows.js";
import { showDie } from "../../dice/roll/die.js";
import type { Alternative } from "../../study/contract/alternatives.js";
import type { Definable, Definitions, Warn, WrittenThing } from "../../study/definitions/definitions.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import type { Setting } from "../../study/settings/settings.js";
import type { Unused } from "../../study/settings/unused.js";
import type { RulesData, Stat, Stats } from "../engine/rules.js";

/** Stats by the keys that units are written with. */
export type Sheet = ReadonlyMap<string, Stat>;

/** Points for each unit, or for each point of a stat over or under some mark, or for a stat that `is` some value. */
export interface Part {
  /** As it was typed. */
  readonly name?: string;
  readonly stat?: string;
  readonly over?: number;
  readonly under?: number;
  readonly is?: string | number;
  readonly points: number;
}

/** A game whose units fight skirmishes. Its own fields must be plain data, since catalogs are compared. */
export interface UnitGame {
  readonly name: string;
  readonly description: string;
  /** Its word for a unit. */
  readonly noun: string;
  /** The file that defines it. */
  readonly source?: { readonly file: string | undefined };
  /** The keys that a unit may give, in the order of their columns, each with its default if it has one. */
  readonly keys: ReadonlyMap<string, Stat | undefined>;
  /** Its own defaults for the settings of a skirmish. */
  readonly defaults: Values;
  /** Those settings of its family's that count in it. */
  readonly settingNames: readonly string[];
  /** The circumstances that its rules read. */
  readonly reads: ReadonlySet<string>;
  /** Whether its rules could give a unit more move than it starts with. */
  readonly mayAddMove?: boolean;
  read(key: string, text: string): Stat;
  /** What is doubtful about a value that it can read. */
  doubtOf?(key: string, value: Stat): string | undefined;
  /** Set where `prices.parts` stands in for its own costs. Ask `costIn`, which knows of both. */
  readonly parts?: readonly Part[];
  /** Null where it has no way to price a unit. */
  costOf(sheet: Sheet): number | null;
  rulesFor(given: CellSettings): RulesData;
  /** A unit's row as it starts on one side. What no rule reads is left blank, so that twins are seen to be twins. */
  fielded(sheet: Sheet, given: CellSettings, side: SideName): Stats;
  unused?(given: CellSettings): Unused[];
  /** Each thing that has happened to a unit, but for its loss, in a few words. */
  sayChange(before: Stats, after: Stats): string[];
  credits(cells: readonly CellSettings[]): string;
  rulings(cells: readonly CellSettings[]): string[];
}

/** What a folder under games/ brings to skirmishes. */
export interface GameFamily {
  readonly definables?: readonly Definable<unknown>[];
  /** Settings of its own: for the whole fight, and for each side. */
  readonly settings?: readonly Setting[];
  readonly sided?: readonly Sided<unknown>[];
  readonly alternatives?: readonly Alternative[];
  /** The shipped ones. */
  readonly units?: readonly WrittenThing[];
  games(definitions: Definitions, warn: Warn): UnitGame[];
}

export interface Unit {
  readonly name: string;
  readonly game: UnitGame;
  /** Every key of its game. */
  readonly sheet: Sheet;
  readonly points: number | null;
}

export const showStat = (stat: Stat): string | number => (typeof stat === "object" ? showDie(stat) : stat);
