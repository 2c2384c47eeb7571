// What `price --parts` needs of a game whose parts are its stats.
import type { Arena } from "../../balance/arena.js";
import type { Formula, PartsRequest } from "../../balance/prices/construction.js";
import { InputError } from "../../core/errors.js";
import { distinct, total } from "../../core/lists.js";
import { roundedUp } from "../../core/values.js";
import { listed } from "../../core/words.js";
import type { Stat } from "../engine/rules.js";
import { showStat, type Unit, type UnitGame } from "../units/game.js";
import { amountOf, FLAT, partNamed } from "../units/parts.js";
import { withStat } from "./arena.js";
import { type Choices, type Design, sayStat, statsChosen, UnitDesigns, yardsticksAmong } from "./designs.js";

/** One price to find: the flat charge, a stat that is a number, or one value of any other. */
interface Line {
  readonly name: string;
  readonly stat?: string;
  readonly numbers?: readonly number[];
}

function linesOf(choices: Choices, units: readonly Unit[], game: UnitGame): Line[] {
  const lines = [...game.keys.keys()].flatMap((stat): Line[] => {
    const chosen = choices.find(([name]) => name === stat)?.[1] ?? [game.keys.get(stat) as Stat];
    const values = distinct([...chosen, ...units.map(({ sheet }) => sheet.get(stat) as Stat)].map(showStat));
    if (values.length < 2) return [];
    const numbers = values.filter((it) => typeof it === "number");
    return numbers.length === values.length
      ? [{ name: stat, stat, numbers }]
      : values.map((it) => ({ name: `${stat} ${it}`, stat }));
  });
  return [{ name: FLAT }, ...lines];
}

/** A price is never below 0, so a stat of which less is better is charged by how far it is under its worst. */
function termOf({ name, stat, numbers }: Line, isLessBetter: boolean): { key: string; per: string } {
  if (!numbers) return { key: name, per: stat ? "unit that has it" : "unit" };
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  if (isLessBetter) return { key: `${name} under ${most}`, per: `point under ${most}` };
  // Where the values lie far from 0, the flat charge would have to be negative.
  return least < 0 || least > most - least
    ? { key: `${name} over ${least}`, per: `point over ${least}` }
    : { key: name, per: "point" };
}

export function partsRequestOf(
  game: UnitGame,
  choices: Choices,
  {
    arena,
    budget,
    listed: all,
    anchor,
  }: { arena: Arena<Unit>; budget: number; listed: readonly Unit[]; anchor?: Unit },
): PartsRequest<Design, Unit> {
  const units = all.filter((unit) => !arena.whyUnfit(unit));
  if (units.length === 0)
    throw new InputError(`parts needs a unit that can fight, and ${listed(all.map(({ name }) => name))} cannot.`);
  const space = new UnitDesigns(game, choices, false);
  const lines = linesOf(choices, units, game);
  if (lines.length < 2)
    throw new InputError("parts needs a stat that differs between designs. Give some values under stats.");
  const typical = units[units.length >> 1];
  const formula: PartsRequest<Design, Unit>["formula"] = async (isBetter): Promise<Formula<Unit>> => {
    const terms = [];
    for (const line of lines) {
      const { stat, numbers } = line;
      const [low, high] =
        stat && numbers ? [Math.min, Math.max].map((end) => withStat(typical, stat, end(...numbers))) : [];
      terms.push(termOf(line, low !== undefined && (await isBetter(low, high))));
    }
    const parts = terms.map(({ key }) => partNamed(key, game) ?? {});
    const amountsOf = ({ sheet }: Unit): number[] => parts.map((part) => amountOf(part, sheet));
    const samples = [...units, ...space.seeds().map((design) => space.unitOf(design))].map(amountsOf);
    return {
      // At first each part counts for as much as any other, in the unit that has most of it.
      terms: terms.map((term, at) => ({ ...term, guess: 1 / Math.max(1, ...samples.map((amounts) => amounts[at])) })),
      billOf: (unit) => ({ known: 0, amounts: amountsOf(unit) }),
      costOf: (unit, prices) => Math.max(1, roundedUp(total(amountsOf(unit).map((amount, at) => amount * prices[at])))),
    };
  };
  const todayOf = ({ name, stat, numbers }: Line): number | null =>
    game.parts?.find((it) => (numbers || !stat ? it.stat === stat : `${it.stat} ${it.is}` === name))?.points ?? null;
  return {
    arena,
    space,
    budget,
    items: lines.map((line) => ({ type: "part", name: line.name, points: todayOf(line) })),
    units,
    anchor,
    yardsticks: yardsticksAmong(units, budget),
    formula,
    describe: (design) =>
      statsChosen(choices, design)
        .filter(({ values }) => values.length > 1)
        .map(sayStat)
        .join(", "),
  };
}
