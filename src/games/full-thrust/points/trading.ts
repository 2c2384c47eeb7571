import { mean } from "simple-statistics";
import { Forbidden } from "../../../core/errors.js";
import { total } from "../../../core/lists.js";
import type { AnalysisContext } from "../../../study/sweep/analysis.js";
import { type Bout, fought, MOST_STALEMATES, neverMeet, type Outcome } from "./bouts.js";
import { type Pairing, Recruiter } from "./draw.js";
import { type Fit, fitted } from "./fit.js";
import { billOf, costsOf, type Market, type Purchase, shipsIn } from "./market.js";

/** Prices do not fit every pairing, so many pairings with few battles each teach the most. */
const BATTLES = { rough: 16, fine: 64 };
const PAIRINGS = { rough: 40, roughForEachPrice: 12, fine: 100, fineForEachPrice: 20, most: 4000 };
const MOST_ROUGH_ROUNDS = 10;
/** A rough round that moves no fleet's cost by more than this share is the last. */
const STEADY = 0.06;
/** Fleets are drawn up to this far from equal points, to show how much a lead in points is worth. */
const IMBALANCE = 0.1;
/** Fleets whose points differ by more than this share are not a fair test of the prices. */
export const EVEN_ENOUGH = 0.01;

export interface Played extends Pairing, Outcome {
  readonly bout: Bout;
  readonly isFresh: boolean;
}

/** Draws and fights the pairings of one market, and remembers which of them a fit has seen. */
export class Trading {
  private readonly seen = new Set<string>();

  constructor(
    private readonly context: AnalysisContext,
    readonly market: Market,
    private readonly budget: number,
    /** Brings a list's prices to their scale, which the battles cannot give. */
    private readonly rescaled: (prices: readonly number[]) => readonly number[] = (prices) => prices,
  ) {}

  /** Rough rounds bring the prices near, since lopsided fights teach little. The answer rests on one fine round. */
  async fit(trials: number, start = this.market.guesses): Promise<Fit & { readonly stalemates: number }> {
    const { red } = this.market;
    const unknowns = start.length;
    let prices = this.rescaled(start);
    for (let round = 1; round <= MOST_ROUGH_ROUNDS; round++) {
      const count = Math.max(PAIRINGS.rough, PAIRINGS.roughForEachPrice * unknowns);
      const before = costsOf(red, prices);
      prices = this.rescaled((await this.round(`rough ${round}`, prices, count, BATTLES.rough)).prices);
      if (costsOf(red, prices).every((cost, at) => Math.abs(cost / before[at] - 1) < STEADY)) break;
    }
    const fewest = Math.max(PAIRINGS.fine, PAIRINGS.fineForEachPrice * unknowns);
    const count = Math.max(fewest, Math.min(PAIRINGS.most, Math.round(trials / BATTLES.fine)));
    return this.round("fine", prices, count, Math.max(BATTLES.rough, Math.round(trials / count)));
  }

  /** Fleets of equal points at these costs. They are pairings that no fit saw, as far as there are any. */
  even(label: string, costs: readonly (readonly number[])[], count: number, battles: number): Promise<Played[]> {
    return this.played(label, costs, count, battles, 0);
  }

  private async round(label: string, prices: readonly number[], count: number, battles: number) {
    const { red, blue, given } = this.market;
    const all = await this.played(label, [costsOf(red, prices), costsOf(blue, prices)], count, battles, IMBALANCE);
    for (const pairing of all) this.seen.add(this.nameOf(pairing.red, pairing.blue));
    const stalemates = mean(all.map((it) => it.stalemates));
    if (stalemates > MOST_STALEMATES) throw new Forbidden(neverMeet(given, stalemates));
    const matches = all.map((it) => ({
      red: billOf(red, it.red),
      blue: billOf(blue, it.blue),
      score: it.score,
      trials: battles,
    }));
    return { ...fitted(matches, prices, true), stalemates };
  }

  private nameOf(red: Purchase, blue: Purchase): string {
    const sides = [`${red}`, `${blue}`];
    return (this.market.red === this.market.blue ? sides.sort() : sides).join(" ");
  }

  private async played(
    label: string,
    costs: readonly (readonly number[])[],
    count: number,
    battles: number,
    imbalance: number,
  ): Promise<Played[]> {
    const { context, market, budget } = this;
    const name = `${market.label} ${budget} ${label}`;
    const recruiter = new Recruiter(context.seed, `${context.key} ${name}`);
    // A fleet against its mirror is even at any prices, and would flatter them.
    const isUnlike = (red: Purchase, blue: Purchase): boolean =>
      market.red !== market.blue || total(red.map((ships, at) => Math.abs(ships - blue[at]))) > 0;
    const isFresh = (red: Purchase, blue: Purchase): boolean => !this.seen.has(this.nameOf(red, blue));
    const pairings: Pairing[] = [];
    for (let at = 0; at < count; at++) {
      const order = { featured: at % market.red.length, ratio: Math.exp(imbalance * recruiter.wobble()) };
      const draw = (wanted: typeof isUnlike): Pairing | undefined => recruiter.pairing(costs, budget, order, wanted);
      const fresh = imbalance ? undefined : draw((red, blue) => isUnlike(red, blue) && isFresh(red, blue));
      const pairing = fresh && fresh.miss < EVEN_ENOUGH ? fresh : draw(isUnlike);
      if (pairing) pairings.push(pairing);
      await context.breathe();
    }
    if (pairings.length === 0) throw new Forbidden("no two different fleets can be bought. Raise budget.");
    const bouts = pairings.map(({ red, blue }, at) => ({
      red: shipsIn(market.red, red),
      blue: shipsIn(market.blue, blue),
      label: `${name} ${at}`,
    }));
    const outcomes = await fought(context, market.given, bouts, battles);
    return pairings.map((it, at) => ({ ...it, ...outcomes[at], bout: bouts[at], isFresh: isFresh(it.red, it.blue) }));
  }
}
