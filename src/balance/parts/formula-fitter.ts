// Fits the prices of parts to battles between random designs, and to the designs that broke an earlier fit.
import { mean } from "simple-statistics";
import { generatorFor } from "../../batch/generator.js";
import { Forbidden } from "../../core/errors.js";
import { leastBy, repeated, total } from "../../core/lists.js";
import { grouped } from "../../core/words.js";
import type { AnalysisContext } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import { type Cost, costOf, type Fit, fitPrices, type Result } from "../fit.js";
import type { Formula, PartsRequest } from "../prices/construction.js";
import { PriceFitter } from "../prices/fitter.js";
import { atKnownCosts } from "../prices/model.js";
import { roundedPrice, USUAL_SHARE } from "../prices/price-list.js";
import { randomDesigns } from "./random-designs.js";

/** Players field the game's own units more than any one design, so there is one of those for every other design. */
const DESIGNS = { least: 40, forEachPrice: 3, unitsShare: 0.5 };
/** One price suits no pairing exactly, so many pairings with few battles each teach the most. */
const PAIRINGS = { rough: 5, fine: 15, most: 3000 };
const BATTLES = { rough: 8, fine: 16 };
const MOST_ROUGH_ROUNDS = 6;
const STEADY = 0.08;
/** A design that was found is held to this worth, since the next to be found will be a little better. */
const HELD_TO = 1.03;
const MOST_DOUBLINGS = 8;
/** The weight, in battles, that keeps the scale of the prices. */
const PINNED = 1e8;
/** A part that is never more than this share of a unit's cost is not worth adding up. */
const NEGLIGIBLE = 0.01;

/** A design that an attack found: for each yardstick, how many of it one such design equals. That holds at any prices. */
export interface Found<Unit> {
  readonly unit: Unit;
  readonly equals: readonly { readonly enemy: Unit; readonly count: number }[];
}

export class FormulaFitter<Design, Unit extends Named> {
  private readonly results: Result[] = [];
  readonly found: Found<Unit>[] = [];
  private readonly scale: { readonly units: readonly Unit[]; readonly points: number };
  readonly notes: string[] = [];
  stalemates = 0;

  constructor(
    private readonly context: AnalysisContext,
    private readonly request: PartsRequest<Design, Unit>,
    private readonly formula: Formula<Unit>,
  ) {
    const { arena, units, anchor, budget } = request;
    const held = anchor ? [anchor] : units.filter((unit) => arena.cost(unit));
    const usual = USUAL_SHARE * budget;
    this.scale = held.length
      ? { units: held, points: total(held.map((unit) => arena.cost(unit) as number)) }
      : { units, points: units.length * usual };
    if (held.length === 0)
      this.notes.push(`No ${arena.noun} has points to keep, so the average price is set at ${grouped(usual)}.`);
  }

  private costFormula(units: readonly Unit[], times = 1): Cost {
    const bills = units.map((unit) => this.formula.billOf(unit));
    const amounts = this.formula.terms.map((_, at) => times * total(bills.map((bill) => bill.amounts[at])));
    return {
      known: times * total(bills.map(({ known }) => known)),
      amounts: [...amounts.entries()].filter(([, amount]) => amount > 0),
    };
  }

  /** Random legal designs that the budget buys at these prices, and the game's own units. */
  poolAt(prices: readonly number[], label: string): Unit[] {
    const { arena, space, budget, units } = this.request;
    const isBought = (unit: Unit): boolean => {
      const cost = this.formula.costOf(unit, prices);
      return cost <= budget && cost * arena.mostUnits >= budget && !arena.whyUnfit(unit);
    };
    const count = Math.max(DESIGNS.least, DESIGNS.forEachPrice * prices.length);
    const designs = randomDesigns(
      space,
      count,
      isBought,
      generatorFor(this.context.seed, `${this.context.key} ${label}`),
    );
    const copies = Math.max(1, Math.round((DESIGNS.unitsShare * designs.length) / units.length));
    if (designs.length > 0) return [...designs, ...repeated(copies, units).flat()];
    throw new Forbidden(
      `no legal design suits a budget of ${grouped(budget)} points. It must be able to fight, and the budget must buy from 1 to ${arena.mostUnits} of it. ${space.emptyRemedy}`,
    );
  }

  fitterFor(pool: readonly Unit[]): PriceFitter<Unit> {
    const offers = atKnownCosts(pool, repeated(pool.length, 0));
    const model = { label: "designs", arena: this.request.arena, red: offers, blue: offers, guesses: [] };
    return new PriceFitter(this.context, model, this.request.budget);
  }

