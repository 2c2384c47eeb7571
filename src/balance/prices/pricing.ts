import { median } from "simple-statistics";
import { Forbidden } from "../../core/errors.js";
import { cached, distinct, leastBy, total } from "../../core/lists.js";
import { grouped, listed } from "../../core/words.js";
import { boundsAt, type Estimate, Z_95 } from "../../statistics/statistics.js";
import type { AnalysisContext } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import { fittedFigure, unitErrors } from "../estimates.js";
import { EVEN_ENOUGH, PriceFitter } from "./fitter.js";
import { costsOf, fightingKey, type PriceModel, partModel, unitModel, upgradeModel } from "./model.js";
import {
  type FairPrice,
  type Item,
  itemsOf,
  type PriceList,
  type PriceRequest,
  type Role,
  roundedPrice,
  type Upgrade,
  USUAL_SHARE,
} from "./price-list.js";
import {
  luckIn,
  type Mismatch,
  mismatchesIn,
  type Proof,
  proofBattles,
  prove,
  stalemateDoubts,
  winsOf,
} from "./proof.js";

/** One unknown price needs fewer battles than a list does, and so does a glance at another size of battle. */
const SHARES = { oneItem: 0.15, otherSize: 0.15 };
const OTHER_SIZES = [0.5, 2];
/** Past this, beyond what luck leaves, the usual fight of equal points is worse than 60 to 40. */
const WIDEST_FAIR_GAP = 0.1;
const SKEWED = 1.5;

/** Keeping the total moves every price when one of today's is wildly wrong. */
function skewedBy(units: readonly Item[], fairPrices: ReadonlyMap<Item, FairPrice>): string[] {
  const worths = units.map((it) => (fairPrices.get(it) as FairPrice).fair.value / (it.points as number));
  const usual = worths.length > 2 ? median(worths) : 1;
  if (Math.abs(Math.log(usual)) < Math.log(SKEWED)) return [];
  const wildest = leastBy(units, (it) => -(it.points as number) * Math.abs(worths[units.indexOf(it)] / usual - 1));
  return [
    `${wildest.name} is so far from its fair price that keeping the total has moved most prices to ${usual.toPrecision(2)} times today's (give an anchor whose price you trust)`,
  ];
}

/** Prices everything in a request, at one size of battle. */
class Pricing<Unit extends Named> {
  readonly fairPrices = new Map<Item, FairPrice>();
  readonly notes: string[] = [];
  readonly doubts: string[] = [];
  hasFailed = false;
  mismatches: Mismatch[] = [];
  pairings = 0;
  private readonly fighting: PriceRequest<Unit>["units"];
  private readonly byModel = new Map<string, Promise<Estimate>>();
  private costs: number[] = [];

  /** Given the prices at another size of battle, it starts from them, and proves nothing. */
  constructor(
    private readonly context: AnalysisContext,
    private readonly request: PriceRequest<Unit>,
    private readonly earlier?: Pricing<Unit>,
  ) {
    this.fighting = request.units.filter(({ unit }) => !request.arena.whyUnfit(unit));
  }

  async run(): Promise<this> {
    await this.priceUnits();
    const { arena, parts, upgrades } = this.request;
    const units = this.fighting.map(({ unit }) => unit);
    for (const part of parts) await this.priceItem(part, "part", partModel(part, arena, units, this.costs));
    for (const upgrade of upgrades) await this.priceUpgrade(upgrade);
    return this;
  }

  private get trials(): number {
    return this.context.trials * (this.earlier ? SHARES.otherSize : 1);
  }

