import { InputError, whileReading } from "../../../core/errors.js";
import { withinLimit } from "../../../core/limits.js";
import { repeated, total } from "../../../core/lists.js";
import { parseWhole, parseYesNo } from "../../../core/values.js";
import { Names, wordKey } from "../../../core/words.js";
import { parseDie } from "../../../dice/notation.js";
import { count, DAMAGE, DIE, rising, some } from "../../../input/fields.js";
import {
  described,
  either,
  later,
  listOf,
  oneOf,
  pairsOf,
  record,
  recordOf,
  refined,
  type Shape,
  scalar,
  sentence,
  suggesting,
} from "../../../input/shape.js";
import { WORD } from "../../../study/options.js";
import {
  ARMOUR_TYPES,
  type ChitPot,
  COLOURS,
  type DirtsideRules,
  SPECIAL_CHITS,
  VALIDITY,
  type Validity,
} from "../../dirtside/data.js";
import { fireRuleOf } from "../fire/fire.js";
import { CREWS, D6, FREE_ROTATIONS, type FullThrustRules, MOST_SCREENS, SHIP_HULLS } from "../ruleset.js";
import type { Weapon } from "../ships/weapons.js";
import type { Ruleset } from "../shipyard.js";
import { MOST_CHECK_DICE } from "./weapons.js";

const LEVELS = Array.from({ length: MOST_SCREENS + 1 }, (_, level) => `${level}`);
const CHIT_VALUES = Array.from({ length: 10 }, (_, value) => `${value}`);

/** One more than a d6 shows, so that a check can be made never to fail. */
const LOST_ON = scalar((text) => parseWhole(text.replace(/\+$/, ""), 1, D6.sides + 1));

/** A list replaces the parent's; a map from 0 up changes only the places that it names. */
function numbered<T>(
  keys: readonly string[],
  item: Shape<T>,
  list = listOf(item),
): Shape<(parent: readonly T[], gap: T) => T[]> {
  return refined(either("map", recordOf(keys, item), list), (written) => (parent, gap) => {
    if (Array.isArray(written)) return written;
    const length = Math.max(parent.length, ...Object.keys(written).map((key) => Number(key) + 1));
    return Array.from({ length }, (_, at) => written[at] ?? parent[at] ?? gap);
  });
}

const FACE_HITS = refined(some(count(0, 2), D6.sides), (hits) => {
  if (hits.length !== 3 && hits.length !== D6.sides) {
    throw new InputError(
      "under classic fire each level is a list for faces 4 to 6, such as [0, 1, 2], or for all six.",
    );
  }
  return [...repeated(D6.sides - hits.length, 0), ...hits];
});

const ROTATIONS = Names.words("value", FREE_ROTATIONS);

const chits = count(0, "chits");
const colour = numbered(CHIT_VALUES, chits, some(chits, CHIT_VALUES.length));

export const RULESET = record(
  {
    name: sentence,
    extends: described("The ruleset that this one changes", WORD),
    description: sentence,
    crew_dice: recordOf(CREWS, DIE),
    hull_dice: recordOf(SHIP_HULLS, DIE),
    ladder: described(
      "The dice that shifts move along",
      rising(some(scalar((text) => parseDie(/^\d+$/.test(text) ? `d${text}` : text).sides))),
    ),
    ties: oneOf(["defender", "attacker"] as const),
    screens: described(
      "For levels 0 to 3: the bonus under FMA, or the hits on 4, 5 and 6 under classic",
      later({ type: ["array", "object"] }),
    ),
    hit_damage: recordOf(["minor", "major", "torpedo_minor", "torpedo_major"] as const, DAMAGE),
    thresholds: described("The roll that loses a system at each row", some(LOST_ON)),
    fighter_check: described("Check dice by weapon, and lost_on", later({ type: "object" })),
    free_rotation: scalar(
      (text) => (/^(true|false|yes|no)$/i.test(text) ? (parseYesNo(text) ? "coasting" : "never") : ROTATIONS.get(text)),
      suggesting(FREE_ROTATIONS),
    ),
    level_dice: described("The die for each size and armour level, from 1 up", some(DIE, 20)),
    effectiveness_dice: recordOf(Object.keys(VALIDITY) as Validity[], DIE),
    quality_dice: recordOf(ARMOUR_TYPES, DIE),
    rear_shift: described(
      "Levels of armour lost at the rear",
      scalar((text) => Math.abs(parseWhole(text, -20, 20))),
    ),
    chit_pot: record({
      red: colour,
      yellow: colour,
      green: colour,
      boom: chits,
      mobility: chits,
      target: chits,
      firer: chits,
    }),
  },
  ["extends"],
);

