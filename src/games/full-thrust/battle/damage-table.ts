import { cached } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { exactOdds } from "../../../engine/exact.js";
import { blank, topOf } from "../../../engine/odds.js";
import { type Fire, fireWounds } from "../fire/fire.js";
import type { Wound } from "../fire/wounds.js";
import { DamageOdds } from "./damage-odds.js";
import { keep } from "./keeping.js";
import type { Random } from "./random.js";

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

const tables = new Map<string, DamageTable>();

function tabulate(fire: Fire): DamageTable {
  const { roll, outcomes } = fireWounds(fire);
  const odds = exactOdds(roll);
  return new DamageTable(outcomes.slice(odds.low, topOf(odds) + 1), odds.weights);
}

/** Battles draw from the same exact odds that `anorak salvo` prints, so no rule is written twice. */
export function damageTable(fire: Fire): DamageTable {
  const key = plainText(fire);
  return cached(tables, key, () => {
    const table = tabulate(fire);
    keep(key.length + 8 * table.odds.bytes);
    return table;
  });
}

export const forgetTables = (): void => tables.clear();
