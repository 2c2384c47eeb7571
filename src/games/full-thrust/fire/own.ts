import { Forbidden } from "../../../core/errors.js";
import { groupBy, total } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { type Die, d, showDice } from "../../../dice/die.js";
import { type Roll, sum } from "../../../dice/roll.js";
import type { Given } from "../../../formula/compile.js";
import { type OwnRule, RuleKey } from "../../../study/own-rule.js";
import { CREWS, type Damage, type Edition, type FullThrustRules, SHIP_HULLS } from "../ruleset.js";
import { isFixed, showDamage } from "./damage.js";
import { type Battery, type FireRule, type Hits, SALVO_GIVENS, type Salvo, type SalvoGiven } from "./rule.js";

const OUTPUTS: Readonly<Record<Edition, readonly string[]>> = {
  second: ["damage", "hits"],
  "fleet-book": ["damage", "hits", "penetrating"],
};

export const salvoKeyOf = (edition: Edition): RuleKey =>
  new RuleKey("salvo", "Your own fire rule, as a formula", SALVO_GIVENS, OUTPUTS[edition]);

export const SALVO_KEY = salvoKeyOf("second");

const NO_FIGHTERS =
  "a salvo formula scores groups of dice, and a fighter's checks and abilities need each battery's own";

/** What the formula is given for one group of like weapon dice. */
type Group = readonly (readonly [string, Given])[];

interface OwnSalvo extends Salvo {
  readonly rule: OwnRule;
  readonly ladder: readonly number[];
  readonly groups: readonly Group[];
}

const asGiven = (damage: Damage): Given => (isFixed(damage) ? damage : { damage: showDamage(damage) });

/** Each output for each group. */
function rollsOf({ rule, ladder, groups }: OwnSalvo, edition: Edition): Record<string, Roll | undefined>[] {
  const { outputs } = SALVO_KEY.compiled(rule, groups, {
    ladder,
    ofGroup: ["dice", "beam", "minor", "major"],
    amounts: OUTPUTS[edition],
  });
  return outputs.map((own) => Object.fromEntries(OUTPUTS[edition].map((name) => [name, own.get(name)?.roll])));
}

function score(salvos: readonly OwnSalvo[], edition: Edition): Hits {
  const groups = salvos.flatMap((salvo) => rollsOf(salvo, edition));
  const damage = sum(...groups.flatMap((group) => group.damage ?? []));
  const hits = groups.flatMap((group) => group.hits ?? []);
  const penetrating = sum(...groups.flatMap((group) => group.penetrating ?? []));
  return { damage, ...(hits.length > 0 && { hits: sum(...hits) }), ...(edition === "fleet-book" && { penetrating }) };
}

/** A fire rule that scores by the ruleset's formula. The rule that it replaces still says which dice a weapon has. */
export function ownFire(base: FireRule): FireRule<OwnSalvo> {
  const screensOf = (level: number, rules: FullThrustRules): number =>
    base.screens === "bonus" ? rules.screenBonus[level] : level;
  return {
    edition: base.edition,
    screens: base.screens,
    keys(rules) {
      const { reads, text } = SALVO_KEY.formulaOf(rules.salvo as OwnRule);
      const read = {
        crew_dice: reads.has("crew"),
        hull_dice: reads.has("hull"),
        ladder: /shift/i.test(text),
        screens: reads.has("screens") && base.screens === "bonus",
        hit_damage: reads.has("minor") || reads.has("major"),
        params: true,
      };
      return Object.entries(read).flatMap(([key, matters]) => (matters ? key : []));
    },
    reads: (given, { salvo }) => SALVO_KEY.formulaOf(salvo as OwnRule).reads.has(given),
    fighters: { refused: NO_FIGHTERS },
    arm: (dice) => base.arm(dice, undefined),
    aim({ batteries, firecons }, crew, target, rules) {
      if (target.hull === "fighter") throw new Forbidden(NO_FIGHTERS);
      const rule = rules.salvo as OwnRule;
      const { hull } = target;
      const givensOf = (battery: Battery, beam: Die, dice: number): Record<SalvoGiven, Given> => ({
        dice,
        beam: { die: beam, label: "weapons" },
        minor: asGiven(battery.minor),
        major: asGiven(battery.major),
        screens: battery.screened ? screensOf(target.screens, rules) : 0,
        band: battery.band ?? 1,
        torpedo: Number(battery.torpedo || battery.effect === "warhead"),
        crew: { die: rules.crewDice[crew], label: "crew" },
        hull: { die: rules.hullDice[hull], label: "defence" },
        ecm: { die: target.ecm ?? d(0), label: "ecm" },
        grade: { word: crew, choices: CREWS },
        class: { word: hull, choices: SHIP_HULLS },
        firecons,
        rear: Number(target.rear),
        coasting: Number(target.coasting),
      });
      // Dice are alike when the formula cannot tell them apart, whatever weapons they come from.
      const dice = batteries.flatMap((battery) => battery.dice.map((die) => ({ battery, die })));
      const alike = groupBy(dice, ({ battery, die }) => plainText(SALVO_KEY.read(rule, givensOf(battery, die, 1))));
      const groups = [...alike.values()].map((same) =>
        SALVO_KEY.read(rule, givensOf(same[0].battery, same[0].die, same.length)),
      );
      return { batteries, rule, ladder: rules.ladder, groups };
    },
    score: (salvos) => score(salvos, base.edition),
    mostDamage(salvo) {
      const groups = salvo.groups.map((group) =>
        group.map(([name, given]) => [name, name === "screens" ? 0 : given] as const),
      );
      return total(rollsOf({ ...salvo, groups }, base.edition).map(({ damage }) => damage?.high ?? 0));
    },
    show: ({ batteries }) => `${showDice(batteries.flatMap((battery) => battery.dice))}, by formula`,
  };
}
