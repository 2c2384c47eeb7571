import type { Value } from "../../core/rows.js";
import type { CellSettings } from "../settings/cell-settings.js";
import type { Setting } from "../settings/settings.js";
import type { Cells } from "../sweep/cells.js";

/** Another model of players, or another reading of a ruling, under which a claim can be judged again. */
export interface Alternative {
  /** Such as "movement vector". */
  readonly label: string;
  /** Such as "with vector movement". */
  phrase(cells: Cells): string;
  /** A ruling's other reading counts only where it changes the dice. */
  readonly isRuling: boolean;
  /** Whether it is an alternative to what these cells have. `chosen` names the settings that the scenario gave. */
  applies(cells: readonly CellSettings[], chosen: ReadonlySet<string>): boolean;
  change(given: CellSettings): CellSettings;
}

/** Other values of a setting that the scenario left alone: directly, through any `shorthand`, and in one of its parts at least. */
export function otherValues(setting: Setting, values: readonly Value[], shorthand = setting): Alternative[] {
  return values.map((value) => ({
    label: `${setting.name} ${value}`,
    phrase: (cells) => cells.phrase([[setting.name, cells.say(setting.name, value)]]),
    isRuling: false,
    applies: (cells, chosen) =>
      !chosen.has(setting.name) &&
      !chosen.has(shorthand.name) &&
      !setting.sets?.every((name) => chosen.has(name)) &&
      cells[0].values[setting.name] !== value,
    change: (given) => given.with({ [setting.name]: value }),
  }));
}

/**
 * The other reading of a ruling, as a change to what some settings mean. It is not tried on cells of which any has
 * that reading already, since a claim about them is a claim about the difference.
 */
export function otherReading<T>(
  [label, phrase]: readonly [label: string, phrase: string],
  settings: readonly Setting<T>[],
  reread: (meaning: T) => T,
  hasIt: (meaning: T) => boolean = () => false,
): Alternative {
  const meaningsIn = (given: CellSettings): T[] => settings.flatMap((setting) => given.maybe(setting) ?? []);
  return {
    label,
    phrase: () => phrase,
    isRuling: true,
    applies: (cells) => !cells.some((given) => meaningsIn(given).some(hasIt)),
    change: (given) => given.rereading(settings, reread),
  };
}
