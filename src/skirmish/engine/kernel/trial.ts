/** The settings of the skirmish in hand, what its rules read, and how far it has come. */
@unmanaged
class Trial {
  range: i32;
  depth: i32;
  turnLimit: i32;
  isAtOnce: bool;
  isAlternate: bool;
  isInGroups: bool;
  /** The side that starts each turn, or -1. */
  firstSide: i32;
  fewerStart: bool;
  isWatched: bool;

  hasUpkeep: bool;
  hasRecovery: bool;
  readsTurn: bool;
  readsPlaces: bool;
  /** For each rule, the bits of a side's `situation` that it reads. */
  attackReads: u64;
  upkeepReads: u64;
  recoveryReads: u64;

  turn: i32;
  /** Roughly, in looks at an enemy. */
  work: i64;
  /** The turn of the first loss, or 0. */
  firstKill: i32;
  /** Whether any unit has moved or attacked this turn, and whether any other throw could have changed one. */
  hasFought: bool;
  hasStirred: bool;
}

export const trial = changetype<Trial>(memory.data(offsetof<Trial>()));
