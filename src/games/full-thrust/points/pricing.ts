import { median } from "simple-statistics";
import { Forbidden } from "../../../core/errors.js";
import { cached, distinct, leastBy, total } from "../../../core/lists.js";
import { grouped, listed } from "../../../core/words.js";
import { boundsAt, type Estimate, Z_95 } from "../../../statistics/statistics.js";
import type { AnalysisContext } from "../../../study/sweep/analysis.js";
import type { Ship } from "../rules/ships/ship.js";
import { fittedFigure, unitErrors } from "./estimates.js";
import { whyUnfit } from "./fitness.js";
import { costsOf, fightingKey, type Market, shipMarket, upgradeMarket, weaponMarket } from "./market.js";
import {
  type Item,
  itemsOf,
  type PriceList,
  type PriceOrder,
  printed,
  type Upgrade,
  type Valuation,
} from "./price-order.js";
import { luckIn, type Mismatch, mismatchesIn, type Proof, proofBattles, proved, winsOf } from "./proof.js";
import { EVEN_ENOUGH, Trading } from "./trading.js";

/** One unknown price needs fewer battles than a list does, and so does a glance at another size of battle. */
export const SHARES = { oneItem: 0.15, otherSize: 0.15 };
const OTHER_SIZES = [0.5, 2];
/** When no ship has points, an average one is given this share of the budget. */
const USUAL_SHARE = 1 / 8;
const NOTABLE_STALEMATES = 0.1;
/** Past this, beyond what luck leaves, the usual fight of equal points is worse than 60 to 40. */
const WIDEST_FAIR_GAP = 0.1;
const SKEWED = 1.5;

/** A ship that has no points starts from a guess: the geometric mean of its boxes and its weapons' mass. */
const heftOf = ({ boxes, mounts }: Ship): number =>
  Math.sqrt(boxes * (1 + total(mounts.map(({ count, weapon }) => count * Math.max(1, weapon.mass)))));

/** Keeping the total moves every price when one of today's is wildly wrong. */
function skewedBy(ships: readonly Item[], valuations: ReadonlyMap<Item, Valuation>): string[] {
  const worths = ships.map((it) => (valuations.get(it) as Valuation).fair.value / (it.points as number));
  const usual = worths.length > 2 ? median(worths) : 1;
  if (Math.abs(Math.log(usual)) < Math.log(SKEWED)) return [];
  const wildest = leastBy(ships, (it) => -(it.points as number) * Math.abs(worths[ships.indexOf(it)] / usual - 1));
  return [
    `${wildest.name} is so far from its fair price that keeping the total has moved most prices to ${usual.toPrecision(2)} times today's (give an anchor whose price you trust)`,
  ];
}

/** Prices everything in an order, at one size of battle. */
class Appraisal {
  readonly valuations = new Map<Item, Valuation>();
  readonly notes: string[] = [];
  readonly doubts: string[] = [];
  hasFailed = false;
  mismatches: Mismatch[] = [];
  pairings = 0;
  private readonly fit: PriceOrder["ships"];
  private readonly byMarket = new Map<string, Promise<Estimate>>();
  private costs: number[] = [];

  /** Given the prices at another size of battle, it starts from them, and proves nothing. */
  constructor(
    private readonly context: AnalysisContext,
    private readonly order: PriceOrder,
    private readonly earlier?: Appraisal,
  ) {
    this.fit = order.ships.filter(({ ship }) => !whyUnfit(ship, order.given));
  }

  async run(): Promise<this> {
    await this.priceShips();
    const [ships, { given }] = [this.fit.map(({ ship }) => ship), this.order];
    const items = [
      ...this.order.weapons.map((it) => () => this.priceItem(it, weaponMarket(it.weapon, given, ships, this.costs))),
      ...this.order.upgrades.map((it) => () => this.priceUpgrade(it)),
    ];
    for (const price of items) await price();
    return this;
  }

  private get trials(): number {
    return this.context.trials * (this.earlier ? SHARES.otherSize : 1);
  }

