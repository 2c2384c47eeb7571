import { cached } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { exactOdds } from "../../../engine/exact.js";
import { blank, convolve, type Odds, topOf } from "../../../engine/odds.js";
import { type Fire, fireWounds } from "../fire/fire.js";
import type { Wound } from "../fire/wounds.js";
import type { Random } from "./random.js";

/** The damage that some salvos may do to one target, in the forms that doctrine and pilots ask for. */
export class DamageOdds {
  readonly mean: number;
  /** By damage. */
  readonly chances: readonly number[];
  /** The mean of min(damage, boxes), by boxes. */
  private readonly useful: Float64Array;
  private readonly sums = new Map<DamageOdds, DamageOdds>();

  /** `odds` must start at 0 damage. */
  constructor(private readonly odds: Odds) {
    this.chances = odds.weights;
    this.useful = new Float64Array(topOf(odds) + 1);
    let atLeast = 0;
    for (let boxes = topOf(odds); boxes > 0; boxes--) {
      atLeast += odds.weights[boxes - odds.low] ?? 0;
      this.useful[boxes] = atLeast;
    }
    for (let boxes = 1; boxes < this.useful.length; boxes++) this.useful[boxes] += this.useful[boxes - 1];
    this.mean = this.useful[this.useful.length - 1];
  }

  against(boxes: number): number {
    return this.useful[Math.min(boxes, this.useful.length - 1)];
  }

  plus(other: DamageOdds): DamageOdds {
    return this.sums.get(other) ?? this.addUp(other);
  }

  private addUp(other: DamageOdds): DamageOdds {
    const sum = new DamageOdds(convolve(this.odds, other.odds));
    this.sums.set(other, sum);
    return sum;
  }
}

export const damageIn = (outcome: number): number => outcome & 0x7fff;

/** One salvo's exact outcomes, drawn in constant time by Walker's alias method, each to within about 2^-32. */
export class DamageTable {
  readonly odds: DamageOdds;
  readonly harmless: boolean;
  private readonly bits: number;
  /** For each column: its threshold, then the outcome below it and the outcome above it. */
  private readonly columns: Int32Array;

  constructor(
    private readonly wounds: readonly Wound[],
    chances: readonly number[],
  ) {
    const most = wounds.reduce((high, wound) => Math.max(high, wound.damage), 0);
    const odds = blank(0, most);
    for (const [index, wound] of wounds.entries()) odds.weights[wound.damage] += chances[index];
    this.odds = new DamageOdds(odds);
    this.harmless = this.odds.mean === 0;

    this.bits = Math.max(2, 32 - Math.clz32(wounds.length - 1));
    const size = 1 << this.bits;
    const likeliest = chances.indexOf(chances.reduce((a, b) => Math.max(a, b)));
    const outcome = (column: number): number => {
      const index = chances[column] > 0 ? column : likeliest;
      return (index << 15) | wounds[index].damage;
    };
    const shares = Array.from({ length: size }, (_, column) => (chances[column] ?? 0) * size);
    this.columns = Int32Array.from({ length: size * 3 }, (_, at) => (at % 3 ? outcome(Math.floor(at / 3)) : 0));
    const small = [...shares.keys()].filter((column) => shares[column] < 1);
    const large = [...shares.keys()].filter((column) => shares[column] >= 1);
    while (small.length && large.length) {
      const [short, tall] = [small.pop() as number, large.pop() as number];
      this.columns[short * 3] = Math.round(shares[short] * 2 ** (32 - this.bits));
      this.columns[short * 3 + 2] = outcome(tall);
      shares[tall] -= 1 - shares[short];
      (shares[tall] < 1 ? small : large).push(tall);
    }
  }

  /** An outcome: the wound's index, and in the low 15 bits its damage, which is all that most shots need. */
  draw(random: Random): number {
    const word = random.next();
    const at = (word & ((1 << this.bits) - 1)) * 3;
    const above = (this.columns[at] - 1 - (word >>> this.bits)) >>> 31;
    return this.columns[at + 1 + above];
  }

  woundOf(outcome: number): Wound {
    return this.wounds[outcome >> 15];
  }
}

const MOST_TABLES = 20_000;
const tables = new Map<string, DamageTable>();

function tabulate(fire: Fire): DamageTable {
  const { roll, outcomes } = fireWounds(fire);
  const odds = exactOdds(roll);
  return new DamageTable(outcomes.slice(odds.low, topOf(odds) + 1), odds.weights);
}

/** Battles draw from the same exact odds that `anorak salvo` prints, so no rule is written twice. */
export function damageTable(fire: Fire): DamageTable {
  if (tables.size > MOST_TABLES) tables.clear();
  return cached(tables, plainText(fire), () => tabulate(fire));
}
