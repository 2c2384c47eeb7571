import { Forbidden, InputError } from "../../../../core/errors.js";
import { cached, distinct, groupBy, repeated } from "../../../../core/lists.js";
import { listed } from "../../../../core/words.js";
import { FormulaError } from "../../../../dice/formula/fault.js";
import type { Die } from "../../../../dice/roll/die.js";
import type { Fire } from "../../rules/fire/fire.js";
import { batteryAt, fireRuleOf } from "../../rules/fire/fire.js";
import type { Battery } from "../../rules/fire/rule.js";
import { TOO_PENETRATING } from "../../rules/fire/wounds.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import type { Gun } from "../../rules/ships/weapons.js";
import { type Mount, showMounts } from "../../rules/ships/weapons.js";
import type { Battle, Combatant, ShipDice } from "../setup/battle.js";
import { keep } from "./cache-size.js";
import {
  type DamageTable,
  damageTable,
  summedTable,
  throwTables,
  twoPartTable,
  type WeaponDice,
} from "./damage-table.js";
import { defencesWith, screensIn, targetOf } from "./defence.js";

/** Batteries under their fire controls, ready to fire at any target. */
export class Shot {
  private readonly tables: (DamageTable | null)[];
  private byWeapon: (readonly WeaponDice[] | null)[] | null = null;
  private joins: Map<Shot, Shot> | null = null;

  constructor(
    private readonly shotCache: ShotCache,
    readonly batteries: readonly Battery[],
    readonly firecons: number,
    /** What an ability adds to one die against a fighter. Against a ship it is the opposite. */
    readonly modifier: number,
  ) {
    this.tables = repeated(shotCache.defences, null);
    keep(8 * shotCache.defences);
  }

  at(defence: number): DamageTable {
    return this.tables[defence] ?? this.tabulate(defence);
  }

  /** Its weapons one by one, in the order in which they meet armour. */
  weaponDice(defence: number): readonly WeaponDice[] {
    this.byWeapon ??= repeated(this.tables.length, null);
    this.byWeapon[defence] ??= this.shotCache.weaponDiceOf(this, defence);
    return this.byWeapon[defence];
  }

  /** Both as one shot. */
  joined(other: Shot): Shot {
    this.joins ??= new Map();
    let both = this.joins.get(other);
    if (!both) {
      both = this.shotCache.groupOf([...this.batteries, ...other.batteries]).shot(1, 0);
      this.joins.set(other, both);
    }
    return both;
  }

  get defences(): number {
    return this.tables.length;
  }

  /** Those that can run out. */
  limitedWeapons(): Gun[] {
    return this.shotCache.mountsOf(this).flatMap(({ weapon }) => (weapon.shots ? weapon : []));
  }

  private tabulate(defence: number): DamageTable {
    const table = this.shotCache.tableFor(this, defence);
    this.tables[defence] = table;
    return table;
  }
}

/** The batteries allotted to one salvo. Groups form a tree, so dealing again finds the same group and makes nothing. */
export class BatteryGroup {
  private readonly bigger = new Map<Battery, BatteryGroup>();
  private readonly shots = new Map<number, Shot>();

  constructor(
    private readonly shotCache: ShotCache,
    readonly batteries: readonly Battery[],
    readonly dice: number,
  ) {
    keep(500 + 8 * batteries.length);
  }

  with(battery: Battery): BatteryGroup {
    let group = this.bigger.get(battery);
    if (!group) {
      group = new BatteryGroup(this.shotCache, [...this.batteries, battery], this.dice + battery.dice.length);
      this.bigger.set(battery, group);
    }
    return group;
  }

  shot(firecons: number, modifier: number): Shot {
    const key = firecons * 3 + modifier;
    let shot = this.shots.get(key);
    if (!shot) {
      shot = new Shot(this.shotCache, this.batteries, firecons, modifier);
      this.shots.set(key, shot);
    }
    return shot;
  }
}

/** A battle needs the exact odds of every salvo, so no method can help, and only a smaller salvo will. */
export function cannotFire(
  fired: readonly Mount<Gun>[],
  ships: readonly Combatant[],
  rules: FullThrustRules,
  error: unknown,
): unknown {
  if (!(error instanceof InputError)) return error;
  const carries = (ship: Combatant): boolean =>
    fired.every(({ weapon }) => ship.mounts.some((mount) => mount.weapon.name === weapon.name));
  const who = listed(distinct(ships.filter(carries).map(({ name }) => name)), "or");
  const fault = `${who || "a ship"} cannot fire ${showMounts(fired)} in a battle: ${error.message}`;
  if (error instanceof Forbidden) return new Forbidden(fault);
  if (error instanceof FormulaError || error.message === TOO_PENETRATING) return new InputError(fault);
  const weapons = listed(fired.map(({ weapon }) => weapon.name));
  const formulas = (["salvo", "total"] as const).filter((key) => rules[key]);
  const remedy = formulas.length
    ? `Simplify the ${listed(formulas, "or")} formula of ${(rules.salvo ?? rules.total)?.name}, or give the ship fewer dice`
    : `Give ${weapons} a small fixed damage, or fewer and smaller damage dice`;
  return new InputError(`${fault.replace(/\.$/, "")}. ${remedy}.`);
}

