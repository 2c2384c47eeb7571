import { Forbidden } from "../../../core/errors.js";
import { limitOf } from "../../../core/limits.js";
import { groupBy, leastBy } from "../../../core/lists.js";
import { grouped } from "../../../core/words.js";
import { type Estimate, Z_95, zFor } from "../../../statistics/statistics.js";
import type { AnalysisContext } from "../../../study/sweep/analysis.js";
import { SHIPYARD } from "../files/definitions/shipyard.js";
import { priceFor } from "../questions/battle/sides.js";
import { buildUnit } from "../rules/editions/build.js";
import type { Ship } from "../rules/ships/ship.js";
import { fought } from "./bouts.js";
import { type Design, Designs, keyOfDesign } from "./designs.js";
import { steady } from "./estimates.js";
import { type ExploitOrder, type Exploits, WINNERS, type Winner } from "./exploit-order.js";
import { whyUnfit } from "./fitness.js";
import { FleetBookDesigns } from "./fleet-book-designs.js";
import { type Enemy, Gauge } from "./gauge.js";

/*
 * Most designs are poor, and a dozen battles show it. So each gets few, the leaders get more and have their neighbours
 * tried, and the field is then cut down as the battles grow (successive halving). The winners are those whose luck was
 * best too, so they are measured once more from nothing.
 */

/** The battles at each count of ships: for a first look, and for a leader. */
const BATTLES = { glance: 12, leader: 48 };
/** So many trials pay for one design to be tried, and for one battle at each count of a winner's last measure. */
const TRIALS_FOR = { design: 250, confirming: 250 };
const FEWEST = { designs: 150, confirming: 100 };
const LEADERS = { measured: 12, varied: 4 };
const FINALS = [
  { designs: 24, share: 0.25 },
  { designs: 14, share: 0.5 },
];
const MOST_LOOKS = 6;
/** A design is dropped when even so many standard errors more would leave it behind. */
const BENEFIT_OF_DOUBT = 1.5;

interface Candidate {
  readonly design: Design;
  readonly ship: Ship;
  readonly points: number;
  /** One for each enemy. */
  readonly gauges: readonly Gauge[];
}

const tried = ({ gauges }: Candidate): Gauge[] => gauges.filter(({ isTried }) => isTried);

/** A design is worth what it is against the fleet that does best against it. */
const worthOf = (it: Candidate, errors = 0): number =>
  Math.min(...tried(it).map(({ worth, error, isSound }) => (isSound ? worth * Math.exp(errors * error) : 0)));

const bestOf = (all: readonly Candidate[], count: number): Candidate[] =>
  all
    .filter((it) => tried(it).length === it.gauges.length && worthOf(it) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, count);

class Search {
  readonly candidates: Candidate[] = [];
  private readonly known = new Set<string>();
  private readonly designs: Designs;
  private tooCheap = 0;

  constructor(
    private readonly context: AnalysisContext,
    private readonly order: ExploitOrder,
  ) {
    this.designs = new (order.allowance.edition === "fleet-book" ? FleetBookDesigns : Designs)(order.allowance);
  }

  async run(): Promise<Exploits> {
    const { designs, context, candidates } = this;
    const most = Math.max(FEWEST.designs, Math.round(context.trials / TRIALS_FOR.design));
    const every = designs.all(most);
    await this.glanceAt(this.newAmong(every ?? designs.seeds()));
    if (candidates.length === 0) throw new Forbidden(this.noDesign());
    const varied = new Set<Candidate>();
    while (!every && candidates.length < most) {
      await this.measure(bestOf(candidates, LEADERS.measured), BATTLES.leader);
      const leaders = bestOf(candidates, LEADERS.measured).filter((it) => !varied.has(it));
      if (leaders.length === 0) break;
      for (const leader of leaders.splice(0, LEADERS.varied)) varied.add(leader);
      await this.glanceAt(this.newAmong([...varied].flatMap(({ design }) => designs.neighbours(design))));
    }

    const confirming = Math.max(FEWEST.confirming, Math.round(context.trials / TRIALS_FOR.confirming));
    let field: readonly Candidate[] = candidates;
    for (const { designs: count, share } of FINALS) {
      field = bestOf(field, count);
      await this.measure(field, Math.max(BATTLES.leader, Math.round(share * confirming)));
    }
    const fresh = bestOf(field, WINNERS).map((it) => ({
      ...it,
      gauges: it.gauges.map(({ enemy, worth }) => this.gaugeOf(it, enemy, "confirming", worth)),
    }));
    await this.measure(fresh, confirming);
    const winners = bestOf(fresh, WINNERS).map((it) => this.winnerOf(it, confirming));
    if (winners.length === 0) throw new Forbidden(NO_DECISION);
    return { winners, tried: candidates.length, tooCheap: this.tooCheap, isExhaustive: every !== undefined };
  }

  private noDesign(): string {
    const { budget } = this.order;
    return `no legal design can fight, and is bought 1 to 100 times by ${grouped(budget)} points. Change mass, weapons or budget, or let the fleets come closer.`;
  }

