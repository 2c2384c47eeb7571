import { distinct, repeated, total } from "../../core/lists.js";
import { fitPrices, type Result } from "../fit.js";
import { type Matchup, MOST_STALEMATES, type Outcome } from "../matchups.js";
import type { Enemy } from "./design-space.js";

/** So many of the design, against so many copies of the enemy's fleet. */
interface Numbers {
  readonly units: number;
  readonly copies: number;
}

interface Tried extends Numbers {
  trials: number;
  wins: number;
  stalemates: number;
}

/** In a large fleet one unit makes little difference, so the two counts that are tried lie this far either side. */
const STRADDLE = 0.02;

/** Finds how many of one design make an even fight with one enemy. Win rates stop at 100%, but this does not. */
export class BreakEven<Unit> {
  /** The enemy points that one of its points equals, and the standard error of the logarithm of that. */
  worth: number;
  error = Number.POSITIVE_INFINITY;
  private readonly tried = new Map<string, Tried>();

  constructor(
    private readonly unit: Unit,
    private readonly points: number,
    readonly enemy: Enemy<Unit>,
    private readonly label: string,
    private readonly guess: number,
    private readonly mostUnits: number,
  ) {
    this.worth = guess;
  }

  get isTried(): boolean {
    return this.tried.size > 0;
  }

  get isUndecided(): boolean {
    const all = [...this.tried.values()];
    const stalemates = total(all.map((it) => it.stalemates)) / total(all.map((it) => it.trials));
    return stalemates > MOST_STALEMATES;
  }

  /** False when its fights are never decided, or it would take more units than a side may have. */
  get isSound(): boolean {
    return !this.isUndecided && (!this.isTried || this.needed <= this.mostUnits);
  }

  private get needed(): number {
    return this.enemy.points / (this.worth * this.points);
  }

  /** The fights either side of the break-even that have not yet had so many trials. */
  nextMatchups(trials: number): { matchup: Matchup<Unit>; done: number; record(outcome: Outcome): void }[] {
    const isShort = (odds: Numbers): boolean => (this.tried.get(keyOf(odds))?.trials ?? 0) < trials;
    const enough = [...this.tried.values()]
      .filter((it) => it.trials >= trials)
      .map(({ units, copies }) => units / copies);
    const around = this.around();
    const [low, high] = [around[0], around.at(-1) as Numbers].map(({ units, copies }) => units / copies);
    // Counts that were tried already will do, if they are about as near.
    const hasBelow = enough.some((it) => it <= this.needed && it >= low * (1 - 2 * STRADDLE));
    const hasAbove = enough.some((it) => it >= this.needed && it <= high * (1 + 2 * STRADDLE));
    return (hasBelow && hasAbove ? [] : around.filter(isShort)).map((odds) => {
      const own = this.tried.get(keyOf(odds)) ?? { ...odds, trials: 0, wins: 0, stalemates: 0 };
      const blue = repeated(odds.copies, this.enemy.units).flat();
      return {
        matchup: { red: repeated(odds.units, this.unit), blue, label: `${this.label} ${keyOf(odds)}` },
        done: own.trials,
        record: ({ score, stalemates }) => {
          const more = trials - own.trials;
          Object.assign(own, { trials, wins: own.wins + score * more, stalemates: own.stalemates + stalemates * more });
          this.tried.set(keyOf(odds), own);
        },
      };
    });
  }

  /** Fits the curve of wins against points through the two tries that are nearest to an even fight. */
  update(): void {
    const inOrder = [...this.tried.values()].sort((a, b) => a.units / a.copies - b.units / b.copies);
    const winning = inOrder.findIndex(({ wins, trials }) => wins > trials / 2);
    const turn = winning < 0 ? inOrder.length - 1 : Math.max(1, winning);
    const isNear = ({ units, copies }: Numbers): boolean =>
      Math.abs(Math.log(units / copies / (inOrder[turn]?.units / inOrder[turn]?.copies))) < 5 * STRADDLE;
    const results = inOrder
      .filter((it, at) => at === turn || at === turn - 1 || isNear(it))
      .map(
        ({ units, copies, wins, trials }): Result => ({
          red: { known: 0, amounts: [[0, units * this.points]] },
          blue: { known: copies * this.enemy.points, amounts: [] },
          // Half a win and half a loss keep the break-even near when one side won every time.
          score: (wins + 0.5) / (trials + 1),
          trials,
        }),
      );
    const { prices, errors } = fitPrices(results, [this.guess], false);
    [this.worth, this.error] = [prices[0], Math.hypot(...errors[0]) / prices[0]];
  }

  private around(): Numbers[] {
    const most = this.mostUnits;
    const either = (count: number, limit: number): number[] =>
      distinct(
        [Math.floor(count * (1 - STRADDLE / 2)), Math.ceil(count * (1 + STRADDLE / 2))].map((it) =>
          Math.max(1, Math.min(limit, it)),
        ),
      );
    if (this.needed >= 1) return either(this.needed, most).map((units) => ({ units, copies: 1 }));
    const copies = either(1 / this.needed, Math.floor(most / this.enemy.units.length));
    return copies.reverse().map((it) => ({ units: 1, copies: it }));
  }
}

const keyOf = ({ units, copies }: Numbers): string => `${units}/${copies}`;
