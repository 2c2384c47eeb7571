// The ways in which a side can fly.
import type { Orders } from "../../rules/movement/movement.js";
import { BEST_RANGE, DRIFT, EVADE, JOUST, LONGEST_RANGE, PURSUE, WEIGH } from "../terms.js";

/** What a pilot who weighs its moves cares for. A pull is in its own salvos, for each 24" where it goes by distance. */
export interface Weights {
  /** The range that it makes for. */
  readonly range: number;
  /** What damage taken counts against damage dealt, each as a share of its side's boxes. */
  readonly caution: number;
  /** How likely it thinks it is that the enemy gives no orders, and not its obvious ones. */
  readonly drift: number;
  /** What the exchange in the turn after next counts against the next one. */
  readonly later: number;
  /** The share of its sharpest turn that each unit is then supposed to make towards the other. */
  readonly turning: number;
  /** How much nearer than foreseen it fears that an enemy will be in each of the two turns, as a share of its longest move. */
  readonly wary: number;
  readonly waryLater: number;
  /** The pull towards its range in that turn: from outside, and from inside for the faster side and for the slower. */
  readonly closeIn: number;
  readonly backOff: number;
  readonly backOffSlower: number;
  /** The same pull a turn sooner and a turn later, as shares of that. */
  readonly soon: number;
  readonly afterwards: number;
  /** The pull towards being astern of the enemy, having it ahead, and being near its own side. */
  readonly stern: number;
  readonly nose: number;
  readonly together: number;
  /** The pull towards a low speed, and towards the enemy's velocity. */
  readonly slow: number;
  readonly matched: number;
}

export interface Style extends Weights {
  readonly name: string;
  /** How a side flew, to follow its name. */
  readonly says: string;
  readonly pilot: number;
  /** Whether it uses free rotation while it is moving. */
  readonly spins: boolean;
}

const CINEMATIC: Weights = {
  range: BEST_RANGE,
  caution: 1,
  drift: 0.4,
  later: 0.4,
  turning: 0.5,
  wary: 0,
  waryLater: 0,
  closeIn: 0.3,
  backOff: 0.3,
  backOffSlower: 0.1,
  soon: 1,
  afterwards: 0.3,
  stern: 0.1,
  nose: 0.1,
  together: 0.2,
  slow: 0.05,
  matched: 0.05,
};

const VECTOR: Weights = { ...CINEMATIC, slow: 0 };

/** The style that a tournament starts from. Price lists and design searches fly it, as they fight too many pairings for one. */
export const USUAL = "usual";

function stylesFrom(usual: Weights): Style[] {
  const weighing = (name: string, says: string, changes: Partial<Weights> = {}): Style => ({
    ...usual,
    ...changes,
    name,
    says,
    pilot: WEIGH,
    spins: true,
  });
  const simple = (name: string, says: string, pilot: number, spins = true): Style => ({
    ...usual,
    name,
    says,
    pilot,
    spins,
  });
  return [
    weighing(USUAL, "made for its best range"),
    weighing("standoff", "held the longest range at which it could hurt", {
      range: LONGEST_RANGE,
      caution: 2 * usual.caution,
    }),
    simple("pursue", "took the best exchange of fire turn by turn", PURSUE),
    simple("chase", "took the best exchange of fire turn by turn, and never spun round while coasting", PURSUE, false),
    simple("joust", "charged straight at the enemy", JOUST),
    simple("evade", "ran away", EVADE),
    simple("drift", "gave no orders", DRIFT),
  ];
}

const STYLES = { cinematic: stylesFrom(CINEMATIC), vector: stylesFrom(VECTOR) };

/** The usual style comes first. Each movement has the same names, in the same order. */
export const stylesFor = (orders: Orders | undefined): readonly Style[] =>
  orders?.facesCourse ? STYLES.cinematic : STYLES.vector;
