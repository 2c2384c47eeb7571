import { cached, repeated } from "../../../../core/lists.js";
import { editionOf } from "../../rules/editions/editions.js";
import type { Battery } from "../../rules/fire/rule.js";
import { deal, mostDiceFirst } from "../../rules/fire/salvo.js";
import { HULLS, mostScreensUnder } from "../../rules/ruleset.js";
import { modifierOf } from "../../rules/second-edition/fighters.js";
import type { Gun, Mount } from "../../rules/ships/weapons.js";
import type { Combatant } from "../setup/battle.js";
import { EXPOSURES } from "../terms.js";
import { keep } from "./cache-size.js";
import { defenceOf } from "./defence.js";
import type { BatteryGroup, Shot, ShotCache } from "./shots.js";
import { OtherSystems } from "./systems.js";

const UNSCREENED_CRUISER = defenceOf(HULLS.indexOf("cruiser"), 0, 0);

/** A weapon that misses a turn's fire and is then repaired has more shots left than its fellows, so each counts its own. */
const apartIfRepaired = (mount: Mount<Gun>): Mount<Gun>[] =>
  (mount.weapon.shots ?? 1) > 1 ? repeated(mount.count, { ...mount, count: 1 }) : [mount];

/** A class of ship under one set of conditions, and every state of its weapons that has come up so far. */
export class ShipClass {
  /** Its weapons, in groups of identical ones. */
  readonly groups: readonly Mount<Gun>[];
  /** The groups, in the order in which they are repaired. */
  readonly dearestFirst: readonly number[];
  /** For each damage row that has boxes: the boxes left once it is full, and the roll that loses a system. */
  readonly thresholds: readonly { readonly boxesLeft: number; readonly lostOn: number }[];
  /** A reach is `(band << arcBits) + arc`: all that decides which weapons bear on a target. */
  readonly arcBits: number;
  readonly reaches: number;
  readonly modifier: number;
  readonly intact: Guns;
  readonly systems: OtherSystems;
  private readonly states = new Map<string, Guns>();

  constructor(
    readonly ship: Combatant,
    /** Equal for ships that fight alike. */
    readonly text: string,
    ecmPlace: number,
    readonly shotCache: ShotCache,
  ) {
    keep(2000);
    // A shot is traced to its magazine by its weapon, so groups in different arcs must not share one that can run out.
    const { rules } = shotCache.conditions;
    const groups = ship.mounts
      .flatMap((it) => (editionOf(rules).repairs ? apartIfRepaired(it) : it))
      .map((it) => (it.weapon.shots ? { ...it, weapon: { ...it.weapon } } : it));
    if (ship.abilities.includes("torpedo")) {
      groups.push({ weapon: { ...shotCache.conditions.torpedo, shots: 1 }, arcs: "F", count: 1 });
    }
    this.groups = groups;
    const dearness = groups.map(({ weapon }) => weapon.dearness ?? 0);
    this.dearestFirst = [...groups.keys()].sort((a, b) => dearness[b] - dearness[a]);
    let boxesLeft = ship.boxes;
    this.thresholds = ship.rows.flatMap((boxes, row) => {
      boxesLeft -= boxes;
      return boxes ? { boxesLeft, lostOn: rules.thresholds[Math.min(row, rules.thresholds.length - 1)] } : [];
    });
    this.arcBits = Math.ceil(Math.log2(editionOf(rules).arcs.length));
    this.reaches = (shotCache.conditions.edges.length + 1) << this.arcBits;
    this.modifier = modifierOf(ship.abilities, true);
    this.intact = this.state([...groups.map((group) => group.count), ship.firecons]);
    this.systems = OtherSystems.intact(ship, ecmPlace, mostScreensUnder(rules));
  }

  state(working: readonly number[]): Guns {
    return cached(this.states, working.join(), () => new Guns(this, working));
  }
}

