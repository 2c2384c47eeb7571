import { contestBetween, type Players, sharesOf } from "../../balance/sides/contest.js";
import { mixOf, only, type StyleShares } from "../../balance/sides/scores.js";
import { RESULTS, SIDES } from "../../balance/sides/sides.js";
import type { Contest, Tally } from "../../batch/protocol.js";
import { digestOf } from "../../batch/seeds.js";
import { repeated } from "../../core/lists.js";
import { plainText } from "../../core/plain.js";
import type { Odds } from "../../dice/odds/odds.js";
import type { Stretch } from "../../dice/simulate/simulate.js";
import { Fight } from "./fight.js";
import { LABEL_FIELDS, type RulesMakers } from "./rules.js";
import { Scorecard } from "./scorecard.js";
import { search } from "./search.js";
import { chooses, farthestIn, type Skirmish } from "./setup.js";
import { storeFor, type ThrowStore } from "./store.js";
import { styleNamed } from "./styles.js";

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
    const mixes = shares.map(mixOf);
    const card = new Scorecard(this.skirmish);
    for (let trial = first; trial < first + trials; trial++) {
      const fight = this.nextFight();
      card.add(trial, fight.run(key, trial, mixes), fight);
    }
    return card.tally();
  }

  /** Only the results, the work, and a sum that is most unlikely to be the same for two bouts unless all their trials went alike. */
  bout({ key, first, trials }: Stretch, shares: StyleShares): Tally {
    const [mixes, results] = [shares.map(mixOf), repeated(RESULTS.length, 0)];
    let [trace, work] = [0, 0];
    for (let trial = first; trial < first + trials; trial++) {
      const fight = this.nextFight();
      results[fight.run(key, trial, mixes)]++;
      work += fight.kernel.work();
      // The next number tells how many dice were thrown.
      trace +=
        fight.kernel.share() * 2 ** 32 +
        fight.kernel.turns() +
        1009 * fight.kernel.hpLeft(0) +
        1009 ** 2 * fight.kernel.hpLeft(1);
    }
    const odds = (weights: number[]): Odds => ({ low: 0, weights });
    return { counts: { result: odds(results), work: odds([work]), trace: odds([trace]) } };
  }
}

const playersOf = (makers: RulesMakers): Players<Skirmish> => ({
  counter(skirmish) {
    const trials = new Trials(makers, skirmish);
    return (stretch, shares, isBout) => (isBout ? trials.bout(stretch, shares) : trials.count(stretch, shares));
  },
  firstShares: (skirmish) => skirmish.sides.map(({ tactics }) => only(styleNamed(tactics))),
  tournament(skirmish) {
    const { sides, first } = skirmish;
    if (!sides.some(chooses)) return undefined;
    const [red, blue] = sides.map((force, at) => plainText([force, first === SIDES[at]]));
    const other = first === "red" ? "blue" : first === "blue" ? "red" : first;
    const seated: Skirmish = red > blue ? { ...skirmish, sides: sides.toReversed(), first: other } : skirmish;
    return {
      key: digestOf(plainText(seated, LABEL_FIELDS)),
      setup: seated,
      isSwapped: red > blue,
      rounds: () => search(seated, red === blue),
    };
  },
});

/** The plans that each side plays. */
export const sharesIn = (makers: RulesMakers, skirmish: Skirmish): StyleShares => sharesOf(playersOf(makers), skirmish);

export const skirmishContest = (makers: RulesMakers): Contest<Skirmish> => contestBetween(playersOf(makers));
