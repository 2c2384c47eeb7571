import { cached, repeated } from "../../../core/lists.js";
import type { Fire } from "../fire/fire.js";
import { batteryAt, fireRuleOf } from "../fire/fire.js";
import type { Battery } from "../fire/rule.js";
import type { Gun } from "../ships/weapons.js";
import { type DamageTable, damageTable } from "./damage-table.js";
import { DEFENCES, targetOf } from "./defence.js";
import type { Bands } from "./geometry.js";
import type { Battle, Side } from "./setup.js";

/** Batteries under their fire controls, ready to fire at any target. */
export class Shot {
  private readonly tables = repeated<DamageTable | null>(DEFENCES, null);

  constructor(
    private readonly armoury: Armoury,
    readonly batteries: readonly Battery[],
    readonly firecons: number,
    /** What an ability adds to one die against a fighter. Against a ship it is the opposite. */
    readonly nudge: number,
  ) {}

  at(defence: number): DamageTable {
    return this.tables[defence] ?? this.tabulate(defence);
  }

  private tabulate(defence: number): DamageTable {
    const table = damageTable(this.armoury.fire(this, defence));
    this.tables[defence] = table;
    return table;
  }
}

/** The batteries allotted to one salvo. Allotments form a tree, so dealing again finds the same allotment and makes nothing. */
export class Allotment {
  private readonly bigger = new Map<Battery, Allotment>();
  private readonly shots = new Map<number, Shot>();

  constructor(
    private readonly armoury: Armoury,
    readonly batteries: readonly Battery[],
    readonly dice: number,
  ) {
    armoury.made++;
  }

  with(battery: Battery): Allotment {
    let allotment = this.bigger.get(battery);
    if (!allotment) {
      allotment = new Allotment(this.armoury, [...this.batteries, battery], this.dice + battery.dice.length);
      this.bigger.set(battery, allotment);
    }
    return allotment;
  }

  shot(firecons: number, nudge: number): Shot {
    const key = firecons * 3 + nudge;
    let shot = this.shots.get(key);
    if (!shot) {
      shot = new Shot(this.armoury, this.batteries, firecons, nudge);
      this.shots.set(key, shot);
    }
    return shot;
  }
}

/** One side's weapons, resolved against the other side. Everything is made on first use and then kept. */
export class Armoury {
  /** How many things have been made and kept, so that the keeping can be bounded. */
  made = 0;
  readonly empty: Allotment;
  readonly side: Side;
  /** For each band, one PDAF's shot. */
  readonly pdaf: readonly (Shot | null)[];
  private readonly enemy: Side;
  private readonly batteries = new Map<Gun, (Battery | undefined)[]>();
  private readonly weapons = new Map<Battery, Gun>();

  constructor(
    readonly battle: Battle,
    side: number,
    readonly bands: Bands,
  ) {
    [this.side, this.enemy] = [battle.sides[side], battle.sides[1 - side]];
    this.empty = new Allotment(this, [], 0);
    this.pdaf = Array.from({ length: bands.beyond + 1 }, (_, band) => {
      const battery = this.battery(battle.pdaf, band);
      return battery ? this.empty.with(battery).shot(1, 0) : null;
    });
  }

  battery(weapon: Gun, band: number): Battery | undefined {
    const byBand = cached(this.batteries, weapon, () => {
      // One battery for each of the weapon's own bands, so that equal volleys are made of the same objects.
      const own = weapon.bands.map((edge) => batteryAt(weapon, edge, this.side.beam, this.battle.rules));
      for (const battery of own) if (battery) this.weapons.set(battery, weapon);
      return this.bands.edges.map((range) => own[weapon.bands.findIndex((edge) => range <= edge)]);
    });
    return byBand[band];
  }

  pdafMean(band: number, defence: number): number {
    return this.pdaf[band]?.at(defence).odds.mean ?? 0;
  }

  weaponOf(battery: Battery): Gun {
    return this.weapons.get(battery) as Gun;
  }

  allotmentOf(batteries: readonly Battery[]): Allotment {
    return batteries.reduce((allotment, battery) => allotment.with(battery), this.empty);
  }

  fire(shot: Shot, defence: number): Fire {
    const { rules } = this.battle;
    const target = targetOf(defence, this.enemy.ecm);
    const salvos = [fireRuleOf(rules).aim(shot, this.side.crew, target, rules)];
    const { fire } = rules;
    if (target.hull !== "fighter") return { fire, salvos, nudge: 0 - shot.nudge };
    const boxes = Math.max(...this.enemy.ships.map((ship) => (ship.hull === "fighter" ? ship.boxes : 0)));
    return { fire, salvos, nudge: shot.nudge, fighter: { boxes, lostOn: rules.fighterCheck.lostOn } };
  }
}
