import { InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { groupBy, repeated } from "../../../../core/lists.js";
import { isNone } from "../../../../core/values.js";
import { counted, Names, quoted, tidy } from "../../../../core/words.js";

export const GROUP_TYPES = ["standard", "interceptor", "attack", "torpedo"] as const;
export const GROUP_MODS = ["heavy", "fast", "long-range"] as const;

/** The fighters of one hangar. Murray's single fighters are ships of their own. */
export interface FighterGroup {
  readonly type: (typeof GROUP_TYPES)[number];
  /** In the order of GROUP_MODS. */
  readonly mods: readonly (typeof GROUP_MODS)[number][];
  readonly fighters: number;
}

export const STANDARD_GROUP: FighterGroup = { type: "standard", mods: [], fighters: 6 };

/** How an edition plays its groups. Moves are in inches. */
export interface GroupRules {
  /** How a fighter's die is scored, whatever a ruleset does with ships' guns. */
  readonly fire: "classic" | "fleet-book";
  readonly move: number;
  /** After the ships have moved, for a turn of endurance. 0 where there is none. */
  readonly secondMove: number;
  readonly movesAfterShips: boolean;
  /** In turns of combat. */
  readonly endurance: number;
  /** Whether a 6 rolls again in a dogfight and for point defence. */
  readonly rerolls: boolean;
  /** Whether `adaf` fire for themselves at any group near by. Otherwise they let the ship's `pdaf` cover a friend. */
  readonly adafFire: boolean;
}

/** Such as "heavy attack fighter group". */
export const nameOfGroup = ({ type, mods }: FighterGroup): string =>
  [...mods, ...(type === "standard" ? [] : [type]), type === "interceptor" ? "group" : "fighter group"].join(" ");

/** Such as "2 fighter groups", for each sort. */
export const sayGroups = (groups: readonly FighterGroup[]): string[] =>
  [...groupBy(groups, nameOfGroup)].map(([name, { length }]) => counted(length, name));

const isStandard = ({ type, mods, fighters }: FighterGroup): boolean =>
  type === "standard" && mods.length === 0 && fighters === STANDARD_GROUP.fighters;

const WORDS = Names.words("type of fighter", [...GROUP_TYPES, ...GROUP_MODS]);
const WRITTEN = /^(?:(\d+)(?:\.0+)?(?: ?x ?| |$))?(.*?) ?(?:\(?of (\d+)\)?)?$/i;

/** Reads `2`, `attack`, `2 heavy fast interceptor` or `torpedo of 4`. */
export function parseGroups(text: string): FighterGroup[] {
  if (isNone(text)) return [];
  const [, count = "1", name, strength] = WRITTEN.exec(tidy(text)) as RegExpExecArray;
  const words = name
    .replace(/long[ _-]?range/gi, "long_range")
    .split(/[ -]/)
    .filter((word) => word && !/^(fighter|group)s?$/i.test(word))
    .map((word) => WORDS.findSingularToo(word) ?? WORDS.get(word));
  const [type = "standard", other] = GROUP_TYPES.filter((it) => words.includes(it));
  if (other)
    throw new InputError(`${quoted(text)} has two types. Part the groups with commas, as in ${type}, ${other}.`);
  const fighters = Number(strength ?? STANDARD_GROUP.fighters);
  if (fighters < 1 || fighters > STANDARD_GROUP.fighters)
    throw new InputError(`${quoted(text)} is not accepted. A group has 1 to ${STANDARD_GROUP.fighters} fighters.`);
  const mods = GROUP_MODS.filter((it) => words.includes(it));
  return repeated(withinLimit("groups", Number(count)), { type, mods, fighters });
}

function showGroup({ type, mods, fighters }: FighterGroup): string {
  const words = [...mods, ...(type === "standard" && mods.length > 0 ? [] : [type])];
  return words.join(" ") + (fighters < STANDARD_GROUP.fighters ? ` of ${fighters}` : "");
}

/** As `fighter_groups` would have them: a number, unless any is out of the ordinary. */
export function showGroups(groups: readonly FighterGroup[]): number | string {
  if (groups.every(isStandard)) return groups.length;
  return [...groupBy(groups, showGroup)]
    .map(([name, { length }]) => (length > 1 ? `${length} ${name}` : name))
    .join(" + ");
}
