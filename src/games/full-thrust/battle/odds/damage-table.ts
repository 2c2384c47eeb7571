import { withinLimit } from "../../../../core/limits.js";
import { cached, repeated } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { exactOdds } from "../../../../dice/exact/exact.js";
import { blank, convolve, type Odds, oddsFrom, topOf } from "../../../../dice/odds/odds.js";
import { aliasesOf } from "../../../../dice/simulate/alias.js";
import { type Fire, fireMeasures, fireRuleOf, fireWounds } from "../../rules/fire/fire.js";
import type { Hits, Throws } from "../../rules/fire/rule.js";
import {
  highestLikely,
  NO_CHECKS,
  throwChances,
  type Wound,
  type WoundChance,
  woundChances,
} from "../../rules/fire/wounds.js";
import { DAMAGE_BITS } from "../terms.js";
import { keep } from "./cache-size.js";
import { DamageOdds } from "./damage-odds.js";

/** How many different random words there are. */
const WORDS = 2 ** 32;

/** One salvo's exact outcomes, laid out for Walker's alias method, which draws each to within about 2^-32. */
export class DamageTable {
  readonly odds: DamageOdds;
  /** Sums are added up in the order of their keys, which every worker agrees on. An id is only a short stand-in. */
  key = "";
  id = 0;
  /** One less than a power of two, so it picks a column from the low bits of a random word. */
  readonly lastColumn: number;
  private readonly chances: readonly number[];

  constructor(
    readonly wounds: readonly Wound[],
    chances: readonly number[],
  ) {
    const most = wounds.reduce((high, wound) => Math.max(high, wound.damage), 0);
    const odds = blank(0, most);
    for (const [index, wound] of wounds.entries()) odds.weights[wound.damage] += chances[index];
    this.odds = new DamageOdds(odds);

    this.chances = chances;
    this.lastColumn = (1 << Math.max(2, 32 - Math.clz32(wounds.length - 1))) - 1;
  }

  /** A random word below a column's threshold gives one outcome, and any other word another. */
  columns(): { threshold: number; below: number; above: number }[] {
    const { wounds, chances } = this;
    const size = this.lastColumn + 1;
    const { shares, others } = aliasesOf(chances, size);
    const outcome = (index: number): number => (index << DAMAGE_BITS) | wounds[index].damage;
    return Array.from(shares, (share, column) => {
      const threshold = Math.round((share * WORDS) / size) * size;
      const below = outcome(share > 0 ? column : others[column]);
      return { threshold, below, above: threshold < WORDS ? outcome(others[column]) : below };
    });
  }
}

const tables = new Map<string, DamageTable>();

let made = 0;

function kept(key: string, make: () => DamageTable): DamageTable {
  return cached(tables, key, () => {
    const table = make();
    table.key = key;
    table.id = ++made;
    keep(key.length + 8 * table.odds.bytes);
    return table;
  });
}

function tabulate(fire: Fire): DamageTable {
  const { roll, outcomes } = fireWounds(fire);
  const odds = exactOdds(roll);
  return new DamageTable(outcomes.slice(odds.low, topOf(odds) + 1), odds.weights);
}

/** Battles draw from the same exact odds that `anorak salvo` prints, so no rule is written twice. */
export const damageTable = (fire: Fire): DamageTable => kept(unnamedText(fire), () => tabulate(fire));

const tableOf = (wounds: readonly WoundChance[]): DamageTable =>
  new DamageTable(
    wounds,
    wounds.map(({ chance }) => chance),
  );

/** The same with the part that penetrates, for a target that has armour. */
export const twoPartTable = (fire: Fire): DamageTable =>
  kept(`two parts ${unnamedText(fire)}`, () => tableOf(woundChances(fireMeasures(fire))));

/** For any other roll, under a key that tells it from all the rest. */
export const rollTable = (key: string, hits: () => Hits): DamageTable => kept(key, () => tableOf(woundChances(hits())));

/** The throws of one die that can roll again, for a target that has layers of armour. */
export function throwTables(fire: Fire): Throws<DamageTable> | undefined {
  const throws = fireRuleOf(fire).throwByThrow?.(fire.salvos[0]);
  if (!throws) return undefined;
  const table = (which: "first" | "reroll"): DamageTable =>
    kept(`${which} ${unnamedText(fire)}`, () => tableOf(throwChances(throws[which])));
  return { ...throws, first: table("first"), reroll: table("reroll") };
}

/** One weapon's fire at armour, as so many draws from a table with both parts of the damage. */
export interface WeaponDice {
  readonly table: DamageTable;
  readonly dice: number;
  readonly pierces: boolean;
  readonly throws?: Throws<DamageTable>;
}

function withoutTail(odds: Odds): Odds {
  const top = highestLikely(odds);
  const short = oddsFrom(0, odds.weights.slice(0, top + 1));
  for (let damage = top + 1; damage <= topOf(odds); damage++) short.weights[top] += odds.weights[damage];
  return short;
}

/** The whole damage of weapons that share no dice. Many salvos come to the same dice, and so share one table. */
export function summedTable(weaponDice: readonly WeaponDice[]): DamageTable {
  const dice = weaponDice.flatMap(({ table, dice }) => repeated(dice, table)).sort((a, b) => (a.key < b.key ? -1 : 1));
  return kept(`sum ${dice.map(({ id }) => id)}`, () => {
    const add = (sum: Odds, die: DamageTable): Odds => {
      withinLimit("value", topOf(sum) + die.odds.chances.length - 1);
      return withoutTail(convolve(sum, oddsFrom(0, die.odds.chances)));
    };
    const { weights } = dice.reduce(add, oddsFrom(0, [1]));
    return new DamageTable(
      weights.map((_, damage) => ({ damage, penetrating: 0, checks: NO_CHECKS, pilotLost: false })),
      weights,
    );
  });
}

export const forgetTables = (): void => tables.clear();
