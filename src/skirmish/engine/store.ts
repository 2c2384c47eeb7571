// Keeps a game's throws from one skirmish to the next, in bounded memory. No result depends on what is kept.
import { plainText } from "../../core/plain.js";
import type { Rules, RulesData, RulesMakers } from "./rules.js";
import { Throws, TooManyThrows } from "./throws.js";

/** Past the first, all is forgotten between trials. Only one trial that needs as much again by itself meets the second. */
const BYTES = { kept: 60e6, most: 150e6 };

/**
 * A game is refused when it needs so many new throws in fewer than so many trials, or fills so many bytes only to forget them,
 * since a run would take an hour.
 */
const PACE = { throws: 30_000, bytes: 3 * BYTES.kept, trials: 3000 };

export class ThrowStore {
  private throws: Throws;
  private trials = 0;
  /** The effort that had been spent on `throws` when those trials began. */
  private effortBefore = 0;
  /** The bytes that have been forgotten since then. */
  private forgotten = 0;

  constructor(
    readonly rules: Rules,
    private readonly farthest: number,
  ) {
    this.throws = this.fresh();
  }

  /** For one more trial. States from other throws than these must not be used with them. */
  forTrial(): Throws {
    if (++this.trials > PACE.trials) [this.trials, this.forgotten, this.effortBefore] = [0, 0, this.throws.effort];
    if (this.throws.states.bytes > BYTES.kept) {
      this.forgotten += BYTES.kept;
      if (this.forgotten >= PACE.bytes) this.refuse();
      this.effortBefore -= this.throws.effort;
      this.throws = this.fresh();
    }
    return this.throws;
  }

  private refuse(): never {
    [this.throws, this.trials, this.forgotten, this.effortBefore] = [this.fresh(), 0, 0, 0];
    throw new TooManyThrows();
  }

  private fresh(): Throws {
    const throws: Throws = new Throws(this.rules, this.farthest, () => {
      if (throws.states.bytes > BYTES.most || throws.effort - this.effortBefore > PACE.throws) this.refuse();
    });
    return throws;
  }
}

/** A price list fights thousands of pairings under one set of rules, so the last set's store is kept. */
let last: { key: string; store: ThrowStore } | undefined;

export const rulesOf = (makers: RulesMakers, data: RulesData): Rules => makers[data.maker](data as never);

export function storeFor(makers: RulesMakers, data: RulesData, farthest: number): ThrowStore {
  const key = `${farthest} ${plainText(data)}`;
  if (last?.key !== key) last = { key, store: new ThrowStore(rulesOf(makers, data), farthest) };
  return last.store;
}
