import { mean } from "simple-statistics";
import { Forbidden } from "../../core/errors.js";
import { total } from "../../core/lists.js";
import type { AnalysisContext } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import { type Fit, fitPrices } from "../fit.js";
import { type Matchup, MOST_STALEMATES, type Outcome, playMatchups } from "../matchups.js";
import { type Counts, costFormula, costsOf, type PriceModel, unitsIn } from "./model.js";
import { type Pairing, RandomFleets } from "./random-fleets.js";

/** Prices do not fit every pairing, so many pairings with few battles each teach the most. */
const BATTLES = { rough: 16, fine: 64 };
const PAIRINGS = { rough: 40, roughForEachPrice: 12, fine: 100, fineForEachPrice: 20, most: 4000 };
const MOST_ROUGH_ROUNDS = 10;
/** A rough round that moves no fleet's cost by more than this share is the last. */
const STEADY = 0.06;
const SHRINKING = 0.7;
/** Fleets are drawn up to this far from equal points, to show how much a lead in points is worth. */
const IMBALANCE = 0.1;
/** Fleets whose points differ by more than this share are not a fair test of the prices. */
export const EVEN_ENOUGH = 0.01;

export interface Played<Unit> extends Pairing, Outcome {
  readonly matchup: Matchup<Unit>;
  readonly isFresh: boolean;
}

/** Draws and fights the pairings of one model, and remembers which of them a fit has seen. */
export class PriceFitter<Unit extends Named> {
  private readonly seen = new Set<string>();

  constructor(
    private readonly context: AnalysisContext,
    readonly model: PriceModel<Unit>,
    private readonly budget: number,
    /** Brings a list's prices to their scale, which the battles cannot give. */
    private readonly rescaled: (prices: readonly number[]) => readonly number[] = (prices) => prices,
  ) {}

  /** Rough rounds bring the prices near, since lopsided fights teach little. The answer rests on one fine round. */
  async fit(trials: number, start = this.model.guesses): Promise<Fit & { readonly stalemates: number }> {
    const { red } = this.model;
    const unknowns = start.length;
    let prices = this.rescaled(start);
    for (let round = 1, lastMove = Number.POSITIVE_INFINITY; round <= MOST_ROUGH_ROUNDS; round++) {
      const count = Math.max(PAIRINGS.rough, PAIRINGS.roughForEachPrice * unknowns);
      const before = costsOf(red, prices);
      prices = this.rescaled((await this.round(`rough ${round}`, prices, count, BATTLES.rough)).prices);
      const moves = costsOf(red, prices).map((cost, at) => Math.abs(cost / before[at] - 1));
      // In a long list luck alone moves some price in every round, so it also stops once the usual move does not shrink.
      const move = mean(moves);
      if (moves.every((it) => it < STEADY) || (move < 2 * STEADY && move > SHRINKING * lastMove)) break;
      lastMove = move;
    }
    const fewest = Math.max(PAIRINGS.fine, PAIRINGS.fineForEachPrice * unknowns);
    const count = Math.max(fewest, Math.min(PAIRINGS.most, Math.round(trials / BATTLES.fine)));
    return this.round("fine", prices, count, Math.max(BATTLES.rough, Math.round(trials / count)));
  }

  /** Fleets of equal points at these costs. They are pairings that no fit saw, as far as there are any. */
  even(label: string, costs: readonly (readonly number[])[], count: number, battles: number): Promise<Played<Unit>[]> {
    return this.played(label, costs, count, battles, 0);
  }

  /** Fleets of about equal points, for a fit to learn from. */
  async uneven(label: string, costs: readonly (readonly number[])[], count: number, battles: number) {
    const { arena } = this.model;
    const all = await this.played(label, costs, count, battles, IMBALANCE);
    for (const pairing of all) this.seen.add(this.nameOf(pairing.red, pairing.blue));
    const stalemates = mean(all.map((it) => it.stalemates));
    if (stalemates > MOST_STALEMATES)
      throw new Forbidden(
        `the ${arena.force}s never come to a decision: ${Math.round(100 * stalemates)}% of their battles are stalemates, so there is no price to give. ${arena.stalemateRemedy}`,
      );
    return { played: all, stalemates };
  }

  private async round(label: string, prices: readonly number[], count: number, battles: number) {
    const { red, blue } = this.model;
    const costs = [costsOf(red, prices), costsOf(blue, prices)];
    const { played: all, stalemates } = await this.uneven(label, costs, count, battles);
    const results = all.map((it) => ({
      red: costFormula(red, it.red),
      blue: costFormula(blue, it.blue),
      score: it.score,
      trials: battles,
    }));
    return { ...fitPrices(results, prices, true), stalemates };
  }

  private nameOf(red: Counts, blue: Counts): string {
    const sides = [`${red}`, `${blue}`];
    return (this.model.red === this.model.blue ? sides.sort() : sides).join(" ");
  }

  private async played(
    label: string,
    costs: readonly (readonly number[])[],
    count: number,
    battles: number,
    imbalance: number,
  ): Promise<Played<Unit>[]> {
    const { context, model, budget } = this;
    const name = `${model.label} ${budget} ${label}`;
    const fleets = new RandomFleets(context.seed, `${context.key} ${name}`, model.arena.mostUnits);
    // A fleet against its mirror is even at any prices, and would flatter them.
    const isUnlike = (red: Counts, blue: Counts): boolean =>
      model.red !== model.blue || total(red.map((units, at) => Math.abs(units - blue[at]))) > 0;
    const isFresh = (red: Counts, blue: Counts): boolean => !this.seen.has(this.nameOf(red, blue));
    const pairings: Pairing[] = [];
    for (let at = 0; at < count; at++) {
      const aim = { featured: at % model.red.length, ratio: Math.exp(imbalance * fleets.offset()) };
      const draw = (wanted: typeof isUnlike): Pairing | undefined => fleets.pairing(costs, budget, aim, wanted);
      const fresh = imbalance ? undefined : draw((red, blue) => isUnlike(red, blue) && isFresh(red, blue));
      const pairing = fresh && fresh.miss < EVEN_ENOUGH ? fresh : draw(isUnlike);
      if (pairing) pairings.push(pairing);
      await context.pause();
    }
    if (pairings.length === 0)
      throw new Forbidden(`no two different ${model.arena.force}s can be bought. Raise budget.`);
    const matchups = pairings.map(({ red, blue }, at) => ({
      red: unitsIn(model.red, red),
      blue: unitsIn(model.blue, blue),
      label: `${name} ${at}`,
    }));
    const outcomes = await playMatchups(context, model.arena, matchups, battles);
    return pairings.map((it, at) => ({
      ...it,
      ...outcomes[at],
      matchup: matchups[at],
      isFresh: isFresh(it.red, it.blue),
    }));
  }
}
