import { contestBetween, type Players, sharesOf } from "../../balance/sides/contest.js";
import { only, type StyleShares } from "../../balance/sides/scores.js";
import { SIDES } from "../../balance/sides/sides.js";
import { tournament } from "../../balance/sides/tournament.js";
import type { Contest, Tally } from "../../batch/protocol.js";
import { digestOf } from "../../batch/seeds.js";
import { repeated, total } from "../../core/lists.js";
import { plainText } from "../../core/plain.js";
import type { Stretch } from "../../dice/simulate/simulate.js";
import { Fight, type Mix } from "./fight.js";
import { allPlans, limitsOf, planOf, plansNear } from "./plans.js";
import { LABEL_FIELDS, MOVE, type RulesMakers } from "./rules.js";
import { Scorecard } from "./scorecard.js";
import { type Force, farthestIn, type Skirmish, workOf } from "./setup.js";
import { storeFor, type ThrowStore } from "./store.js";
import { styleNamed } from "./styles.js";

export const mixesOf = (shares: StyleShares): Mix[] =>
  shares.map((own) => own.flatMap((share, plan) => (share > 0 ? { plan, share } : [])));

/** Any trials of one skirmish. */
export class Trials {
  private readonly store: ThrowStore;
  private fight: Fight | undefined;

  constructor(
    makers: RulesMakers,
    private readonly skirmish: Skirmish,
  ) {
    this.store = storeFor(makers, skirmish.rules, farthestIn(skirmish));
  }

  /** Ready for one more trial. */
  nextFight(): Fight {
    const throws = this.store.forTrial();
    if (this.fight?.throws !== throws) this.fight = new Fight(throws, this.skirmish);
    return this.fight;
  }

  count({ key, first, trials }: Stretch, shares: StyleShares): Tally {
    const mixes = mixesOf(shares);
    const card = new Scorecard(this.skirmish);
    for (let trial = first; trial < first + trials; trial++) {
      const fight = this.nextFight();
      card.add(trial, fight.run(key, trial, mixes), fight);
    }
    return card.tally();
  }
}

/** A sum over some trials that is most unlikely to be the same unless they all went alike. */
const traceOf = ({ counts }: Tally): number =>
  total(
    ["turns", "losses_red", "losses_blue"].flatMap((name, at) =>
      counts[name].weights.map((count, value) => count * 1009 ** at * (value + 1) ** 2),
    ),
  );

/** A skirmish has more plans to try than a battle has styles, so each gets fewer trials for its work. */
const DEARNESS = 3;

const chooses = ({ tactics, likes }: Force): boolean =>
  tactics === "best" && likes.some(({ stats }) => (stats[MOVE] as number) > 0);

const plansIn = ({ sides }: Skirmish): number => planOf(0, Math.max(...sides.map((force) => limitsOf(force).length)));

const playersOf = (makers: RulesMakers): Players<Skirmish> => ({
  counter(skirmish) {
    const trials = new Trials(makers, skirmish);
    return (stretch, shares) => trials.count(stretch, shares);
  },
  firstShares: (skirmish) => skirmish.sides.map(({ tactics }) => only(styleNamed(tactics), plansIn(skirmish))),
  tournament(skirmish) {
    const { sides, first } = skirmish;
    if (!sides.some(chooses)) return undefined;
    const [red, blue] = sides.map((force, at) => plainText([force, first === SIDES[at]]));
    const other = first === "red" ? "blue" : first === "blue" ? "red" : first;
    const seated: Skirmish = red > blue ? { ...skirmish, sides: sides.toReversed(), first: other } : skirmish;
    const limits = seated.sides.map((force) => limitsOf(force).length);
    return {
      key: digestOf(plainText(seated, LABEL_FIELDS)),
      setup: seated,
      isSwapped: red > blue,
      rounds: () =>
        tournament({
          traceOf,
          work: DEARNESS * workOf(seated),
          competes: repeated(plansIn(seated), true),
          fields: { near: (side, plan) => plansNear(plan, limits[side]), all: (side) => allPlans(limits[side]) },
          sides: seated.sides.map((force) => ({ style: styleNamed(force.tactics), chooses: chooses(force) })),
          isMirror: red === blue,
        }),
    };
  },
});

/** The plans that each side plays. */
export const sharesIn = (makers: RulesMakers, skirmish: Skirmish): StyleShares => sharesOf(playersOf(makers), skirmish);

export const skirmishContest = (makers: RulesMakers): Contest<Skirmish> => contestBetween(playersOf(makers));