  private async fight(pool: readonly Unit[], prices: readonly number[], label: string, count: number, battles: number) {
    const costs = pool.map((unit) => this.formula.costOf(unit, prices));
    const { played, stalemates } = await this.fitterFor(pool).uneven(label, [costs, costs], count, battles);
    this.stalemates = stalemates;
    return played.map(({ matchup, score }): Result => {
      const [red, blue] = [matchup.red, matchup.blue].map((units) => this.costFormula(units));
      return { red, blue, score, trials: battles };
    });
  }

  /** Battles say nothing of the scale of the prices, so one made-up result holds it. */
  private fitTo(results: readonly Result[]): Fit {
    const { units, points } = this.scale;
    const pin = { red: this.costFormula(units), blue: { known: points, amounts: [] }, score: 0.5, trials: PINNED };
    return fitPrices([...results, pin], this.guesses(), true);
  }

  /** The game's guesses, brought to the scale that is kept. */
  private guesses(): number[] {
    const guesses = this.formula.terms.map(({ guess }) => guess);
    const cost = this.costFormula(this.scale.units);
    const times = (this.scale.points - cost.known) / (costOf(cost, guesses) - cost.known);
    if (times > 0) return guesses.map((guess) => guess * times);
    throw new Forbidden(
      "the parts that are not fitted already cost more than the points that are to be kept. Change the anchor, or allow more weapons.",
    );
  }

  /** Rough rounds bring the prices near, since lopsided fights teach little. */
  async firstFit(): Promise<{ fit: Fit; pool: Unit[] }> {
    let prices: readonly number[] = this.guesses();
    const pool = this.poolAt(prices, "fitted");
    let latest: Result[] = [];
    for (let round = 1; round <= MOST_ROUGH_ROUNDS; round++) {
      const count = Math.max(pool.length, PAIRINGS.rough * prices.length);
      const [earlier, before] = [latest, prices];
      latest = await this.fight(pool, prices, `rough ${round}`, count, BATTLES.rough);
      ({ prices } = this.fitTo([...earlier, ...latest]));
      const moves = pool.map((unit) => Math.log(this.formula.costOf(unit, prices) / this.formula.costOf(unit, before)));
      if (mean(moves.map(Math.abs)) < STEADY) break;
    }
    const { trials } = this.context;
    const count = Math.max(PAIRINGS.fine * prices.length, Math.min(PAIRINGS.most, Math.round(trials / BATTLES.fine)));
    const battles = Math.max(BATTLES.rough, Math.round(trials / count));
    this.results.push(...latest, ...(await this.fight(pool, prices, "fine", count, battles)));
    return { fit: this.fitTo(this.results), pool };
  }

  /** Each design that is still too good counts double, until none is. Where no sum can suit them all, the least bad will do. */
  refit(): Fit {
    const weights = new Map<Found<Unit>, number>();
    const tries: { fit: Fit; worst: number }[] = [];
    for (let doubling = 0; doubling <= MOST_DOUBLINGS; doubling++) {
      // Were a design held to its hardest enemy alone, the fit could make that a bargain too, and so hide the fault.
      const held = [...weights].flatMap(([found, weight]) =>
        this.evenFights(found).map((fight, _, all) => ({ ...fight, score: 0.5, trials: weight / all.length })),
      );
      const fit = this.fitTo([...this.results, ...held]);
      const worths = this.found.map((found) =>
        Math.min(...this.evenFights(found).map(({ red, blue }) => costOf(blue, fit.prices) / costOf(red, fit.prices))),
      );
      tries.push({ fit, worst: Math.max(...worths) });
      const broken = this.found.filter((_, at) => worths[at] > HELD_TO);
      if (broken.length === 0) break;
      for (const found of broken) weights.set(found, 2 * (weights.get(found) ?? BATTLES.fine));
    }
    return leastBy(tries, ({ worst }) => worst).fit;
  }

  /** The design, against just so many of each yardstick as it equals. */
  private evenFights({ unit, equals }: Found<Unit>): Pick<Result, "red" | "blue">[] {
    const red = this.costFormula([unit]);
    return equals.map(({ enemy, count }) => ({ red, blue: this.costFormula([enemy], count) }));
  }

  rounded(prices: readonly number[], pool: readonly Unit[]): number[] {
    const matters = (at: number): boolean =>
      pool.some(
        (unit) => this.formula.billOf(unit).amounts[at] * prices[at] >= NEGLIGIBLE * this.formula.costOf(unit, prices),
      );
    const isUnseen = (at: number): boolean => pool.every((unit) => !this.formula.billOf(unit).amounts[at]);
    return prices.map((price, at) => (matters(at) || isUnseen(at) ? roundedPrice("part", price) : 0));
  }

  /** Whether any battle that was fitted to had this term. */
  hasSeen(at: number): boolean {
    return this.results.some(({ red, blue }) => [...red.amounts, ...blue.amounts].some(([term]) => term === at));
  }
}
