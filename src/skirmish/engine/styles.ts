/** A way for a side to move. */
export interface Style {
  readonly name: string;
  readonly says: string;
  /**
   * How much a unit minds the enemy's fire beside its own, when it picks a range: a place in CAUTIONS. Without one it
   * picks none, and stands or goes straight in.
   */
  readonly caution: number | undefined;
  readonly backsOff: boolean;
  /** How many turns of better fire a unit must look forward to, for it to spoil this turn's by moving. */
  readonly haste: number;
  /** Until they come under fire, all go at the pace of the slowest. */
  readonly keepsTogether: boolean;
  /** Under fire too. */
  readonly staysAbreast: boolean;
  /** The share of its move that a unit makes towards the enemy, unless it can strike at the end of it. */
  readonly pace: number;
  /** A unit comes forward only to strike at once. The side loses patience after a turn in which nobody moves or attacks. */
  readonly waits: boolean;
}

/** The last stands for the longest range at which it can do anything. */
export const CAUTIONS = [0, 0.8, 1.5, Number.POSITIVE_INFINITY];

const [CLOSE, WEIGH, WARY, LONGEST] = CAUTIONS.keys();

const PLAIN = {
  caution: undefined,
  backsOff: false,
  haste: 0,
  keepsTogether: false,
  staysAbreast: false,
  pace: 1,
  waits: false,
};

const LISTED: readonly (Partial<Style> & Pick<Style, "name" | "says">)[] = [
  { name: "usual", says: "kept to the range that suited each unit", caution: WEIGH, backsOff: true, haste: 0.5 },
  { name: "advance", says: "went straight at the enemy" },
  { name: "hold", says: "stood still" },
  { name: "close", says: "closed to its best range and stood", caution: CLOSE, haste: 3 },
  { name: "steady", says: "closed without spoiling its aim", caution: CLOSE, haste: 0 },
  { name: "stand", says: "came just within reach and stood", caution: LONGEST, haste: 0 },
  { name: "standoff", says: "kept as far off as it could strike from", caution: LONGEST, backsOff: true, haste: 0 },
  { name: "wary", says: "kept out of the worst of the enemy's attacks", caution: WARY, backsOff: true, haste: 3 },
  { name: "line", says: "advanced in line, and stood", caution: CLOSE, haste: 0.5, keepsTogether: true },
  {
    name: "screen",
    says: "advanced in line, and then kept to the range that suited each unit",
    caution: WEIGH,
    backsOff: true,
    haste: 0.5,
    keepsTogether: true,
  },
  { name: "abreast", says: "closed at the pace of its slowest", caution: CLOSE, haste: 3, staysAbreast: true },
  {
    name: "slow",
    says: "came on at half speed until it could strike",
    caution: WEIGH,
    backsOff: true,
    haste: 0.5,
    pace: 0.5,
  },
  {
    name: "guard",
    says: "let the enemy come, and gave ground",
    caution: WEIGH,
    backsOff: true,
    haste: 0.5,
    waits: true,
  },
  { name: "ambush", says: "let the enemy come, and stood", caution: CLOSE, haste: 0.5, waits: true },
];

export const STYLES: readonly Style[] = LISTED.map((own) => ({ ...PLAIN, ...own }));

export const SAYINGS = STYLES.map(({ says }) => says);

/** `best` starts from the first. */
export const styleNamed = (tactics: string): number =>
  Math.max(
    0,
    STYLES.findIndex(({ name }) => name === tactics),
  );
