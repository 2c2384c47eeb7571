import { InputError, whileReading } from "../../../../core/errors.js";
import { mapValues, repeated } from "../../../../core/lists.js";
import { isNone, parseWhole, parseYesNo } from "../../../../core/values.js";
import { Names, wordKey } from "../../../../core/words.js";
import { showDie } from "../../../../dice/roll/die.js";
import { parseDie } from "../../../../dice/roll/notation.js";
import { count, DIE, numbered, rising, some, TIES } from "../../../../input/fields.js";
import {
  described,
  later,
  oneOf,
  pairsOf,
  type RecordOf,
  recordOf,
  refined,
  type Shape,
  scalar,
  suggesting,
} from "../../../../input/shape.js";
import type { Catalog, Rulebook } from "../../../../study/definitions/catalog.js";
import { PARAMS, paramsOf, withParams } from "../../../../study/definitions/own-rule.js";
import { editionOf } from "../../rules/editions/editions.js";
import { showDamage } from "../../rules/fire/damage.js";
import { fireRuleOf } from "../../rules/fire/fire.js";
import { SALVO_KEY } from "../../rules/fire/own.js";
import { SALVO_GIVENS } from "../../rules/fire/rule.js";
import { TOTAL_KEY } from "../../rules/fire/total.js";
import {
  AFT_FIRE,
  CREWS,
  D6,
  FREE_ROTATIONS,
  FULL_THRUST_RULES,
  type FullThrustRules,
  SCREENS_ADD_TO,
  type Scoring,
  SHIP_HULLS,
} from "../../rules/ruleset.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { LEVELS } from "../keys/faces.js";
import { DAMAGE, MOST_CHECK_DICE } from "../keys/weapons.js";
import { SHIPYARD } from "./shipyard.js";

/** One more than a d6 shows, so that a check can be made never to fail. */
const NEVER = D6.sides + 1;
const parseRoll = (text: string): number => parseWhole(text.replace(/\+$/, ""), 1, NEVER);
const LOST_ON = scalar(parseRoll);

const FACE_HITS = refined(some(count(0, 2), D6.sides), (hits) => {
  if (hits.length !== 3 && hits.length !== D6.sides) {
    throw new InputError(
      "under classic fire each level is a list for faces 4 to 6, such as [0, 1, 2], or for all six.",
    );
  }
  return [...repeated(D6.sides - hits.length, 0), ...hits];
});

/** Any lower, and a die would need more throws than a formula allows. */
const LEAST_REROLL = 3;

const ROTATIONS = Names.words("value", FREE_ROTATIONS);

const KEYS = {
  salvo: SALVO_KEY.shape,
  total: TOTAL_KEY.shape,
  params: PARAMS,
  crew_dice: recordOf(CREWS, DIE),
  hull_dice: recordOf(SHIP_HULLS, DIE),
  ladder: described(
    "The dice that shifts move along",
    rising(some(scalar((text) => parseDie(/^\d+$/.test(text) ? `d${text}` : text).sides))),
  ),
  ties: TIES,
  screens: described(
    "For levels 0 to 3: the bonus under FMA, or the hits on 4, 5 and 6 under classic",
    later({ type: ["array", "object"] }),
  ),
  screens_add_to: described("With ECM: the hull die, or the best of it and the ECM die", oneOf(SCREENS_ADD_TO)),
  hit_damage: recordOf(["minor", "major", "torpedo_minor", "torpedo_major"] as const, DAMAGE),
  thresholds: described("The roll that loses a system at each row", some(LOST_ON)),
  strike_on: described(
    "The roll on which a ship surrenders at each row, or none",
    some(scalar((text) => (isNone(text) ? NEVER : parseRoll(text)))),
  ),
  fighter_check: described("Check dice by weapon, and lost_on", later({ type: "object" })),
  reroll_on: described(
    "Fleet Book: the least face of a beam die that rolls again; 7 for none",
    scalar((text) => parseWhole(text.replace(/\+$/, ""), LEAST_REROLL, D6.sides + 1)),
  ),
  repair_parties: described("Fleet Book: the most parties that share one repair; 0 for no repairs", count(0, D6.sides)),
  aft_fire: described("Fleet Book: when a ship may fire into its aft arc", oneOf(AFT_FIRE)),
  free_rotation: scalar(
    (text) => (/^(true|false|yes|no)$/i.test(text) ? (parseYesNo(text) ? "coasting" : "never") : ROTATIONS.get(text)),
    suggesting(FREE_ROTATIONS),
  ),
};