  private async priceUnits(): Promise<void> {
    const { fighting, request, context } = this;
    const pointed = fighting.filter(({ points }) => points);
    const anchors = pointed.filter(({ name }) => (request.anchor ?? name) === name);
    const held = anchors.length ? anchors : fighting;
    const sum = anchors.length
      ? total(anchors.map(({ points }) => points ?? 0))
      : fighting.length * USUAL_SHARE * request.budget;
    if (anchors.length === 0)
      this.notes.push(
        `No ${request.arena.noun} has points to keep, so the average price is set at ${grouped(sum / fighting.length)}.`,
      );
    const rate =
      total(pointed.map(({ points }) => points ?? 0)) /
        total(pointed.map(({ unit }) => request.arena.roughStrength(unit))) || 1;
    const guesses = fighting.map(
      (it) =>
        this.earlier?.fairPrices.get(it)?.fair.value ?? (it.points || rate * request.arena.roughStrength(it.unit)),
    );
    const model = unitModel(
      request.arena,
      fighting.map(({ unit }) => unit),
      guesses,
    );
    const places = held.map((it) => model.red[fighting.indexOf(it)].price);
    const scaleOf = (prices: readonly number[]): number => sum / total(places.map((at) => prices[at]));
    const fitter = new PriceFitter(context, model, request.budget, (prices) =>
      prices.map((it) => it * scaleOf(prices)),
    );

    // A lone unit, or a list of twins, has nothing to be weighed against.
    const lone = { prices: [1], errors: [[0]], stalemates: 0 };
    const { prices, errors, stalemates } = model.guesses.length > 1 ? await fitter.fit(this.trials) : lone;
    const sources = unitErrors(errors[0].length, context.trials);
    const scale = scaleOf(prices);
    // An error in the prices that are held moves every other price instead.
    const drift = sources.map((_, column) => (total(places.map((at) => errors[at][column])) * scale) / sum);
    const fair = prices.map((price, at) => {
      const isHeld = distinct(places).length === 1 && at === places[0];
      const shares = errors[at].map((error, column) => (isHeld ? 0 : scale * (error - price * drift[column])));
      return fittedFigure(isHeld ? sum / places.length : scale * price, shares, sources);
    });
    this.costs = model.red.map(({ price }) => roundedPrice("unit", fair[price].value));
    for (const [at, item] of fighting.entries()) this.fairPrices.set(item, { fair: fair[model.red[at].price] });
    if (!request.anchor) this.doubts.push(...skewedBy(pointed, this.fairPrices));
    this.doubts.push(...stalemateDoubts(stalemates));
    if (!this.earlier && fighting.length > 1) await this.proveUnits(fitter);
  }

  private async proveUnits(fitter: PriceFitter<Unit>): Promise<void> {
    const { fighting, costs, context } = this;
    const today = fighting.every(({ points }) => points) ? fighting.map(({ points }) => points as number) : undefined;
    const [before, after] = await Promise.all([
      today && prove(fitter, "before", [today, today], context.trials, proofBattles(context.trials)),
      prove(fitter, "after", [costs, costs], context.trials, proofBattles(context.trials)),
    ]);
    for (const [at, item] of fighting.entries()) this.record(item, before, after, at);
    this.pairings = after.played.length;
    this.judgeGap(after);
    this.doubt(`the ${this.request.arena.noun}s`, after);
    if (context.inDepth) this.mismatches = await mismatchesIn(context, fitter, after, costs);
  }

  /** The gap rests on a few dozen pairings, so it is judged by its interval. */
  private judgeGap({ gap, battles }: Proof): void {
    const [low, high] = gap ? boundsAt(gap, Z_95) : [0, 0];
    const widest = WIDEST_FAIR_GAP + luckIn(battles);
    this.hasFailed = low > widest;
    if (this.hasFailed || high <= widest) return;
    this.doubts.push(
      `it takes more trials to tell whether one list can even these ${this.request.arena.noun}s (the miss at fair prices is between ${Math.round(100 * low)} and ${Math.round(100 * high)})`,
    );
  }

  private async priceUpgrade(upgrade: Upgrade<Unit>): Promise<void> {
    const { type, arena } = upgrade;
    const all = this.fighting.map((it) => upgrade.takers[this.request.units.indexOf(it)]);
    const [units, costs] = [all.filter((it) => it !== undefined), this.costs.filter((_, at) => all[at])];
    if (units.length === 0)
      return void this.notes.push(`Every ${arena.noun} has its own ${type}, so no ${type} can be priced.`);
    const key = fightingKey(arena, units, units);
    const first = this.request.upgrades.find((it) => it.type === type) as Upgrade<Unit>;
    if (key !== fightingKey(first.arena, units, units))
      return this.priceItem(upgrade, "upgrade", upgradeModel(key, arena, units, costs));
    // What changes no die costs nothing, and its fleets are as even as the units' prices make them.
    const { gap_after } = this.fairPrices.get(this.fighting[0]) as FairPrice;
    const fair = fittedFigure(1, [0], unitErrors(1, this.context.trials));
    this.fairPrices.set(upgrade, { fair, gap_after, gap_before: upgrade.points === 1 ? gap_after : undefined });
  }

