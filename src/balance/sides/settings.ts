import { InputError } from "../../core/errors.js";
import { isNone, parseNumber } from "../../core/values.js";
import { quoted } from "../../core/words.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { type Setting, type Trait, whole } from "../../study/settings/settings.js";
import { type Unused, unusedAmong } from "../../study/settings/unused.js";
import { type FleetList, type ForceWords, sayClasses } from "./fleets.js";
import { SIDES, type SideName } from "./sides.js";

/** A setting for both sides at once, and one for each side, which wins over it. */
export interface Sided<T> extends Readonly<Record<SideName | "both", Setting<T>>> {
  /** What a side has when it is given neither. */
  readonly usual: Setting<T>;
}

/** None of the three has a default in a cell, so that a side's own value can be told from the bare one. */
export function sided<T>(usual: Setting<T>): Sided<T> {
  const { name, help, label = name.replace(/_/g, " "), defaultHelp = `${usual.default}` } = usual;
  const open = { ...usual, default: undefined, defaultHelp };
  const [red, blue] = SIDES.map((side) => ({
    ...open,
    name: `${side}_${name}`,
    label: `${side}'s ${label}`,
    phrase: "with # set to %",
    say: usual.phrase ? undefined : usual.say,
    help: `${help}, for ${side}`,
  }));
  return { usual, red, blue, both: { ...open, help: `${help}, for both sides`, sets: [red.name, blue.name] } };
}

/** A side's own value, or else the one for both. Undefined when it was given neither. */
export function chosenFor<T>(given: CellSettings, side: SideName, setting: Sided<T>): T | undefined {
  return given.maybe(setting[side].name in given.values ? setting[side] : setting.both);
}

export const valueFor = <T>(given: CellSettings, side: SideName, setting: Sided<T>): T =>
  chosenFor(given, side, setting) ?? given.get(setting.usual);

/** Red's fleets are drawn in warm colours, and blue's in cold ones. */
export const FLEET_HUES = {
  red: ["red", "amber", "purple", "brown", "pink"],
  blue: ["blue", "sky", "green", "black"],
} as const;

export const allOf = <T>({ both, red, blue }: Sided<T>): Setting[] => [both, red, blue];

export function overruledBySides(given: CellSettings, settings: readonly Sided<unknown>[]): Unused[] {
  return settings.flatMap(({ both, red, blue, usual }) => {
    const reason = { why: `both sides have their own`, fix: `leave out ${red.name} or ${blue.name}` };
    const isOverruled = red.name in given.values && blue.name in given.values;
    return isOverruled ? unusedAmong(given, [both], reason, [usual.default, given.values[red.name]]) : [];
  });
}

function parseShare(text: string): number | null {
  if (isNone(text)) return null;
  const share = parseNumber(text);
  if (share > 0 && share <= 1) return share;
  throw new InputError(`${quoted(text)} is not accepted. Use a share from 1% to 100%, such as 50%, or none.`);
}

export const breaksAtSetting = (help: string): Setting<number | null> => ({
  name: "breaks_at",
  label: "breaking point",
  help,
  default: "none",
  control: () => ({ type: "text" }),
  read: parseShare,
  write: (share) => (share ? `${Number((100 * share).toPrecision(12))}%` : "none"),
  rank: (value) => parseShare(`${value}`) ?? 1,
});

export const POINTS_RATIO: Trait = {
  name: "points_ratio",
  label: "red's points / blue's points",
  help: "Red's points over blue's",
  from: SIDES,
  control: () => ({ type: "text" }),
  read: parseNumber,
  write: Number,
  rank: Number,
};

/** A side's units without their numbers, and how many there are. */
export const fleetTraits = <Unit>(
  side: SideName,
  fleet: Setting<FleetList<Unit>>,
  { unit, force, limit }: ForceWords,
): Trait[] => [
  {
    ...fleet,
    name: `${side}_class`,
    label: `${side}'s class`,
    say: sayClasses,
    help: `The ${side} ${force} without its numbers`,
    from: [side],
    write: (list: FleetList<Unit>) => list.classes,
  },
  {
    ...whole(`${side}_${unit}s`, `The number of ${side} ${unit}s`, 1, limit),
    from: [side],
    label: `${side}'s ${unit}s`,
    isSize: true,
    rest: `${side}_class`,
  },
];