  private async priceShips(): Promise<void> {
    const { fit, order, context } = this;
    const pointed = fit.filter(({ points }) => points);
    const anchors = pointed.filter(({ name }) => (order.anchor ?? name) === name);
    const held = anchors.length ? anchors : fit;
    const sum = anchors.length
      ? total(anchors.map(({ points }) => points ?? 0))
      : fit.length * USUAL_SHARE * order.budget;
    if (anchors.length === 0)
      this.notes.push(`No ship has points to keep, so the average price is set at ${grouped(sum / fit.length)}.`);
    const rate = total(pointed.map(({ points }) => points ?? 0)) / total(pointed.map(({ ship }) => heftOf(ship))) || 1;
    const guesses = fit.map(
      (it) => this.earlier?.valuations.get(it)?.fair.value ?? (it.points || rate * heftOf(it.ship)),
    );
    const market = shipMarket(
      order.given,
      fit.map(({ ship }) => ship),
      guesses,
    );
    const places = held.map((it) => market.red[fit.indexOf(it)].price);
    const scaleOf = (prices: readonly number[]): number => sum / total(places.map((at) => prices[at]));
    const trading = new Trading(context, market, order.budget, (prices) => prices.map((it) => it * scaleOf(prices)));

    // A lone ship, or a list of twins, has nothing to be weighed against.
    const lone = { prices: [1], errors: [[0]], stalemates: 0 };
    const { prices, errors, stalemates } = market.guesses.length > 1 ? await trading.fit(this.trials) : lone;
    const units = unitErrors(errors[0].length, context.trials);
    const scale = scaleOf(prices);
    // An error in the prices that are held moves every other price instead.
    const drift = units.map((_, column) => (total(places.map((at) => errors[at][column])) * scale) / sum);
    const fair = prices.map((price, at) => {
      const isHeld = distinct(places).length === 1 && at === places[0];
      const shares = errors[at].map((error, column) => (isHeld ? 0 : scale * (error - price * drift[column])));
      return fittedFigure(isHeld ? sum / places.length : scale * price, shares, units);
    });
    this.costs = market.red.map(({ price }) => printed("ship", fair[price].value));
    for (const [at, item] of fit.entries()) this.valuations.set(item, { fair: fair[market.red[at].price] });
    if (!order.anchor) this.doubts.push(...skewedBy(pointed, this.valuations));
    if (stalemates > NOTABLE_STALEMATES)
      this.doubts.push(`${Math.round(100 * stalemates)}% of the battles were stalemates (each counts as half a win)`);
    if (!this.earlier && fit.length > 1) await this.proveShips(trading);
  }

  private async proveShips(trading: Trading): Promise<void> {
    const { fit, costs, context } = this;
    const today = fit.every(({ points }) => points) ? fit.map(({ points }) => points as number) : undefined;
    const [before, after] = await Promise.all([
      today && proved(trading, "before", [today, today], context.trials, proofBattles(context.trials)),
      proved(trading, "after", [costs, costs], context.trials, proofBattles(context.trials)),
    ]);
    for (const [at, item] of fit.entries()) this.record(item, before, after, at);
    this.pairings = after.played.length;
    this.hasFailed = (after.gap?.value ?? 0) > WIDEST_FAIR_GAP + luckIn(after.battles);
    this.doubt("the ships", after);
    if (context.inDepth) this.mismatches = await mismatchesIn(context, trading, after, costs);
  }

  private async priceUpgrade(upgrade: Upgrade): Promise<void> {
    const { type, given } = upgrade;
    const takers = [...this.fit.keys()].filter((at) => this.fit[at].asWritten.own?.[type] === undefined);
    if (takers.length === 0)
      return void this.notes.push(`Every ship has its own ${type}, so no ${type} can be priced.`);
    const [ships, costs] = [takers.map((at) => this.fit[at].asWritten), takers.map((at) => this.costs[at])];
    const key = fightingKey(given, ships, ships);
    const first = this.order.upgrades.find((it) => it.type === type) as Upgrade;
    if (key !== fightingKey(first.given, ships, ships))
      return this.priceItem(upgrade, upgradeMarket(key, given, ships, costs));
    // What changes no die costs nothing, and its fleets are as even as the ships' prices make them.
    const { gap_after } = this.valuations.get(this.fit[0]) as Valuation;
    const fair = fittedFigure(1, [0], unitErrors(1, this.context.trials));
    this.valuations.set(upgrade, { fair, gap_after, gap_before: upgrade.points === 1 ? gap_after : undefined });
  }

