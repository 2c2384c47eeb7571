import { InputError } from "../../../core/errors.js";
import { exactMeasures } from "../../../dice/exact/exact.js";
import { compiled } from "../../../dice/formula/compile.js";
import { formulaOf } from "../../../dice/formula/formula.js";
import { TooManyStates } from "../../../dice/odds/budget.js";
import { checkAgreement } from "../../../statistics/agreement.js";
import { simulated } from "../../formulas.js";
import { bruteForce } from "./reading.js";
import { textOf } from "./text.js";

const TRIALS = 4001;

const FAULTS = {
  zero: /division by zero/,
  uncovered: /no row of this table covers/,
  negative: /this count can be -|this die can have -/,
  word: /a number is needed here|needs faces that are all numbers/,
  overdrawn: /from a pool of only/,
  endless: /never stops|explodes so often/,
};

const LIMITS = /is past the limit|too many (steps|throws)|pairs of values/;

/** The plain reading's chances, laid out as the output's roll is. Values that the roll cannot hold are left over. */
function laidOut({ roll, words }, chances) {
  const left = new Map([...chances].map(([value, chance]) => [`${value}`, chance]));
  const weights = Array.from({ length: roll.high - roll.low + 1 }, (_, at) => {
    const value = words ? words[roll.low + at] : `${roll.low + at}`;
    const chance = left.get(value) ?? 0;
    left.delete(value);
    return chance;
  });
  return { low: roll.low, weights, left: [...left.keys()] };
}

function differences(plain, outputs) {
  const measures = Object.fromEntries([...outputs].map(([name, { roll }]) => [name, roll]));
  const [exact, counts] = [exactMeasures(measures), simulated(measures, TRIALS)];
  return [...plain.outputs].flatMap(([name, chances]) => {
    const truth = laidOut(outputs.get(name), chances);
    const isOff = (chance, at) => !(Math.abs(exact[name].weights[at] - chance) <= 1e-9 * chance);
    const hasWords = [...chances.keys()].some((it) => typeof it === "string");
    return [
      truth.left.length > 0 && `${name} lacks ${truth.left}`,
      hasWords !== Boolean(outputs.get(name).words) && `${name} is wrong about having words`,
      truth.weights.some(isOff) && `${name} has exact odds ${exact[name].weights}, and not ${truth.weights}`,
      counts[name].weights.reduce((a, b) => a + b) !== TRIALS && `${name} loses trials`,
      ...checkAgreement([{ label: name, exact: truth, counts: counts[name] }]).disagreements.map(JSON.stringify),
    ].filter(Boolean);
  });
}

/** How Anorak and the plain reading compare on one program. Anything in `wrong` is a difference. */
export function compare(program, steps) {
  const text = textOf(program);
  const plain = bruteForce(program, steps);
  if (!plain) return { text, verdict: "too long", wrong: [] };
  try {
    // With no thrower, what is refused only as a likely slip has its odds checked too.
    const [outputs] = compiled(formulaOf(text), [new Map()]).outputs;
    if (plain.faults.length > 0) return { text, verdict: "odds", wrong: [`it misses: ${plain.faults}`] };
    return { text, verdict: "odds", wrong: differences(plain, outputs) };
  } catch (error) {
    if (!(error instanceof InputError)) return { text, verdict: "crash", wrong: [error.stack] };
    if (error instanceof TooManyStates || LIMITS.test(error.message))
      return { text, verdict: "limit", wrong: [], error };
    if (/is rounded down before/.test(error.message)) return { text, verdict: "rounded twice", wrong: [] };
    // A throw stops at its first fault, which may hide others.
    const kind = Object.keys(FAULTS).find((it) => FAULTS[it].test(error.message));
    return { text, verdict: kind, wrong: kind && plain.faults.length > 0 ? [] : [`it refuses: ${error.message}`] };
  }
}