/** The working weapons that bear on a target at one range and in one arc. */
export class Broadside {
  readonly beams: BatteryGroup | null;
  readonly torpedoes: BatteryGroup | null;
  /** All the beams under all the fire controls. */
  readonly whole: Shot | null;
  readonly bears: boolean;
  /** Those of the beams that need no fire control. */
  private readonly selfAimed: readonly Battery[];
  private readonly deals: (readonly Shot[] | null)[];

  constructor(
    private readonly guns: Guns,
    /** The battery that each group fires, if it bears. */
    readonly byGroup: readonly (Battery | undefined)[],
  ) {
    const all = byGroup.flatMap((battery, group) => (battery ? repeated(guns.working[group], battery) : []));
    const group = (torpedo: boolean): BatteryGroup | null => {
      const batteries = mostDiceFirst(all.filter((battery) => battery.torpedo === torpedo));
      return batteries.length ? guns.shipClass.shotCache.groupOf(batteries) : null;
    };
    this.beams = group(false);
    this.torpedoes = group(true);
    this.whole = this.beams?.shot(guns.firecons, guns.shipClass.modifier) ?? null;
    this.bears = all.length > 0;
    this.selfAimed = all.filter((battery) => battery.selfAimed);
    this.deals = repeated(2 * Math.min(all.length, guns.firecons) + 2, null);
  }

  /** The beams as so many salvos, with all the fire controls or all but the torpedoes' one. */
  dealt(salvos: number, firecons: number): readonly Shot[] {
    const key = salvos * 2 + this.guns.firecons - firecons;
    return this.deals[key] ?? this.deal(key, salvos, firecons);
  }

  /** What fires when the torpedoes have all the fire controls. */
  torpedoesAlone(): Shot | undefined {
    return this.selfAimed.reduce((group, it) => group?.with(it) ?? null, this.torpedoes)?.shot(this.guns.firecons, 0);
  }

  /** The salvo by which a target is judged: the beams, or else the torpedoes. */
  main(): Shot {
    return this.whole ?? (this.torpedoes as BatteryGroup).shot(this.guns.firecons, 0);
  }

  /** The mean damage of everything that can fire at once, at one target. */
  mean(defence: number): number {
    const { firecons } = this.guns;
    const both = Number(this.beams !== null && this.torpedoes !== null && firecons > 1);
    const beams = this.beams ? this.dealt(1, firecons - both)[0].at(defence).odds.mean : 0;
    const torpedoes = (both ? this.torpedoes?.shot(1, 0) : this.torpedoesAlone())?.at(defence).odds.mean ?? 0;
    return both ? beams + torpedoes : Math.max(beams, torpedoes);
  }

  private deal(key: number, salvos: number, firecons: number): readonly Shot[] {
    const { shotCache, modifier } = this.guns.shipClass;
    const shots = deal(this.beams?.batteries ?? [], salvos, firecons).map((salvo, index) =>
      shotCache.groupOf(salvo.batteries).shot(salvo.firecons, index === 0 ? modifier : 0),
    );
    keep(100 + 8 * salvos);
    this.deals[key] = shots;
    return shots;
  }
}

/** The weapons and fire controls that still work on a ship. Ships in the same state share one of these. */
export class Guns {
  /** Those that work, or 1 when none does but a weapon can aim itself. */
  readonly firecons: number;
  readonly armed: boolean;
  /** For each single weapon and fire control, its place in `working`. */
  readonly rolling: Int32Array;
  /** Whether everything goes in one salvo of beams, so that there is nothing to plan but the target. */
  readonly oneSalvo: boolean;
  private readonly broadsides: (Broadside | null)[];
  private firepowers: Float64Array | null = null;