  private async priceItem(item: Item, market: Market): Promise<void> {
    const trials = this.trials * SHARES.oneItem;
    const trading = new Trading(this.context, market, this.order.budget);
    const start = this.earlier?.valuations.get(item)?.fair.value;
    const fitting = trading.fit(trials, start ? [start] : undefined);
    // Items that fight alike have the same market, and so the same luck. They must also share their errors.
    const fair = await cached(this.byMarket, market.label, async () => {
      const { prices, errors } = await fitting;
      return fittedFigure(prices[0], errors[0], unitErrors(errors[0].length, this.context.trials));
    });
    await fitting;
    this.valuations.set(item, { fair });
    if (this.earlier) return;
    const at = (label: string, price: number): Promise<Proof> =>
      proved(
        trading,
        label,
        [market.red, market.blue].map((wares) => costsOf(wares, [price])),
        // An item is judged by its mean share of the wins, which more pairings settle sooner than more battles do.
        2 * trials,
        Math.round(proofBattles(this.context.trials) / 2),
      );
    const [before, after] = await Promise.all([
      item.points === null ? undefined : at("before", item.points),
      at("after", printed(item.type, fair.value)),
    ]);
    this.record(item, before, after);
    this.doubt(`${item.type} ${item.name}`, after);
    const wins = winsOf(after);
    if (
      wins &&
      boundsAt(wins, Z_95).every((end) => Math.abs(end - 0.5) > WIDEST_FAIR_GAP && end > 0.5 === wins.value > 0.5)
    )
      this.doubts.push(
        `no price evens ${item.type} ${item.name} (at the best one its fleets win ${Math.round(100 * wins.value)}%)`,
      );
  }

  private record(item: Item, before: Proof | undefined, after: Proof, ship?: number): void {
    this.valuations.set(item, {
      ...(this.valuations.get(item) as Valuation),
      gap_before: before?.gap,
      gap_after: after.gap,
      wins_before: before && winsOf(before, ship),
      wins_after: winsOf(after, ship),
    });
  }

  private doubt(what: string, { miss, stale }: Proof): void {
    const faults = [
      ...(miss > EVEN_ENOUGH ? [`their points differ by ${(100 * miss).toFixed(1)}% on average`] : []),
      ...(stale > 0.05 ? [`${Math.round(100 * stale)}% of them were also in the fit`] : []),
    ];
    if (faults.length === 0) return;
    this.notes.push(
      `Few fleets of equal points exist to prove ${what}: ${listed(faults)}. Price more ships, or raise budget.`,
    );
  }
}

export async function priceList(context: AnalysisContext, order: PriceOrder): Promise<PriceList> {
  const unfit = order.ships.flatMap(({ name, ship }) => {
    const reason = whyUnfit(ship, order.given);
    return reason ? `${name} gets no price: ${reason}.` : [];
  });
  const enough = order.weapons.length + order.upgrades.length > 0 ? 1 : 2;
  if (order.ships.length - unfit.length < enough) throw new Forbidden(distinct(unfit).slice(0, 3).join(" "));

  const main = await new Appraisal(context, order).run();
  const items = itemsOf(order);
  const sizes = [];
  for (const budget of context.inDepth ? OTHER_SIZES.map((share) => Math.round(share * order.budget)) : []) {
    const other = await new Appraisal(context, { ...order, budget }, main).run().catch((error) => {
      if (!(error instanceof Forbidden)) throw error;
    });
    if (other) sizes.push({ budget, fair: items.map((item) => other.valuations.get(item)?.fair) });
  }
  const { valuations, mismatches, pairings, hasFailed, doubts, notes } = main;
  return {
    valuations: items.map((it) => valuations.get(it)),
    mismatches,
    sizes,
    pairings,
    hasFailed,
    doubts,
    notes: [...unfit, ...notes],
  };
}
