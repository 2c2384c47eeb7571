// A setting that is named under an answer passes for part of it, so one that could change nothing is left out.
import { attempt } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import { isNone } from "../../core/values.js";
import type { Plan } from "../../study/run/plan.js";
import type { Setting } from "../../study/settings/settings.js";
import type { Cell } from "../../study/sweep/cells.js";
import { keyOf } from "../../study/sweep/trial.js";

/** Of each swept setting, so many values are looked at. */
const MOST_TRIED = 8;
const OTHER_DICE = ["d4", "d12"];

/** Whether a setting was given, or has a default that the answer depends on. */
export function countsIn({
  cells,
  scenario: { kind, catalog },
}: Pick<Plan, "cells" | "scenario">): (name: string) => boolean {
  const samples = distinct([
    cells.all[0],
    ...cells.swept.flatMap((name) =>
      cells
        .groups([name])
        .slice(0, MOST_TRIED)
        .map(([cell]) => cell),
    ),
  ]);
  const changes = (cell: Cell, name: string, value: Value): boolean => {
    const other = attempt(() => kind.resolve(cells.settingsOf(cell).with({ [name]: value })));
    if (!other) return true;
    const hasSameFacts = Object.entries(other.facts).every(([fact, it]) => it === cell.facts[fact]);
    return !hasSameFacts || keyOf(other.trial, kind.labelFields ?? []) !== cell.work.key;
  };
  const othersOf = ({ words, control }: Setting): readonly Value[] | undefined =>
    words ?? (control(catalog).type === "die" ? OTHER_DICE : undefined);
  return (name) => {
    const setting = kind.settings.find((it) => it.name === name);
    if (!setting) return true;
    const family = [
      name,
      ...(setting.sets ?? []),
      ...kind.settings.flatMap((it) => (it.sets?.includes(name) ? it.name : [])),
    ];
    const [{ given, settings }] = samples;
    if (family.some((it) => given[it] !== undefined && given[it] !== setting.default)) return true;
    const value = settings[setting.sets?.[0] ?? name];
    if (value === 0 || isNone(`${value}`) || cells.kind.unsaid?.includes(name)) return false;
    const others = (typeof value === "number" ? [value + 1, 3 * value] : othersOf(setting))?.filter(
      (it) => it !== value,
    );
    return !others || samples.some((cell) => others.some((it) => changes(cell, name, it)));
  };
}
