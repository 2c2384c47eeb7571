import { Forbidden } from "../../../../core/errors.js";
import { groupBy, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import type { Given } from "../../../../dice/formula/compile.js";
import { type Die, showDice } from "../../../../dice/roll/die.js";
import { type Roll, sum } from "../../../../dice/roll/roll.js";
import { type OwnRule, RuleKey } from "../../../../study/definitions/own-rule.js";
import type { Damage, EditionName } from "../ruleset.js";
import { isFixed, showDamage } from "./damage.js";
import { crewAndTarget, type FormulaInputs, isTorpedo, keysRead, screensGiven, withGiven } from "./givens.js";
import { checkGroups, type Group, type GroupedFormula, weaponDice } from "./groups.js";
import { type Battery, type FireRule, type Hits, SALVO_GIVENS, type Salvo, type SalvoGiven } from "./rule.js";

const OUTPUTS: Readonly<Record<EditionName, readonly string[]>> = {
  second: ["damage", "hits"],
  "fleet-book": ["damage", "hits", "penetrating"],
};

const salvoKeyOf = (edition: EditionName): RuleKey =>
  new RuleKey("salvo", "Your own fire rule, as a formula", SALVO_GIVENS, OUTPUTS[edition]);

export const SALVO_KEY = salvoKeyOf("second");

const NO_FIGHTERS =
  "a salvo formula scores groups of dice, and a fighter's checks and abilities need each battery's own";

interface OwnSalvo extends Salvo {
  readonly rule: OwnRule;
  readonly ladder: readonly number[];
  /** What the formula is given for each group of like weapon dice. */
  readonly groups: readonly FormulaInputs[];
  /** How many dice each has, for a formula that is not given that. */
  readonly sizes?: readonly number[];
}

const asGiven = (damage: Damage): Given => (isFixed(damage) ? damage : { damage: showDamage(damage) });

/** Each output for each group. */
function rollsOf({ rule, ladder, groups }: OwnSalvo, edition: EditionName): Record<string, Roll | undefined>[] {
  const { outputs } = salvoKeyOf(edition).compiled(rule, groups, {
    ladder,
    ofGroup: ["dice", "beam", "minor", "major"],
    amounts: OUTPUTS[edition],
  });
  return outputs.map((own) => Object.fromEntries(OUTPUTS[edition].map((name) => [name, own.get(name)?.roll])));
}

const groupsOf = ({ groups, sizes }: OwnSalvo): Group[] =>
  groups.map((givens, at) => ({ givens, dice: sizes?.[at] ?? (new Map(givens).get("dice") as number) }));

const formulaFor = (salvo: OwnSalvo, edition: EditionName): GroupedFormula => ({
  name: salvo.rule.name,
  key: unnamedText([salvo.rule, salvo.ladder]),
  read: (groups) => rollsOf({ ...salvo, groups }, edition).map((own) => Object.values(own).flatMap((it) => it ?? [])),
});

function score(salvos: readonly OwnSalvo[], edition: EditionName): Hits {
  const groups = salvos.flatMap((salvo) => rollsOf(salvo, edition));
  for (const salvo of salvos) checkGroups(formulaFor(salvo, edition), groupsOf(salvo));
  const damage = sum(...groups.flatMap((group) => group.damage ?? []));
  const hits = groups.flatMap((group) => group.hits ?? []);
  const penetrating = sum(...groups.flatMap((group) => group.penetrating ?? []));
  return { damage, ...(hits.length > 0 && { hits: sum(...hits) }), ...(edition === "fleet-book" && { penetrating }) };
}

/** A fire rule that scores by the ruleset's formula. The rule that it replaces still says which dice a weapon has. */
export function ownFire(base: FireRule): FireRule<OwnSalvo> {
  return {
    edition: base.edition,
    screens: base.screens,
    keys: ({ salvo }) => keysRead(SALVO_KEY.formulaOf(salvo as OwnRule), base),
    reads: (given, { salvo }) => SALVO_KEY.formulaOf(salvo as OwnRule).reads.has(given),
    fighters: { refused: NO_FIGHTERS },
    arm: (dice) => base.arm(dice, undefined),
    aim({ batteries, firecons }, crew, target, rules) {
      if (target.hull === "fighter") throw new Forbidden(NO_FIGHTERS);
      const rule = rules.salvo as OwnRule;
      const shared = crewAndTarget(firecons, crew, target, rules);
      const givensOf = (battery: Battery, beam: Die, dice: number): Record<SalvoGiven, Given> => ({
        dice,
        beam: { die: beam, label: "weapons" },
        minor: asGiven(battery.minor),
        major: asGiven(battery.major),
        screens: battery.screened ? screensGiven(base, target, rules) : 0,
        band: battery.band ?? 1,
        torpedo: Number(isTorpedo(battery)),
        ...shared,
      });
      // Dice are alike when the formula cannot tell them apart, whatever weapons they come from.
      const dice = batteries.flatMap((battery) => battery.dice.map((die) => ({ battery, die })));
      const alike = groupBy(dice, ({ battery, die }) => unnamedText(SALVO_KEY.read(rule, givensOf(battery, die, 1))));
      const groups = [...alike.values()].map((same) =>
        SALVO_KEY.read(rule, givensOf(same[0].battery, same[0].die, same.length)),
      );
      const sizes = SALVO_KEY.formulaOf(rule).reads.has("dice")
        ? undefined
        : [...alike.values()].map((it) => it.length);
      return { batteries, rule, ladder: rules.ladder, groups, sizes };
    },
    score: (salvos) => score(salvos, base.edition),
    mostDamage(salvo) {
      const groups = salvo.groups.map((group) => withGiven(group, "screens", 0));
      return total(rollsOf({ ...salvo, groups }, base.edition).map(({ damage }) => damage?.high ?? 0));
    },
    show(salvo) {
      const dice = weaponDice(formulaFor(salvo, base.edition), groupsOf(salvo));
      return dice?.length ? `${showDice(dice)}, by formula` : "by formula";
    },
  };
}