  constructor(
    readonly shipClass: ShipClass,
    /** How many of each group still work, and last how many fire controls. */
    readonly working: readonly number[],
  ) {
    const aimsItself = shipClass.groups.some((group, index) => group.weapon.selfAimed && working[index] > 0);
    this.firecons = working[working.length - 1] || Number(aimsItself);
    this.armed = this.firecons > 0 && working.slice(0, -1).some((count) => count > 0);
    this.rolling = Int32Array.from(working.flatMap((count, system) => repeated(count, system)));
    const torpedoes = shipClass.groups.some((group, index) => group.weapon.torpedo && working[index] > 0);
    this.oneSalvo = !torpedoes && (this.firecons === 1 || shipClass.shotCache.conditions.concentrates);
    keep(1000 + 4 * this.rolling.length);
    this.broadsides = repeated(shipClass.reaches, null);
  }

  /** With so many more of one system. */
  changed(system: number, by: number): Guns {
    return this.shipClass.state(this.working.with(system, this.working[system] + by));
  }

  nameOf(system: number): string {
    return this.shipClass.groups[system]?.weapon.name ?? "fire control";
  }

  /** What has gone since an earlier state, in words. */
  lostSince(before: Pick<Guns, "working">): string[] {
    return this.working.flatMap((count, system) => repeated(before.working[system] - count, this.nameOf(system)));
  }

  broadside(reach: number): Broadside {
    return this.broadsides[reach] ?? this.bringToBear(reach);
  }

  /** By band: mean damage against an unscreened cruiser, in any arc and with one fire control a salvo. */
  firepower(): Float64Array {
    return this.firepowers ?? this.rateFirepower();
  }

  /** Its mean damage against one defence wherever the target may be, by `reach * EXPOSURES + exposure`. */
  outlook(defence: number): Float32Array {
    return Float32Array.from({ length: this.shipClass.reaches * EXPOSURES }, (_, at) =>
      this.broadside(Math.floor(at / EXPOSURES)).mean(defence + (at % EXPOSURES)),
    );
  }

  private batteriesAt(band: number, bears: (group: Mount<Gun>) => boolean): (Battery | undefined)[] {
    const { groups, shotCache } = this.shipClass;
    return groups.map((group, index) =>
      (this.working[groups.length] > 0 || group.weapon.selfAimed) && this.working[index] > 0 && bears(group)
        ? shotCache.battery(group.weapon, band)
        : undefined,
    );
  }

  private bringToBear(reach: number): Broadside {
    const { arcBits, shotCache } = this.shipClass;
    const edition = editionOf(shotCache.conditions.rules);
    const arc = reach % (1 << arcBits);
    const byGroup = this.batteriesAt(reach >> arcBits, ({ arcs }) => edition.arcsIn(arcs).includes(edition.arcs[arc]));
    const same = this.broadsides.find((other) => other?.byGroup.every((battery, group) => battery === byGroup[group]));
    const broadside = same ?? new Broadside(this, byGroup);
    this.broadsides[reach] = broadside;
    return broadside;
  }

  private rateFirepower(): Float64Array {
    const { shotCache } = this.shipClass;
    const { edges, rules } = shotCache.conditions;
    const meanOf = (batteries: readonly Battery[]): number =>
      batteries.length ? shotCache.groupOf(batteries).shot(1, 0).at(UNSCREENED_CRUISER).odds.mean : 0;
    const addedUp = (byGroup: readonly (Battery | undefined)[]): number =>
      byGroup.reduce((sum, it, group) => sum + (it ? meanOf([it]) * this.working[group] : 0), 0);
    // Under a formula, a salvo need not do what its batteries would do one by one.
    const asSalvos = (byGroup: readonly (Battery | undefined)[]): number => {
      const all = mostDiceFirst(byGroup.flatMap((it, group) => (it ? repeated(this.working[group], it) : [])));
      return meanOf(all.filter((it) => !it.torpedo)) + meanOf(all.filter((it) => it.torpedo));
    };
    const rate = rules.salvo || rules.total ? asSalvos : addedUp;
    this.firepowers = Float64Array.from({ length: edges.length + 1 }, (_, band) =>
      rate(this.batteriesAt(band, () => true)),
    );
    return this.firepowers;
  }
}
