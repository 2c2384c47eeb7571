import { attempt, Forbidden, InputError } from "../../../../core/errors.js";
import { limitOf } from "../../../../core/limits.js";
import { cached, distinct } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { exactOdds } from "../../../../dice/exact/exact.js";
import { formulaOf } from "../../../../dice/formula/formula.js";
import { highestIn } from "../../../../dice/odds/odds.js";
import { d } from "../../../../dice/roll/die.js";
import { rebuilt } from "../../../../dice/roll/nodes.js";
import { beats, lookUp, lowest, type Roll, sum, within } from "../../../../dice/roll/roll.js";
import { type OwnRule, RESULT, RuleKey } from "../../../../study/definitions/own-rule.js";
import {
  crewAndTarget,
  type FormulaInputs,
  isTorpedo,
  keysRead,
  screensGiven,
  unlabelled,
  withGiven,
} from "./givens.js";
import { diceIn, type FireRule, type Hits, SALVO_GIVENS, type Salvo } from "./rule.js";
import { highestLikely, TOO_PENETRATING, woundChances } from "./wounds.js";

const OF_ONE_WEAPON = ["beam", "minor", "major", "band"];

export const TOTAL_GIVENS = SALVO_GIVENS.filter((given) => !OF_ONE_WEAPON.includes(given));

export const TOTAL_KEY = new RuleKey(
  "total",
  "A formula for a whole salvo's damage, once its dice are added up",
  ["damage", ...TOTAL_GIVENS],
  ["damage"],
);

const NO_FIGHTERS =
  "a total formula changes a whole salvo's damage, and a fighter's checks and abilities need each battery's own";

interface TotalledSalvo extends Salvo {
  /** As the rule that scores its dice has it. */
  readonly scored: Salvo;
  readonly rule: OwnRule;
  readonly ladder: readonly number[];
  readonly givens: FormulaInputs;
}

/**
 * What the formula makes of some damage. A formula can be given no roll, so it is compiled with stand-in dice that add
 * up to the same bounds, and the damage then takes their place. There are several only if one would have too many sides.
 */
function totalled({ rule, ladder, givens }: TotalledSalvo, damage: Pick<Roll, "low" | "high"> | Roll): Roll {
  const step = limitOf("formulaSides") - 1;
  const parts = Array.from({ length: Math.ceil((damage.high - damage.low) / step) }, (_, at) => {
    const from = damage.low + at * step;
    return { name: `part${at}`, label: `part ${at}`, from, most: Math.min(step, damage.high - from) };
  });
  const names = parts.map(({ name }) => name);
  const [naming] = formulaOf(
    `out damage = ${[damage.low, ...names.map((it) => `d(${it})`)].join(" + ")}`,
    names,
  ).statements;
  const written = TOTAL_KEY.formulaOf(rule);
  // Its result is named after the key, for messages and for the dice of a replay.
  const statements = written.statements.map((it) =>
    it.type === "out" && it.name.name === RESULT ? { ...it, name: { ...it.name, name: TOTAL_KEY.key } } : it,
  );
  const standIns: FormulaInputs = parts.map(({ name, label, most }) => [name, { die: d(most + 1, -1), label }]);
  const { outputs } = TOTAL_KEY.compiled(
    rule,
    [[...givens, ...standIns]],
    { ladder, amounts: [TOTAL_KEY.key] },
    { ...written, statements: [{ ...naming, type: "let" }, ...statements] },
  );
  const [roll] = rebuilt([outputs[0].get(TOTAL_KEY.key)?.roll as Roll], (node, inputs) => {
    const part = parts.find(({ label }) => "label" in node && node.label === label);
    return part && "op" in damage ? within(sum(damage, -part.from), 0, part.most) : { ...node, inputs };
  });
  return roll;
}

/**
 * Both parts of the damage come from every die, so the exact engine would try every throw. Packed into one number for
 * each die, they need only be added up. Undefined when that number would be past the limit.
 */
