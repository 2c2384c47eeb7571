import { Forbidden } from "../../core/errors.js";
import { distinct, groupBy, leastBy } from "../../core/lists.js";
import { grouped } from "../../core/words.js";
import { type Estimate, Z_95, zFor } from "../../statistics/statistics.js";
import type { AnalysisContext } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import { steady } from "../estimates.js";
import { playMatchups } from "../matchups.js";
import { BreakEven } from "./break-even.js";
import { type BestDesigns, type Enemy, type SearchRequest, WINNERS, type Winner } from "./design-space.js";

/*
 * Most designs are poor, and a dozen battles show it. So each gets few, the leaders get more and have their neighbours
 * tried, and the field is then cut down as the battles grow (successive halving). The winners are those whose luck was
 * best too, so they are measured once more from nothing.
 */

/** The battles at each count of units: for a first look, and for a leader. */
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

interface Built<Design, Unit> {
  readonly design: Design;
  readonly unit: Unit;
  readonly points: number;
}

interface Candidate<Design = unknown, Unit = unknown> extends Built<Design, Unit> {
  /** One for each enemy. */
  readonly breakEvens: readonly BreakEven<Unit>[];
}

const tried = ({ breakEvens }: Candidate): BreakEven<unknown>[] => breakEvens.filter(({ isTried }) => isTried);

/** A design is worth what it is against the fleet that does best against it. */
const worthOf = (it: Candidate, errors = 0): number =>
  Math.min(...tried(it).map(({ worth, error, isSound }) => (isSound ? worth * Math.exp(errors * error) : 0)));

const bestOf = <Each extends Candidate>(all: readonly Each[], count: number): Each[] =>
  all
    .filter((it) => tried(it).length === it.breakEvens.length && worthOf(it) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, count);

class Search<Design, Unit extends Named> {
  readonly candidates: Candidate<Design, Unit>[] = [];
  private readonly known = new Set<string>();
  private tooCheap = 0;

  constructor(
    private readonly context: AnalysisContext,
    private readonly request: SearchRequest<Design, Unit>,
  ) {}

  async run(): Promise<BestDesigns<Winner<Design, Unit>>> {
    const { context, candidates } = this;
    const { space, arena, budget } = this.request;
    const { noun, mostUnits } = arena;
    const most = Math.max(FEWEST.designs, Math.round(context.trials / TRIALS_FOR.design));
    const every = space.all(most);
    await this.glanceAt(this.newAmong(every ?? space.seeds()));
    if (candidates.length === 0)
      throw new Forbidden(
        `no legal design can fight, and is bought 1 to ${mostUnits} times by ${grouped(budget)} points. ${space.emptyRemedy}`,
      );
    const varied = new Set<Candidate<Design, Unit>>();
    while (!every && candidates.length < most) {
      await this.measure(bestOf(candidates, LEADERS.measured), BATTLES.leader);
      const leaders = bestOf(candidates, LEADERS.measured).filter((it) => !varied.has(it));
      if (leaders.length === 0) break;
      for (const leader of leaders.splice(0, LEADERS.varied)) varied.add(leader);
      await this.glanceAt(this.newAmong([...varied].flatMap(({ design }) => space.neighbours(design))));
    }

    const confirming = Math.max(FEWEST.confirming, Math.round(context.trials / TRIALS_FOR.confirming));
    let field: readonly Candidate<Design, Unit>[] = candidates;
    for (const { designs: count, share } of FINALS) {
      field = bestOf(field, count);
      await this.measure(field, Math.max(BATTLES.leader, Math.round(share * confirming)));
    }
    const fresh = bestOf(field, WINNERS).map((it) => ({
      ...it,
      breakEvens: it.breakEvens.map(({ enemy, worth }) => this.breakEvenOf(it, enemy, "confirming", worth)),
    }));
    await this.measure(fresh, confirming);
    const winners = bestOf(fresh, WINNERS).map((it) => this.winnerOf(it, confirming));
    if (winners.length === 0) throw new Forbidden(noDecision(`${mostUnits} ${noun}s`, arena.force));
    const undecided = candidates.filter(({ breakEvens }) => breakEvens.some(({ isUndecided }) => isUndecided)).length;
    return {
      winners,
      undecided,
      tried: candidates.length,
      tooCheap: this.tooCheap,
      mostUnits,
      isExhaustive: every !== undefined,
    };
  }

  private breakEvenOf(
    { design, unit, points }: Built<Design, Unit>,
    enemy: Enemy<Unit>,
    stage: string,
    guess: number,
  ): BreakEven<Unit> {
    const { space, enemies, arena } = this.request;
    const label = `${stage} ${space.keyOf(design)} ${enemies.indexOf(enemy)}`;
    return new BreakEven(unit, points, enemy, label, guess, arena.mostUnits);
  }