  private gaugeOf(
    { design, ship, points }: Omit<Candidate, "gauges">,
    enemy: Enemy,
    stage: string,
    guess: number,
  ): Gauge {
    return new Gauge(
      ship,
      points,
      enemy,
      `${stage} ${keyOfDesign(design)} ${this.order.enemies.indexOf(enemy)}`,
      guess,
    );
  }

  /** The legal and affordable designs that have not been tried. */
  private newAmong(designs: readonly Design[]): Omit<Candidate, "gauges">[] {
    const { given, budget } = this.order;
    const [yard, priceOf] = [given.catalog.from(SHIPYARD), priceFor(given, "red")];
    return designs.flatMap((design) => {
      if (!this.designs.isLegal(design) || this.known.has(keyOfDesign(design))) return [];
      this.known.add(keyOfDesign(design));
      const { extraFirecons, ...spec } = this.designs.specOf(design);
      const ship = buildUnit({ ...spec, firecons: buildUnit(spec, yard).firecons + extraFirecons }, yard);
      const points = priceOf(ship) as number;
      if (budget / points >= limitOf("ships") + 1) {
        this.tooCheap++;
        return [];
      }
      return points <= budget && !whyUnfit(ship, given) ? { design, ship, points } : [];
    });
  }

  /** Tries designs against one enemy after another, the hardest first, and drops each as soon as it falls behind. */
  private async glanceAt(designs: readonly Omit<Candidate, "gauges">[]): Promise<void> {
    const { enemies } = this.order;
    // A first few set the bar for the rest.
    const stride = this.candidates.length === 0 && designs.length > 4 * WINNERS ? 4 : 1;
    for (const batch of groupBy(designs.entries(), ([at]) => at % stride === 0).values()) {
      const leaders = bestOf(this.candidates, WINNERS);
      const bar = leaders.length === WINNERS ? worthOf(leaders[WINNERS - 1]) : 0;
      const usual = enemies.map((_, at) => leaders.at(-1)?.gauges[at].worth ?? 1);
      let field = batch.map(([, it]) => ({
        ...it,
        gauges: enemies.map((enemy, at) => this.gaugeOf(it, enemy, "search", usual[at])),
      }));
      this.candidates.push(...field);
      for (const at of [...enemies.keys()].sort((a, b) => usual[a] - usual[b])) {
        await this.settle(
          field.map(({ gauges }) => gauges[at]),
          BATTLES.glance,
          bar,
        );
        field = field.filter((it) => worthOf(it, BENEFIT_OF_DOUBT) > bar);
      }
    }
  }

  /** More battles go only to the enemies that may be a design's hardest. */
  private measure(field: readonly Candidate[], battles: number): Promise<void> {
    const mayBeHardest = (it: Candidate): Gauge[] =>
      it.gauges.filter(({ worth, error }) => !(worth * Math.exp(-3 * error) > worthOf(it, 3)));
    return this.settle(field.flatMap(mayBeHardest), battles, 0);
  }

  /** Fights each gauge either side of its break-even, and again if that moves, unless it is clearly under the bar. */
  private async settle(gauges: readonly Gauge[], battles: number, bar: number): Promise<void> {
    let open = gauges;
    for (let look = 0; look < MOST_LOOKS && open.length > 0; look++) {
      const wanted = open.flatMap((gauge) => gauge.wanting(battles).map((it) => ({ ...it, gauge })));
      const runs = [...groupBy(wanted, ({ done }) => done)].map(async ([done, some]) => {
        const outcomes = await fought(
          this.context,
          this.order.given,
          some.map(({ bout }) => bout),
          battles - done,
          done,
        );
        for (const [at, { record }] of some.entries()) record(outcomes[at]);
      });
      await Promise.all(runs);
      open = [...new Set(wanted.map(({ gauge }) => gauge))];
      for (const gauge of open) gauge.update();
      open = open.filter(({ worth, error }) => worth * Math.exp(BENEFIT_OF_DOUBT * error) > bar);
    }
  }

  private winnerOf({ design, ship, points, gauges }: Candidate, trials: number): Winner {
    const hardest = leastBy(gauges, ({ worth }) => worth);
    const end = (z: number): number => Math.min(...gauges.map(({ worth, error }) => worth * Math.exp(z * error)));
    // The least of several figures is more likely than each to be too low.
    const rivals = gauges.filter(({ worth, error }) => worth * Math.exp(-Z_95 * error) < end(Z_95)).length;
    const worth: Estimate = {
      value: steady(hardest.worth),
      trials,
      interval: (z) => [steady(end(-z)), steady(end((z * zFor(rivals)) / Z_95))],
      possible: [0, Number.POSITIVE_INFINITY],
    };
    const lightest = Math.min(...this.order.allowance.slots.map(({ weapon }) => weapon.mass));
    const { extraFirecons } = this.designs.specOf(design);
    const hasRoom = !ship.fleetBook && this.designs.spare(design) >= lightest;
    return { ship, points, worth, extraFirecons, hasRoom, answer: hardest.enemy.name };
  }
}

const NO_DECISION =
  "the fleets never come to a decision, so no design has a worth: the battles are stalemates, or it would take over 100 ships. Let the fleets come closer, or choose a smaller blue fleet.";

export const exploitsOf = (context: AnalysisContext, order: ExploitOrder): Promise<Exploits> =>
  new Search(context, order).run();