  private async priceItem(item: Item, role: Role, model: PriceModel<Unit>): Promise<void> {
    const trials = this.trials * SHARES.oneItem;
    const fitter = new PriceFitter(this.context, model, this.request.budget);
    const start = this.earlier?.fairPrices.get(item)?.fair.value;
    const fitting = fitter.fit(trials, start ? [start] : undefined);
    // Items that fight alike have the same model, and so the same luck. They must also share their errors.
    const fair = await cached(this.byModel, model.label, async () => {
      const { prices, errors } = await fitting;
      return fittedFigure(prices[0], errors[0], unitErrors(errors[0].length, this.context.trials));
    });
    await fitting;
    this.fairPrices.set(item, { fair });
    if (this.earlier) return;
    const at = (label: string, price: number): Promise<Proof> =>
      prove(
        fitter,
        label,
        [model.red, model.blue].map((offers) => costsOf(offers, [price])),
        // An item is judged by its mean share of the wins, which more pairings settle sooner than more battles do.
        2 * trials,
        Math.round(proofBattles(this.context.trials) / 2),
      );
    const [before, after] = await Promise.all([
      item.points === null ? undefined : at("before", item.points),
      at("after", roundedPrice(role, fair.value)),
    ]);
    this.record(item, before, after);
    this.doubt(`${item.type} ${item.name}`, after);
    const wins = winsOf(after);
    if (
      wins &&
      boundsAt(wins, Z_95).every((end) => Math.abs(end - 0.5) > WIDEST_FAIR_GAP && end > 0.5 === wins.value > 0.5)
    )
      this.doubts.push(
        `no price evens ${item.type} ${item.name} (at the best one its ${this.request.arena.force}s win ${Math.round(100 * wins.value)}%)`,
      );
  }

  private record(item: Item, before: Proof | undefined, after: Proof, unit?: number): void {
    this.fairPrices.set(item, {
      ...(this.fairPrices.get(item) as FairPrice),
      gap_before: before?.gap,
      gap_after: after.gap,
      wins_before: before && winsOf(before, unit),
      wins_after: winsOf(after, unit),
    });
  }

  private doubt(what: string, { miss, stale }: Proof): void {
    const faults = [
      ...(miss > EVEN_ENOUGH ? [`their points differ by ${(100 * miss).toFixed(1)}% on average`] : []),
      ...(stale > 0.05 ? [`${Math.round(100 * stale)}% of them were also in the fit`] : []),
    ];
    if (faults.length === 0) return;
    this.notes.push(
      `Few ${this.request.arena.force}s of equal points exist to prove ${what}: ${listed(faults)}. Price more ${this.request.arena.noun}s, or raise budget.`,
    );
  }
}

export async function priceList<Unit extends Named>(
  context: AnalysisContext,
  request: PriceRequest<Unit>,
): Promise<PriceList> {
  const unfit = request.units.flatMap(({ name, unit }) => {
    const reason = request.arena.whyUnfit(unit);
    return reason ? `${name} gets no price: ${reason}.` : [];
  });
  const enough = request.parts.length + request.upgrades.length > 0 ? 1 : 2;
  if (request.units.length - unfit.length < enough) throw new Forbidden(distinct(unfit).slice(0, 3).join(" "));

  const main = await new Pricing(context, request).run();
  const items = itemsOf(request);
  const sizes = [];
  for (const budget of context.inDepth ? OTHER_SIZES.map((share) => Math.round(share * request.budget)) : []) {
    const other = await new Pricing(context, { ...request, budget }, main).run().catch((error) => {
      if (!(error instanceof Forbidden)) throw error;
    });
    if (other) sizes.push({ budget, fair: items.map((item) => other.fairPrices.get(item)?.fair) });
  }
  const { fairPrices, mismatches, pairings, hasFailed, doubts, notes } = main;
  return {
    fairPrices: items.map((it) => fairPrices.get(it)),
    mismatches,
    sizes,
    pairings,
    hasFailed,
    doubts,
    notes: [...unfit, ...notes],
  };
}