export type RulesetChanges = ReturnType<typeof RULESET.read>;

const FULL_THRUST = ["screens", "hit_damage", "thresholds", "free_rotation"];
const FOUR_DICE = ["ties", "level_dice", "effectiveness_dice", "quality_dice", "rear_shift"];
const KEYS_THAT_MATTER = {
  dice: FOUR_DICE,
  "dice-ranked": FOUR_DICE,
  chits: ["level_dice", "rear_shift", "chit_pot"],
};

/** The keys that can change nothing under the parent's way of rolling. */
export function idleKeys(changes: RulesetChanges, parent: Ruleset): string[] {
  const matter =
    parent.game === "dirtside" ? KEYS_THAT_MATTER[parent.damage] : [...FULL_THRUST, ...fireRuleOf(parent).keys];
  return Object.keys(changes).filter((key) => !["name", "extends", "description", ...matter].includes(key));
}

function screensOf({ screens }: RulesetChanges, parent: FullThrustRules): Partial<FullThrustRules> {
  if (!screens) return {};
  const read = <T>(item: Shape<T>, inherited: readonly T[]): T[] => {
    const levels = numbered(LEVELS, item).read(screens, "screens")(inherited, inherited[0]);
    if (levels.length === LEVELS.length) return levels;
    throw new InputError(`screens needs ${LEVELS.length} values, for levels 0 to ${MOST_SCREENS}.`, screens.place);
  };
  if (fireRuleOf(parent).screens === "hits")
    return { screenHits: read<readonly number[]>(FACE_HITS, parent.screenHits) };
  return { screenBonus: read(count(-100, 100), parent.screenBonus) };
}

function fighterCheckOf(
  { fighter_check }: RulesetChanges,
  parent: FullThrustRules,
  weapons: Names<Weapon>,
): FullThrustRules["fighterCheck"] {
  let { lostOn } = parent.fighterCheck;
  const dice = new Map(parent.fighterCheck.dice);
  for (const { key, place, value } of fighter_check ? pairsOf(fighter_check, "fighter_check") : []) {
    if (wordKey(key) === "lost-on") lostOn = LOST_ON.read(value, "lost_on");
    else
      dice.set(
        whileReading("fighter_check", place, () => weapons.get(key)).name,
        count(0, MOST_CHECK_DICE).read(value, key),
      );
  }
  return { lostOn, dice };
}

function potOf({ chit_pot: changes = {} }: RulesetChanges, parent: ChitPot): ChitPot {
  const pot = {
    ...Object.fromEntries(COLOURS.map((name) => [name, changes[name]?.(parent[name], 0) ?? parent[name]])),
    ...Object.fromEntries(SPECIAL_CHITS.map((name) => [name, changes[name] ?? parent[name]])),
  };
  whileReading("chit_pot", undefined, () => withinLimit("chits", total(Object.values(pot).flat())));
  return pot as ChitPot;
}

/** Maps merge with the parent's; lists replace. */
export function extend(name: string, changes: RulesetChanges, parent: Ruleset, weapons: Names<Weapon>): Ruleset {
  const common = {
    name,
    description: changes.description ?? `A house rule on ${parent.name}`,
    ties: changes.ties ?? parent.ties,
  };
  if (parent.game === "dirtside") {
    return {
      ...parent,
      ...common,
      levelDice: changes.level_dice ?? parent.levelDice,
      effectivenessDice: { ...parent.effectivenessDice, ...changes.effectiveness_dice },
      qualityDice: { ...parent.qualityDice, ...changes.quality_dice },
      rearShift: changes.rear_shift ?? parent.rearShift,
      chitPot: potOf(changes, parent.chitPot),
    } satisfies DirtsideRules;
  }
  return {
    ...parent,
    ...common,
    ...screensOf(changes, parent),
    crewDice: { ...parent.crewDice, ...changes.crew_dice },
    hullDice: { ...parent.hullDice, ...changes.hull_dice },
    ladder: changes.ladder ?? parent.ladder,
    hitDamage: { ...parent.hitDamage, ...changes.hit_damage },
    thresholds: changes.thresholds ?? parent.thresholds,
    fighterCheck: fighterCheckOf(changes, parent, weapons),
    freeRotation: changes.free_rotation ?? parent.freeRotation,
  };
}
