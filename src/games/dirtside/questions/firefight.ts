// Dirtside as a game of units, for attacks, skirmishes, prices and design searches.
import { allOf, sided, valueFor } from "../../../balance/sides/settings.js";
import type { SideName } from "../../../balance/sides/sides.js";
import { distinct } from "../../../core/lists.js";
import { isNone, parseWhole, parseYesNo } from "../../../core/values.js";
import { Names } from "../../../core/words.js";
import { COMMON_STATS, type Stat, type Stats } from "../../../skirmish/engine/rules.js";
import type { GameFamily, Sheet, UnitGame } from "../../../skirmish/units/game.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import type { Unused } from "../../../study/settings/unused.js";
import { type FirefightRules, fieldedIn, rowOf } from "../firefight/rules.js";
import { MOBILITY, POWER, pointsOf, VEHICLES, type Vehicle } from "../firefight/vehicles.js";
import { ARMOUR_TYPES, MOST_LEVELS } from "../rules/data.js";
import { parseSizedWeapon } from "../rules/hit.js";
import { QUALITIES } from "../rules/to-hit-data.js";
import { dirtsideCredits, dirtsideRulings, FIREFIGHT_RULINGS, otherDirtsideReadings } from "./rulings.js";
import { FACING, RULES } from "./shared.js";
import { OTHER_SHOT_READINGS } from "./shot-rulings.js";
import { COVER, MOST_BARRELS } from "./shot-settings.js";
import { unusedByFormula } from "./unused.js";

const oneOf =
  (words: readonly string[]) =>
  (text: string): string =>
    Names.words("value", words).get(text);
const level =
  (least: number) =>
  (text: string): number =>
    parseWhole(text, least, MOST_LEVELS);
const system = (text: string): string => (isNone(text) ? "none" : oneOf(["none", ...QUALITIES])(text));

/** How each key is read, and its default. */
const KEYS: Readonly<Record<keyof Vehicle, readonly [read: (text: string) => Stat, usual?: Stat]>> = {
  size: [level(1)],
  armour: [level(1)],
  armour_type: [oneOf(ARMOUR_TYPES), "standard"],
  weapon: [(text) => parseSizedWeapon(text, MOST_LEVELS).name],
  barrels: [(text) => parseWhole(text, 1, MOST_BARRELS), 1],
  fire_control: [oneOf(QUALITIES), "enhanced"],
  mobility: [oneOf(Object.keys(MOBILITY)), "fast-tracked"],
  power: [oneOf(Object.keys(POWER)), "HMT"],
  stealth: [level(0), 0],
  ecm: [system, "none"],
  pds: [system, "none"],
  backups: [(text) => (parseYesNo(text) ? "yes" : "no"), "no"],
};

const SIDED = {
  cover: sided({ ...COVER, help: "Under Dirtside: the cover that vehicles have" }),
  facing: sided({ ...FACING, help: "Under Dirtside: the side on which vehicles are hit" }),
};

const vehicleOf = (sheet: Sheet): Vehicle => Object.fromEntries(sheet) as unknown as Vehicle;

class Dirtside implements UnitGame {
  readonly name = "dirtside";
  readonly description = "Dirtside II by Ground Zero Games: firefights between vehicles";
  readonly noun = "vehicle";
  readonly keys = new Map(Object.entries(KEYS).map(([key, [, usual]]) => [key, usual]));
  readonly defaults = { group: 4, first: "fewer", rules: "dice" };
  readonly settingNames = [RULES, ...allOf(SIDED.cover), ...allOf(SIDED.facing)].map(({ name }) => name);
  readonly reads = new Set(["range", "moved"]);

  read(key: string, text: string): Stat {
    return KEYS[key as keyof Vehicle][0](text);
  }

  costOf(sheet: Sheet): number | null {
    const vehicle = vehicleOf(sheet);
    return pointsOf(vehicle, parseSizedWeapon(vehicle.weapon, MOST_LEVELS));
  }

  rulesFor(given: CellSettings): FirefightRules {
    return { maker: "dirtside", rules: { ...given.get(RULES), description: "" } };
  }

  fielded(sheet: Sheet, given: CellSettings, side: SideName): Stats {
    const vehicle = vehicleOf(sheet);
    return rowOf({
      ...COMMON_STATS,
      ...vehicle,
      move: MOBILITY[vehicle.mobility].inches,
      size: vehicle.size + Number(vehicle.mobility === "walker"),
      cover: valueFor(given, side, SIDED.cover),
      facing: valueFor(given, side, SIDED.facing),
      damaged: 0,
      down: 0,
    });
  }

  unused(given: CellSettings): Unused[] {
    return allOf(SIDED.facing).flatMap(({ name }) =>
      unusedByFormula(given.with({ facing: given.values[name] })).map((it) => ({ ...it, name })),
    );
  }

  sayChange(before: Stats, after: Stats): string[] {
    const [was, is] = [before, after].map(fieldedIn);
    return [
      ...(is.damaged > was.damaged ? ["damaged"] : []),
      ...(is.move === 0 && was.move > 0 ? ["immobilised"] : []),
      ...(is.down === was.down ? [] : [is.down ? "systems down" : "systems repaired"]),
    ];
  }

  credits(cells: readonly CellSettings[]): string {
    return dirtsideCredits(cells.map((given) => given.get(RULES)));
  }

  rulings(cells: readonly CellSettings[]): string[] {
    return distinct([...FIREFIGHT_RULINGS, ...dirtsideRulings(cells.map((given) => given.get(RULES)))]);
  }
}

const GAME = new Dirtside();

export const FIREFIGHTS: GameFamily = {
  // Other games have no rules to choose, so the default is this game's own.
  settings: [{ ...RULES, help: `Under Dirtside: ${RULES.help}`, default: undefined, defaultHelp: "dice" }],
  sided: Object.values(SIDED),
  alternatives: [...otherDirtsideReadings(RULES), ...OTHER_SHOT_READINGS],
  units: VEHICLES,
  games: () => [GAME],
};