/** All that decides what a ship's weapons do, apart from the ship. */
export interface FiringConditions extends Pick<Battle, "rules" | "pdaf" | "torpedo">, Pick<ShipDice, "crew" | "beam"> {
  /** The far edge of each of the battle's range bands. */
  readonly edges: readonly number[];
  readonly concentrates: boolean;
  readonly enemyEcms: readonly (Die | null)[];
  /** Of the enemy's biggest fighter. */
  readonly fighterBoxes: number;
}

/** The weapons of ships that fire under the same conditions. Everything is made on first use and then kept. */
export class ShotCache {
  readonly empty: BatteryGroup;
  /** For each band, one PDAF's shot. */
  readonly pdaf: readonly (Shot | null)[];
  /** How many defences the enemy can have. */
  readonly defences: number;
  /** Those of the battle in hand, for a message to name. */
  ships: readonly Combatant[] = [];
  private readonly batteries = new Map<Gun, (Battery | undefined)[]>();
  private readonly weapons = new Map<Battery, Gun>();
  private readonly weaponDice = new Map<Battery, WeaponDice[]>();

  constructor(readonly conditions: FiringConditions) {
    this.defences = defencesWith(conditions.enemyEcms);
    this.empty = new BatteryGroup(this, [], 0);
    this.pdaf = Array.from({ length: conditions.edges.length + 1 }, (_, band) => {
      const battery = this.battery(conditions.pdaf, band);
      return battery ? this.empty.with(battery).shot(1, 0) : null;
    });
  }

  battery(weapon: Gun, band: number): Battery | undefined {
    const byBand = cached(this.batteries, weapon, () => {
      // One battery for each of the weapon's own bands, so that equal volleys are made of the same objects.
      const own = weapon.bands.map((edge) => batteryAt(weapon, edge, this.conditions.beam, this.conditions.rules));
      for (const battery of own) if (battery) this.weapons.set(battery, weapon);
      return this.conditions.edges.map((range) => own[weapon.bands.findIndex((edge) => range <= edge)]);
    });
    return byBand[band];
  }

  /** The weapons in a shot. */
  mountsOf({ batteries }: Shot): Mount<Gun>[] {
    const byWeapon = groupBy(batteries, (battery) => this.weapons.get(battery) as Gun);
    return [...byWeapon].map(([weapon, same]) => ({ weapon, count: same.length, arcs: "" }));
  }

  tableFor(shot: Shot, defence: number): DamageTable {
    const weaponDice = fireRuleOf(this.conditions.rules).dieByDie && shot.weaponDice(defence);
    return this.naming(shot, () => (weaponDice ? summedTable(weaponDice) : damageTable(this.fire(shot, defence))));
  }

  /** Under a salvo or total formula the dice may depend on one another, so the whole salvo is one strike. */
  weaponDiceOf(shot: Shot, defence: number): WeaponDice[] {
    const { dieByDie } = fireRuleOf(this.conditions.rules);
    keep(8 * (this.defences + shot.batteries.length));
    if (!dieByDie)
      return [{ table: this.naming(shot, () => twoPartTable(this.fire(shot, defence))), dice: 1, pierces: false }];

    const turnOf = (battery: Battery): number => this.weapons.get(battery)?.turn ?? 0;
    return shot.batteries.toSorted((a, b) => turnOf(a) - turnOf(b)).map((battery) => this.diceOf(battery, defence));
  }

  /** Under a rule whose dice share nothing. Such a rule knows a target only by its screens. */
  diceOf(battery: Battery, defence: number): WeaponDice {
    const byScreens = cached(this.weaponDice, battery, (): WeaponDice[] => []);
    byScreens[screensIn(defence)] ??= this.tabulateDice(battery, defence);
    return byScreens[screensIn(defence)];
  }

  private tabulateDice(battery: Battery, defence: number): WeaponDice {
    const shot = this.empty.with(battery).shot(1, 0);
    const fire = this.fire(shot, defence);
    const dice = fireRuleOf(fire).dieByDie?.(fire.salvos[0]) ?? [];
    const die = { ...fire, salvos: dice.slice(0, 1) };
    const [table, throws] = this.naming(shot, () => [twoPartTable(die), throwTables(die)] as const);
    return { table, dice: dice.length, pierces: battery.effect === "piercing", throws };
  }

  private naming<T>(shot: Shot, tabulate: () => T): T {
    try {
      return tabulate();
    } catch (error) {
      throw cannotFire(this.mountsOf(shot), this.ships, this.conditions.rules, error);
    }
  }

  groupOf(batteries: readonly Battery[]): BatteryGroup {
    return batteries.reduce((group, battery) => group.with(battery), this.empty);
  }

  fire(shot: Shot, defence: number): Fire {
    const { rules, crew, enemyEcms, fighterBoxes: boxes } = this.conditions;
    const target = targetOf(defence, enemyEcms);
    const salvos = [fireRuleOf(rules).aim(shot, crew, target, rules)];
    const { fire } = rules;
    if (target.hull !== "fighter") return { fire, salvos, modifier: 0 - shot.modifier };
    return { fire, salvos, modifier: shot.modifier, fighter: { boxes, lostOn: rules.fighterCheck.lostOn } };
  }
}
