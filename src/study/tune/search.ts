/*
 * The search of a space that is too large to try in full. From a centre it changes one value at a time, and so learns
 * what each change does to each judged cell. Taking those effects to add up, it works out which changes would do best
 * together, and tries them. That is Gauss and Newton's method for listed values, and it follows valleys in which no
 * one change helps. Where it comes to rest, it goes on from a runner-up, or starts afresh from values drawn at random.
 */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { distinct } from "../../core/lists.js";
import { type Choice, type Space, UNLISTED } from "./space.js";
import { byPromise, type Standing, shortOf } from "./standing.js";

/** From a longer list of ordered values, a step goes 1, 2, 4 and so on places. */
const SHORT_LIST = 7;
/** Of the changes that should do best together, so many are kept in mind, and so many tried. */
const COMBINATIONS = { kept: 200, tried: 8 };
/** The work of combining is bounded, for claims that have many cells. */
const MOST_SUMS = 40_000;
const MOST_IDLE_STARTS = 50;

type Shape = Pick<Space, "tunables" | "today">;

export function* everyChoice({ tunables }: Shape, start: Choice = []): Generator<Choice> {
  if (start.length === tunables.length) yield start;
  else
    for (const at of tunables[start.length].values.keys()) yield* everyChoice({ tunables, today: [] }, [...start, at]);
}

/** The other values of one tunable that are worth trying from this one. Today's saves a change, so it always is. */
function stepsFrom({ tunables, today }: Shape, at: number, from: number): number[] {
  const { values, isOrdered } = tunables[at];
  const isNear = (to: number): boolean => Number.isInteger(Math.log2(Math.abs(to - from))) || to === today[at];
  return [...values.keys()].filter((to) => to !== from && (!isOrdered || values.length <= SHORT_LIST || isNear(to)));
}

/** A beam search, a tunable at a time, over the sums of the single changes' effects. */
function combinations(centre: Standing, singles: readonly (readonly Standing[])[], today: Choice): Choice[] {
  const { aims } = centre;
  const guessOf = (choice: Choice, gaps: readonly number[]) => ({
    choice,
    gaps,
    risk: gaps.reduce((sum, gap, cell) => sum + shortOf(gap, aims[cell].least, aims[cell].most) ** 2, 0),
    changes: choice.filter((value, at) => value !== today[at]).length,
  });
  const width = Math.max(COMBINATIONS.tried * 2, Math.min(COMBINATIONS.kept, Math.floor(MOST_SUMS / aims.length)));
  let beam = [
    guessOf(
      centre.choice,
      aims.map(({ gap }) => gap),
    ),
  ];
  for (const [at, own] of singles.entries()) {
    // Where values change which cells a claim is about, their effects cannot be told cell by cell.
    const wider = own
      .filter((single) => single.aims.length === aims.length)
      .flatMap((single) =>
        beam.map(({ choice, gaps }) =>
          guessOf(
            choice.with(at, single.choice[at]),
            gaps.map((gap, cell) => gap + single.aims[cell].gap - aims[cell].gap),
          ),
        ),
      );
    beam = [...beam, ...wider].sort((a, b) => a.risk - b.risk || a.changes - b.changes).slice(0, width);
  }
  return beam.map(({ choice }) => choice);
}

class Search {
  /** Undefined for values that cannot be played. */
  private readonly tried = new Map<string, Standing | undefined>();
  private readonly centres = new Set<Standing>();

  constructor(
    private readonly space: Shape,
    private readonly judge: (choices: readonly Choice[]) => Promise<Standing[]>,
    private readonly most: number,
    private readonly random: RandomGenerator,
  ) {}

  async run(): Promise<Standing[]> {
    const { tunables, today } = this.space;
    let start: Choice | undefined = today.map((it, at) => (it === UNLISTED ? tunables[at].values.length >> 1 : it));
    for (let round = 0, idle = 0; this.tried.size < this.most && idle < MOST_IDLE_STARTS; round++) {
      const before = this.tried.size;
      await this.descend(start ?? tunables.map(({ values }) => uniformInt(this.random, 0, values.length - 1)));
      idle = this.tried.size > before ? 0 : idle + 1;
      const ranked = this.standings().sort(byPromise);
      // Every single change has been tried by now, so none of one change could be better.
      if (ranked[0]?.risk === 0 && ranked[0].changes <= 1 && ranked[0].claims.every(({ isMet }) => isMet)) break;
      start = round % 2 ? undefined : ranked.find((it) => !this.centres.has(it))?.choice;
    }
    return this.standings();
  }

  private standings(): Standing[] {
    return [...this.tried.values()].filter((it) => it !== undefined);
  }

  private async descend(start: Choice): Promise<void> {
    let [centre] = await this.try([start]);
    while (centre && !this.centres.has(centre) && this.tried.size < this.most) {
      this.centres.add(centre);
      const { choice } = centre;
      const singles = await this.try(
        choice.flatMap((from, at) => stepsFrom(this.space, at, from).map((to) => choice.with(at, to))),
      );
      const byTunable = choice.map((from, at) => singles.filter((it) => it.choice[at] !== from));
      const hopes = combinations(centre, byTunable, this.space.today).filter((it) => !this.tried.has(`${it}`));
      const together = await this.try(hopes.slice(0, COMBINATIONS.tried));
      [centre] = [centre, ...singles, ...together].sort(byPromise);
    }
  }

  /** The standings of these choices, as far as the budget goes. */
  private async try(choices: readonly Choice[]): Promise<Standing[]> {
    const fresh = choices.filter((it) => !this.tried.has(`${it}`)).slice(0, this.most - this.tried.size);
    for (const choice of fresh) this.tried.set(`${choice}`, undefined);
    for (const standing of await this.judge(fresh)) this.tried.set(`${standing.choice}`, standing);
    return distinct(choices.flatMap((it) => this.tried.get(`${it}`) ?? []));
  }
}

/** Judges at most so many choices, and gives those that can be played. */
export const search = (...args: ConstructorParameters<typeof Search>): Promise<Standing[]> => new Search(...args).run();