type RulesetChanges = RecordOf<typeof KEYS>;

function screensOf({ screens }: RulesetChanges, parent: FullThrustRules): Partial<FullThrustRules> {
  if (!screens) return {};
  const read = <T>(item: Shape<T>, inherited: readonly T[]): T[] => {
    const levels = numbered(LEVELS, item).read(screens, "screens")(inherited, inherited[0]);
    if (levels.length >= inherited.length && levels.length <= LEVELS.length) return levels;
    throw new InputError(
      `screens needs ${inherited.length} values, for levels 0 to ${inherited.length - 1}.`,
      screens.place,
    );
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

function formulasOf(
  changes: RulesetChanges,
  parent: FullThrustRules,
  catalog: Catalog,
): Pick<FullThrustRules, "fire" | "salvo" | "total"> {
  const [salvo, total] = withParams(
    [
      [SALVO_KEY, SALVO_KEY.extended(parent.salvo, parent.name, changes.salvo, catalog)],
      [TOTAL_KEY, TOTAL_KEY.extended(parent.total, parent.name, changes.total, catalog)],
    ],
    changes.params,
  );
  const scoring = salvo
    ? editionOf(parent).formulaScoring(fireRuleOf(parent).screens)
    : (parent.fire.split("+")[0] as Scoring);
  return { fire: total ? `${scoring}+total` : scoring, salvo, total };
}

export const FULL_THRUST_RULEBOOK: Rulebook<FullThrustRules, typeof KEYS> = {
  givens: SALVO_GIVENS,
  game: "full-thrust",
  shipped: FULL_THRUST_RULES,
  keys: KEYS,
  keysThatMatter: (rules) => [
    "salvo",
    "total",
    "thresholds",
    "strike_on",
    "free_rotation",
    ...editionOf(rules).rulesetKeys,
    ...fireRuleOf(rules).keys(rules),
  ],
  valuesOf: ({ fleetBook, fighterCheck, ...rules }) => ({
    params: paramsOf(rules.salvo, rules.total),
    crew_dice: mapValues(rules.crewDice, showDie),
    hull_dice: mapValues(rules.hullDice, showDie),
    ladder: rules.ladder,
    ties: rules.ties,
    screens: { ...(fireRuleOf(rules).screens === "hits" ? rules.screenHits : rules.screenBonus) },
    screens_add_to: rules.screensAddTo,
    hit_damage: mapValues(rules.hitDamage, showDamage),
    thresholds: rules.thresholds,
    strike_on: rules.strikeOn,
    fighter_check: { ...Object.fromEntries(fighterCheck.dice), lost_on: fighterCheck.lostOn },
    reroll_on: fleetBook?.rerollOn,
    repair_parties: fleetBook?.repairParties,
    aft_fire: fleetBook?.aftFire,
    free_rotation: rules.freeRotation,
  }),
  extend: (parent, changes, catalog) => ({
    ...parent,
    ...formulasOf(changes, parent, catalog),
    ...screensOf(changes, parent),
    ties: changes.ties ?? parent.ties,
    screensAddTo: changes.screens_add_to ?? parent.screensAddTo,
    crewDice: { ...parent.crewDice, ...changes.crew_dice },
    hullDice: { ...parent.hullDice, ...changes.hull_dice },
    ladder: changes.ladder ?? parent.ladder,
    hitDamage: { ...parent.hitDamage, ...changes.hit_damage },
    thresholds: changes.thresholds ?? parent.thresholds,
    strikeOn: changes.strike_on?.every((roll) => roll === NEVER) ? undefined : (changes.strike_on ?? parent.strikeOn),
    fighterCheck: fighterCheckOf(changes, parent, catalog.from(SHIPYARD).weapons),
    freeRotation: changes.free_rotation ?? parent.freeRotation,
    fleetBook: parent.fleetBook && {
      rerollOn: changes.reroll_on ?? parent.fleetBook.rerollOn,
      repairParties: changes.repair_parties ?? parent.fleetBook.repairParties,
      aftFire: changes.aft_fire ?? parent.fleetBook.aftFire,
    },
  }),
};
