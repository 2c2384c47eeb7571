// A salvo formula is read once for each group of like dice. This finds out, by trying it, whether that can be trusted.
import { attempt, Forbidden } from "../../../../core/errors.js";
import { cached, distinct, repeated, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { exactOdds } from "../../../../dice/exact/exact.js";
import { type Odds, topOf } from "../../../../dice/odds/odds.js";
import { type Die, d } from "../../../../dice/roll/die.js";
import { nodesOf } from "../../../../dice/roll/nodes.js";
import { type Roll, sum } from "../../../../dice/roll/roll.js";
import { type FormulaInputs, unlabelled, withGiven } from "./givens.js";

/** Weapon dice that a formula cannot tell apart. */
export interface Group {
  readonly dice: number;
  readonly givens: FormulaInputs;
}

export interface GroupedFormula {
  /** Its ruleset's. */
  readonly name: string;
  /** Equal for formulas that read alike. */
  readonly key: string;
  /** The outputs of each reading, which share the throws that are made once for the salvo. */
  read(readings: readonly FormulaInputs[]): Roll[][];
}

/** Far above the rounding of exact odds, and far below any figure that is shown. */
const SAME_CHANCE = 1e-10;

const MOST_KEPT = 10_000;
const verdicts = new Map<string, boolean | undefined>();

function sameOdds(a: Odds, b: Odds): boolean {
  for (let value = Math.min(a.low, b.low); value <= Math.max(topOf(a), topOf(b)); value++)
    if (Math.abs((a.weights[value - a.low] ?? 0) - (b.weights[value - b.low] ?? 0)) > SAME_CHANCE) return false;
  return true;
}

/** Whether so many like dice score the same in groups of these sizes as in one. Undefined when that is out of reach. */
function addsUp(formula: GroupedFormula, givens: FormulaInputs, sizes: readonly number[]): boolean | undefined {
  const outputs = (counts: readonly number[]): Roll[] => {
    const each = formula.read(counts.map((count) => withGiven(givens, "dice", count)));
    return each[0].map((_, output) => sum(...each.map((own) => own[output])));
  };
  const rolls = attempt(() => ({ whole: outputs([total(sizes)]), split: outputs(sizes) }));
  const same =
    rolls && attempt(() => rolls.whole.every((roll, at) => sameOdds(exactOdds(roll), exactOdds(rolls.split[at]))));
  if (same !== undefined) return same;
  // A cap may be reached only by the whole salvo, and shows in its bounds. Other faults show with fewer dice too.
  if (rolls?.whole.some((roll, at) => roll.high !== rolls.split[at].high)) return false;
  if (total(sizes) === 2) return undefined;
  const fewer = sizes.some((size) => size > 1) ? sizes.map((size) => Math.ceil(size / 4)) : [1, 1];
  return addsUp(formula, givens, fewer);
}

const labelOf = (node: Roll): string | undefined =>
  node.op === "dice" ? labelOf(node.die) : "label" in node ? node.label : undefined;

/** For each group, its outputs, and which nodes belong to the whole salvo: those that a second such group would share. */
function partsOf(
  formula: GroupedFormula,
  readings: readonly FormulaInputs[],
): { outputs: Roll[]; shared: Set<Roll> }[] {
  const twice = formula.read([...readings, ...readings]);
  return readings.map((_, at) => {
    const again = new Set(nodesOf(twice[readings.length + at]));
    return { outputs: twice[at], shared: new Set(nodesOf(twice[at]).filter((node) => again.has(node))) };
  });
}

/** The name of a throw that is made once for the salvo, but with other dice for one group than for another. */
function splitThrow(formula: GroupedFormula, groups: readonly Group[]): string | undefined {
  const readings = groups.map(({ givens }) => unlabelled(givens));
  // Read twice, a big salvo may be past the limit on dice. These throws do not depend on how many it has.
  const parts = attempt(() => partsOf(formula, readings)) ?? partsOf(formula, readings.map(oneDie));
  const lacked = (ours: Set<Roll>, theirs: Set<Roll>): string[] =>
    [...ours].flatMap((node) => (theirs.has(node) ? [] : (labelOf(node) ?? [])));
  return parts.flatMap(({ shared: a }, at) =>
    parts.slice(0, at).flatMap(({ shared: b }) => lacked(a, b).filter((label) => lacked(b, a).includes(label))),
  )[0];
}

const oneDie = (givens: FormulaInputs): FormulaInputs => withGiven(givens, "dice", 1);

/** Throws Forbidden if the salvo's answer would come from how its dice fell into groups. */
export function checkGroups(formula: GroupedFormula, groups: readonly Group[]): void {
  if (groups.length < 2) return;
  const sizes = groups.map(({ dice }) => dice).sort((a, b) => a - b);
  const screened = groups.filter(({ givens }) => givens.some(([name, given]) => name === "screens" && given !== 0));
  // What screens do to the only group that they stop is done once, as it should be.
  const tried = groups.map(({ givens }) => oneDie(screened.length === 1 ? withGiven(givens, "screens", 0) : givens));
  if (verdicts.size > MOST_KEPT) verdicts.clear();
  const found = tried.map((givens) =>
    cached(verdicts, formula.key + unnamedText([givens, sizes]), () => addsUp(formula, givens, sizes)),
  );
  const whose = `the salvo formula of ${formula.name}`;
  if (!found.every(Boolean)) {
    const acts = found.includes(false) ? "would act" : "has too many throws to rule out that it would act";
    throw new Forbidden(
      `${whose} is read once for each sort of weapon, so what it does to the salvo as a whole ${acts} more than once. Let salvo score each die, and move a bonus, a cap or armour to the ruleset's total, as in total: out damage = max(0, damage - 2). Or fire one sort of weapon`,
    );
  }
  const name = splitThrow(formula, groups);
  if (name === undefined) return;
  throw new Forbidden(
    `${whose} throws ${name} once for the salvo, but with other dice for some of its weapons. Throw one die and add to it, or name a throw for each, as in near = d8; far = d6, and choose with if. A throw against the salvo's whole damage belongs under total:`,
  );
}

/** The plain dice that a node throws, or undefined when their number or faces are not plain. */
function plainDice(node: Roll): Die[] | undefined {
  if (node.op === "die") return [d(node.high)];
  if (node.op === "weighted")
    return distinct(node.weights).length === 1 ? [d(node.weights.length, node.low - 1)] : undefined;
  const [first] = node.inputs;
  if (node.op === "dice") {
    const each = first.low === first.high ? plainDice(node.die) : undefined;
    return each && repeated(first.high, each).flat();
  }
  if (node.op !== "each" || node.fewest < node.most) return undefined;
  const each = diceAmong([node.body.roll], () => true);
  return each && repeated(node.most, each).flat();
}

/** The nodes that are read whatever falls. */
function alwaysRead(roots: readonly Roll[]): Set<Roll> {
  const read = new Set(roots);
  for (const { op, inputs } of read)
    for (const input of op === "pick" || op === "either" ? inputs.slice(0, 1) : inputs) read.add(input);
  return read;
}

/** Dice that are thrown only after a hit are left out, as they are under any rule. */
function diceAmong(roots: readonly Roll[], isOwn: (node: Roll) => boolean): Die[] | undefined {
  // A repeat is a loop over blanks, so its dice are those of its body.
  const isRepeat = ({ op, inputs: [pool] }: Roll): boolean =>
    op === "each" && pool.op === "dice" && pool.die.op === "constant";
  const throws = nodesOf(roots).filter((node) => isOwn(node) && (labelOf(node) !== undefined || isRepeat(node)));
  const always = alwaysRead(roots);
  const dice = (throws.length === 1 ? throws : throws.filter((node) => always.has(node))).map(plainDice);
  return dice.length > 0 && dice.every(Boolean) ? (dice as Die[][]).flat() : undefined;
}

/** The dice that a formula throws for the weapons. Undefined when they cannot be written as so many plain dice. */
export function weaponDice(formula: GroupedFormula, groups: readonly Group[]): Die[] | undefined {
  const dice = groups.map(({ givens }) => {
    const [part] = attempt(() => partsOf(formula, [givens])) ?? [];
    return part && diceAmong(part.outputs, (node) => !part.shared.has(node));
  });
  return dice.every(Boolean) ? (dice as Die[][]).flat() : undefined;
}
