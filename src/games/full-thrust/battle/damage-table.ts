import { cached } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { aliasesOf } from "../../../engine/alias.js";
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
    const { shares, others } = aliasesOf(chances, size);
    const outcome = (index: number): number => (index << 15) | wounds[index].damage;
    this.columns = new Int32Array(size * 3);
    for (const [column, share] of shares.entries()) {
      const threshold = Math.round(share * 2 ** (32 - this.bits));
      this.columns.set([threshold, outcome(share > 0 ? column : others[column]), outcome(others[column])], column * 3);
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
