import { Forbidden } from "../../core/errors.js";
import { distinct, leastBy, repeated } from "../../core/lists.js";
import { listed } from "../../core/words.js";
import type { AnalysisContext } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import type { Enemy, Winner } from "../designs/design-space.js";
import { bestDesigns } from "../designs/search.js";
import { fittedFigure, unitErrors } from "../estimates.js";
import type { Fit } from "../fit.js";
import { playMatchups, showFleet } from "../matchups.js";
import type { Formula, PartsRequest } from "../prices/construction.js";
import { type PriceList, UNBROKEN } from "../prices/price-list.js";
import { type Proof, proofBattles, prove, stalemateDoubts } from "../prices/proof.js";
import { FormulaFitter } from "./formula-fitter.js";

const MOST_FITS = 5;
const DUEL = { size: 6, battles: 200 };

class PartsFit<Design, Unit extends Named> {
  private readonly fitter: FormulaFitter<Design, Unit>;

  constructor(
    private readonly context: AnalysisContext,
    private readonly request: PartsRequest<Design, Unit>,
    private readonly formula: Formula<Unit>,
  ) {
    this.fitter = new FormulaFitter(context, request, formula);
  }

  async run(): Promise<PriceList> {
    const { pool, fit: first } = await this.fitter.firstFit();
    let fit = first;
    const tries: { fit: Fit; prices: number[]; worth: number }[] = [];
    for (;;) {
      // The last attack is on the best formula so far, since its first showing may have been lucky.
      const isLast = tries.length === MOST_FITS;
      const tried = isLast
        ? leastBy(tries, ({ worth }) => worth)
        : { fit, prices: this.fitter.rounded(fit.prices, pool) };
      const { winners, enemies } = await this.attack(tried.prices, tries.length + 1);
      tries.push({ ...tried, worth: winners[0].worth.value });
      if (isLast || winners[0].worth.value <= UNBROKEN.goal)
        return this.answer(
          pool,
          tried.fit,
          tried.prices,
          winners[0],
          tries.map(({ worth }) => worth),
        );
      for (const { unit, points, worths: each } of winners) {
        const equals = enemies.map(({ units: [enemy], units, points: theirs }, at) => ({
          enemy,
          count: (each[at] * points * units.length) / theirs,
        }));
        this.fitter.found.push({ unit, equals });
      }
      fit = this.fitter.refit();
    }
  }

  /** The search that `exploit` would make at these prices, with luck of its own. */
  private async attack(prices: readonly number[], round: number) {
    const { arena, space, budget, yardsticks } = this.request;
    const cost = (unit: Unit): number => this.formula.costOf(unit, prices);
    const bought = yardsticks.filter((unit) => cost(unit) <= budget);
    const enemies = (bought.length ? bought : yardsticks.slice(0, 1)).map((unit): Enemy<Unit> => {
      const units = repeated(Math.max(1, Math.min(arena.mostUnits, Math.floor(budget / cost(unit)))), unit);
      return { name: showFleet(units), units, points: units.length * cost(unit) };
    });
    const context = { ...this.context, key: `${this.context.key} attack ${round}` };
    try {
      const { winners } = await bestDesigns(context, { arena: { ...arena, cost }, space, budget, enemies });
      return { winners, enemies };
    } catch (error) {
      if (!(error instanceof Forbidden)) throw error;
      // The search's own advice is about the enemy that `exploit` is given, and here there is none to change.
      const names = listed(distinct(enemies.map(({ units }) => units[0].name)));
      throw new Forbidden(
        `the formula cannot be tested, since no design can beat each of its enemies (${names}), even with ${arena.mostUnits} ${arena.noun}s. Designs that cannot move or reach the enemy never win. ${space.emptyRemedy}`,
      );
    }
  }

  private async answer(
    pool: readonly Unit[],
    fit: Fit,
    prices: readonly number[],
    best: Winner<Design, Unit>,
    worths: readonly number[],
  ): Promise<PriceList> {
    const { context, request, formula } = this;
    const fresh = this.fitter.poolAt(prices, "fresh");
    const fitter = this.fitter.fitterFor(fresh);
    const proved = (label: string, costs: readonly number[]): Promise<Proof<Unit>> =>
      prove(fitter, label, [costs, costs], context.trials, proofBattles(context.trials));
    const [today, costs] = [fresh.map(request.arena.cost), fresh.map((unit) => formula.costOf(unit, prices))];
    const [before, after] = await Promise.all([
      today.every(Boolean) ? proved("before", today as number[]) : undefined,
      proved("after", costs),
    ]);
    const sources = unitErrors(fit.errors[0].length, context.trials);
    return {
      fairPrices: fit.prices.map((price, at) => ({
        fair: fittedFigure(price, fit.errors[at], sources),
        gap_before: before?.gap,
        gap_after: after.gap,
      })),
      formula: {
        terms: formula.terms.map(({ key, per }, at) => ({ key, per, price: prices[at] })),
        free: formula.free ?? [],
        best: { ...best, description: request.describe(best.design) },
        worths,
        units: request.units.map((unit) => ({
          name: unit.name,
          before: request.arena.cost(unit),
          after: formula.costOf(unit, prices),
        })),
      },
      mismatches: [],
      sizes: [],
      pairings: after.played.length,
      hasFailed: false,
      doubts: stalemateDoubts(this.fitter.stalemates),
      notes: [...this.fitter.notes, ...this.weakPrices([...pool, ...fresh])],
    };
  }

  /** A part that no design chooses is priced from a few units at best, and no attack tests that price. */
  private weakPrices(pool: readonly Unit[]): string[] {
    const { formula, request } = this;
    const designs = pool.filter((unit) => !request.units.includes(unit));
    const differsAmong = (units: readonly Unit[], at: number): boolean =>
      distinct(units.map((unit) => formula.billOf(unit).amounts[at])).length > 1;
    const keysWhere = (is: (at: number) => boolean): string[] =>
      formula.terms.flatMap(({ key }, at) => (is(at) ? key : []));
    const alike = keysWhere((at) => this.fitter.hasSeen(at) && differsAmong(pool, at) && !differsAmong(designs, at));
    return [
      ...keysWhere((at) => !this.fitter.hasSeen(at)).map(
        (key) => `No design that was fought had ${key}, so its price is only a guess.`,
      ),
      ...(alike.length
        ? [
            `The designs did not differ in ${listed(alike, "or")}. The formula prices ${alike.length > 1 ? "those" : "that"} from the listed ${request.arena.noun}s alone, so a player who may choose ${alike.length > 1 ? "them" : "it"} could break it.`,
          ]
        : []),
    ];
  }
}

export async function fitParts<Design, Unit extends Named>(
  context: AnalysisContext,
  request: PartsRequest<Design, Unit>,
): Promise<PriceList> {
  let duels = 0;
  const isBetter = async (unit: Unit, other: Unit): Promise<boolean> => {
    const [red, blue] = [unit, other].map((it) => repeated(DUEL.size, it));
    const [{ score }] = await playMatchups(
      context,
      request.arena,
      [{ red, blue, label: `duel ${++duels}` }],
      DUEL.battles,
    );
    // Where luck could explain the difference, more is taken to be better.
    return score > 0.5 + 1 / Math.sqrt(DUEL.battles);
  };
  return new PartsFit(context, request, await request.formula(isBetter)).run();
}
