// The numbers of the pilots who weigh their moves. `npm run bench -- pilots` judges them. They were found by random
// searches for wins in its pairings. scripts/bench/tune-pilots.js is one such search, and will not give these same numbers.

/** What a pilot who weighs its moves cares for. A pull is in its own salvos, for each 24" where it goes by distance. */
export interface Weights {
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
  /** How far into its chosen range band it likes to be: 0 at the near edge, and 1 at the far one. */
  readonly depth: number;
  /** The pull towards a low speed, and towards the enemy's velocity. */
  readonly slow: number;
  readonly matched: number;
}

/** Each weight, for each of the weighing styles in their order. */
export type WeightTable = { readonly [Name in keyof Weights]: readonly number[] };

// biome-ignore format: a table
export const CINEMATIC_WEIGHTS: WeightTable = {
  //                   usual  standoff     close      wait      wary     stern      tail hang-back      dash
  caution:        [     0.97,      5.2,      0.4,      0.7,      2.5,      1.4,       15,     0.59,      1.3],
  drift:          [     0.24,     0.26,     0.29,     0.13,     0.22,    0.078,      0.2,     0.21,     0.16],
  later:          [     0.66,      1.1,     0.64,     0.61,     0.42,    0.092,    0.001,    0.028,    0.062],
  turning:        [     0.19,     0.15,      0.2,    0.033,     0.18,    0.058,     0.31,     0.25,     0.34],
  wary:           [        0,      0.7,        0,   0.0059,        0,    0.012,     0.21,     0.12,     0.11],
  waryLater:      [        0,      1.2,        0,    0.039,        0,    0.093,    0.011,   0.0057,   0.0081],
  closeIn:        [     0.46,     0.31,     0.68,    0.068,     0.43,     0.33,   0.0065,    0.027,    0.068],
  backOff:        [    0.034,     0.77,    0.054,  0.00053,    0.034,     0.13,      1.3,    0.026,     0.55],
  backOffSlower:  [    0.043,    0.034,    0.055,    0.038,    0.035,    0.032,    0.086,    0.027,    0.063],
  soon:           [      1.3,       17,      1.3,     0.61,      1.1,      4.5,     0.55,     0.21,     0.57],
  afterwards:     [      1.1,     0.33,      1.4,     0.18,      2.1,      4.6,     0.17,      3.4,     0.45],
  stern:          [     0.17,    0.066,     0.16,  7.7e-05,     0.26,      1.5,      1.9,        1,      1.5],
  nose:           [     0.31,     0.33,     0.28,      1.2,     0.31,    0.024,    0.031,     0.31,    0.013],
  together:       [      0.1,     0.08,      0.1,    0.074,      0.1,     0.22,     0.49,    0.072,     0.59],
  depth:          [      0.5,      0.5,      0.5,      0.5,      0.5,      0.5,    0.097,      0.5,    0.066],
  slow:           [     0.46,   0.0059,     0.37,     0.95,     0.84,     0.25,     0.11,   0.0051,     0.14],
  matched:        [    0.088,    0.069,     0.13,   0.0035,    0.071,     0.12,    0.005,      1.8,    0.021],
};

// biome-ignore format: a table
export const VECTOR_WEIGHTS: WeightTable = {
  //                   usual  standoff     close      wait      wary     stern      tail hang-back      dash
  caution:        [      1.3,      2.9,     0.34,      1.8,      2.5,      1.1,      1.1,     0.63,      1.3],
  drift:          [     0.11,     0.11,     0.16,    0.051,    0.099,    0.092,    0.092,    0.041,     0.16],
  later:          [     0.12,     0.12,    0.028,    0.025,     0.15,    0.096,    0.096,     0.21,    0.062],
  turning:        [     0.79,      0.8,      0.9,     0.89,     0.84,     0.77,     0.77,     0.59,     0.34],
  wary:           [        0,        0,     0.11,    0.016,        0,        0,        0,    0.025,     0.11],
  waryLater:      [        0,        0,   0.0054,   0.0048,        0,        0,        0,   0.0027,   0.0081],
  closeIn:        [      0.2,     0.17,     0.16,     0.17,     0.15,     0.12,     0.12,     0.13,    0.068],
  backOff:        [      1.4,     0.61,     0.53,     0.57,      2.5,     0.89,     0.89,      1.8,     0.55],
  backOffSlower:  [     0.32,     0.32,     0.42,     0.14,     0.43,     0.43,     0.43,      1.3,    0.063],
  soon:           [      1.3,      1.3,      1.1,      1.6,      1.5,      1.5,      1.5,      4.1,     0.57],
  afterwards:     [      2.1,      2.3,      5.9,      6.4,      1.2,      2.4,      2.4,      2.6,     0.45],
  stern:          [     0.13,    0.047,    0.075,    0.066,     0.11,      0.5,      1.5,      1.1,      1.5],
  nose:           [      0.1,    0.089,     0.11,    0.067,     0.11,    0.066,    0.066,     0.62,    0.013],
  together:       [     0.36,     0.37,     0.21,     0.14,     0.36,     0.36,     0.36,      2.5,     0.59],
  depth:          [      0.5,      0.5,      0.5,      0.5,      0.5,      0.5,      0.5,      0.5,    0.066],
  slow:           [    0.017,    0.018,    0.029,     0.32,    0.018,   0.0039,   0.0039,   0.0064,     0.14],
  matched:        [      0.2,     0.22,     0.33,      0.1,     0.15,     0.23,      0.6,     0.56,    0.021],
};