function packed(base: FireRule, dice: readonly Salvo[]): Hits | undefined {
  const known = new Map<string, number>();
  const scores = dice.map((die) => base.score([die]) as Required<Hits>);
  const mostNormal = (at: number): number =>
    cached(known, unnamedText(dice[at]), () =>
      woundChances(scores[at]).reduce((most, it) => Math.max(most, it.damage - it.penetrating), 0),
    );
  return attempt(() => {
    const stride = highestLikely(exactOdds(sum(...scores.map((it) => it.penetrating)))) + 1;
    const both = sum(
      ...scores.map(({ damage, penetrating }, at) => {
        const most = mostNormal(at);
        return lookUp([damage, penetrating], (all, part) => Math.max(0, Math.min(most, all - part)) * stride + part);
      }),
    );
    return {
      damage: lookUp([both], (it) => Math.floor(it / stride) + (it % stride)),
      hits: sum(...scores.map((it) => it.hits)),
      penetrating: lookUp([both], (it) => it % stride),
    };
  });
}

function scoreOne(base: FireRule, salvo: TotalledSalvo): Hits {
  const dice = base.dieByDie?.(salvo.scored);
  const hits = (dice && packed(base, dice)) ?? base.score([salvo.scored]);
  const damage = totalled(salvo, hits.damage);
  const { penetrating } = hits;
  if (!penetrating) return { ...hits, damage };
  // Holding it to the new damage would hide this mistake in a salvo formula.
  if (!dice) {
    const excess = attempt(() => highestLikely(exactOdds(beats(penetrating, hits.damage))));
    if (excess ?? penetrating.high > hits.damage.high) throw new InputError(TOO_PENETRATING);
  }
  return { ...hits, damage, penetrating: lowest(penetrating, damage) };
}

/** A fire rule that scores as `base` does, and then puts each salvo's damage through the ruleset's total formula. */
export function withTotal(base: FireRule): FireRule<TotalledSalvo> {
  return {
    edition: base.edition,
    screens: base.screens,
    keys: (rules) => distinct([...base.keys(rules), ...keysRead(TOTAL_KEY.formulaOf(rules.total as OwnRule), base)]),
    reads: (given, rules) => base.reads(given, rules) || TOTAL_KEY.formulaOf(rules.total as OwnRule).reads.has(given),
    fighters: "refused" in base.fighters ? base.fighters : { refused: NO_FIGHTERS },
    arm: base.arm,
    aim(commitment, crew, target, rules) {
      const scored = base.aim(commitment, crew, target, rules);
      if (target.hull === "fighter") throw new Forbidden(NO_FIGHTERS);
      const { batteries, firecons } = commitment;
      const rule = rules.total as OwnRule;
      const givens = TOTAL_KEY.read(rule, {
        dice: diceIn(batteries),
        screens: batteries.some(({ screened }) => screened) ? screensGiven(base, target, rules) : 0,
        torpedo: Number(batteries.every(isTorpedo)),
        ...crewAndTarget(firecons, crew, target, rules),
      });
      return { batteries, scored, rule, ladder: rules.ladder, givens: unlabelled(givens) };
    },
    score(salvos) {
      if (salvos.length === 0) return base.score([]);
      const each = salvos.map((salvo) => scoreOne(base, salvo));
      const measures = Object.keys(each[0]) as (keyof Hits)[];
      return Object.fromEntries(measures.map((name) => [name, sum(...each.flatMap((it) => it[name] ?? []))])) as Hits;
    },
    mostDamage(salvo) {
      const high = base.mostDamage(salvo.scored);
      const unscreened = { ...salvo, givens: withGiven(salvo.givens, "screens", 0) };
      // The formula need not be sound for amounts that these weapons never do.
      const roll = attempt(() => totalled(unscreened, { low: 0, high })) ?? totalled(unscreened, { low: high, high });
      const odds = attempt(() => exactOdds(roll));
      return odds ? highestIn(odds) : roll.high;
    },
    show: ({ scored }) => `${base.show(scored)}, then the total`,
  };
}
