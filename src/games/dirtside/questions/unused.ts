import type { CellSettings } from "../../../study/settings/cell-settings.js";
import type { Setting } from "../../../study/settings/settings.js";
import { type Unused, unusedAmong } from "../../../study/settings/unused.js";
import { HIT_KEY } from "../rules/own.js";
import { ARMOUR_TYPE, FACING, RULES } from "./shared.js";

/** The settings that a ruleset's own `hit` formula never reads, even by way of a die or the chits' colours. */
export function unusedByFormula(given: CellSettings, range?: Setting): Unused[] {
  const { hit, name } = given.get(RULES);
  if (!hit) return [];
  const { reads } = HIT_KEY.formulaOf(hit);
  const unread = (setting: Setting, ...ways: string[]): Unused[] =>
    [setting.name, ...ways].some((it) => reads.has(it))
      ? []
      : unusedAmong(given, [setting], {
          why: `the hit formula of ${name} does not read it`,
          fix: `use ${setting.name} in the formula`,
        });
  return [
    ...unread(FACING),
    ...unread(ARMOUR_TYPE, "colours", "quality"),
    ...(range ? unread(range, "colours", "effectiveness") : []),
  ];
}