  /** The legal and affordable designs that have not been tried. */
  private newAmong(designs: readonly Design[]): Built<Design, Unit>[] {
    const { arena, space, budget } = this.request;
    return designs.flatMap((design) => {
      if (!space.isLegal(design) || this.known.has(space.keyOf(design))) return [];
      this.known.add(space.keyOf(design));
      const unit = space.unitOf(design);
      const points = arena.cost(unit) as number;
      if (budget / points >= arena.mostUnits + 1) {
        this.tooCheap++;
        return [];
      }
      return points <= budget && !arena.whyUnfit(unit) ? { design, unit, points } : [];
    });
  }

  /** Tries designs against one enemy after another, the hardest first, and drops each as soon as it falls behind. */
  private async glanceAt(designs: readonly Built<Design, Unit>[]): Promise<void> {
    const { enemies } = this.request;
    // A first few set the bar for the rest.
    const stride = this.candidates.length === 0 && designs.length > 4 * WINNERS ? 4 : 1;
    for (const batch of groupBy(designs.entries(), ([at]) => at % stride === 0).values()) {
      const leaders = bestOf(this.candidates, WINNERS);
      const bar = leaders.length === WINNERS ? worthOf(leaders[WINNERS - 1]) : 0;
      const usual = enemies.map((_, at) => leaders.at(-1)?.breakEvens[at].worth ?? 1);
      let field = batch.map(([, it]) => ({
        ...it,
        breakEvens: enemies.map((enemy, at) => this.breakEvenOf(it, enemy, "search", usual[at])),
      }));
      this.candidates.push(...field);
      for (const at of [...enemies.keys()].sort((a, b) => usual[a] - usual[b])) {
        await this.settle(
          field.map(({ breakEvens }) => breakEvens[at]),
          BATTLES.glance,
          bar,
        );
        field = field.filter((it) => worthOf(it, BENEFIT_OF_DOUBT) > bar);
      }
    }
  }

  /** More battles go only to the enemies that may be a design's hardest. */
  private measure(field: readonly Candidate<Design, Unit>[], battles: number): Promise<void> {
    const mayBeHardest = (it: Candidate<Design, Unit>): BreakEven<Unit>[] =>
      it.breakEvens.filter(({ worth, error }) => !(worth * Math.exp(-3 * error) > worthOf(it, 3)));
    return this.settle(field.flatMap(mayBeHardest), battles, 0);
  }

  /** Fights each either side of its break-even, and again if that moves, unless it is clearly under the bar. */
  private async settle(breakEvens: readonly BreakEven<Unit>[], battles: number, bar: number): Promise<void> {
    let open = breakEvens;
    for (let look = 0; look < MOST_LOOKS && open.length > 0; look++) {
      const wanted = open.flatMap((breakEven) => breakEven.nextMatchups(battles).map((it) => ({ ...it, breakEven })));
      const runs = [...groupBy(wanted, ({ done }) => done)].map(async ([done, some]) => {
        const outcomes = await playMatchups(
          this.context,
          this.request.arena,
          some.map(({ matchup }) => matchup),
          battles - done,
          done,
        );
        for (const [at, { record }] of some.entries()) record(outcomes[at]);
      });
      await Promise.all(runs);
      open = distinct(wanted.map(({ breakEven }) => breakEven));
      for (const breakEven of open) breakEven.update();
      open = open.filter(({ worth, error }) => worth * Math.exp(BENEFIT_OF_DOUBT * error) > bar);
    }
  }

  private winnerOf(
    { design, unit, points, breakEvens }: Candidate<Design, Unit>,
    trials: number,
  ): Winner<Design, Unit> {
    const hardest = leastBy(breakEvens, ({ worth }) => worth);
    const end = (z: number): number => Math.min(...breakEvens.map(({ worth, error }) => worth * Math.exp(z * error)));
    // The least of several figures is more likely than each to be too low.
    const rivals = breakEvens.filter(({ worth, error }) => worth * Math.exp(-Z_95 * error) < end(Z_95)).length;
    const worth: Estimate = {
      value: steady(hardest.worth),
      trials,
      interval: (z) => [steady(end(-z)), steady(end((z * zFor(rivals)) / Z_95))],
      possible: [0, Number.POSITIVE_INFINITY],
    };
    const count = Math.floor(this.request.budget / points + 1e-9);
    const worths = breakEvens.map((it) => steady(it.worth));
    return { design, unit, points, count, worth, worths, hardestEnemy: hardest.enemy.name };
  }
}

const noDecision = (most: string, force: string): string =>
  `the ${force}s never come to a decision, so no design has a worth: the battles are stalemates, or it would take over ${most}. Let the ${force}s come closer, or choose a smaller blue ${force}.`;

export const bestDesigns = <Design, Unit extends Named>(
  context: AnalysisContext,
  request: SearchRequest<Design, Unit>,
): Promise<BestDesigns<Winner<Design, Unit>>> => new Search(context, request).run();
