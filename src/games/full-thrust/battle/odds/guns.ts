import { cached, repeated, total } from "../../../../core/lists.js";
import { editionOf } from "../../rules/editions/editions.js";
import { fireRuleOf } from "../../rules/fire/fire.js";
import type { Battery } from "../../rules/fire/rule.js";
import { mostDiceFirst } from "../../rules/fire/salvo.js";

import { HULLS, mostScreensUnder } from "../../rules/ruleset.js";
import { modifierOf } from "../../rules/second-edition/fighters.js";
import type { Gun, Mount } from "../../rules/ships/weapons.js";
import type { Combatant } from "../setup/battle.js";
import { EXPOSURES, FINDS_TARGET } from "../terms.js";
import { Broadside } from "./broadside.js";
import { keep } from "./cache-size.js";
import { defenceOf, screensIn } from "./defence.js";
import { meanOfLaunch } from "./ordnance.js";
import type { ShotCache } from "./shots.js";
import { OtherSystems } from "./systems.js";

const UNSCREENED_CRUISER = defenceOf(HULLS.indexOf("cruiser"), 0, 0);

/** A weapon that misses a turn's fire has more shots left than its fellows, or is ready sooner, so each counts its own. */
const apartIfRepaired = (mount: Mount<Gun>): Mount<Gun>[] =>
  (mount.weapon.shots ?? 1) > 1 || mount.weapon.ordnance === "bolt"
    ? repeated(mount.count, { ...mount, count: 1 })
    : [mount];

/** It rolls in checks as a weapon does, and goes when it is empty. */
const magazineOf = (shots: number): Mount<Gun> => ({
  weapon: { name: "magazine", bands: [], dice: [], shots, screened: false, torpedo: false, checkDice: 0 },
  arcs: "",
  count: 1,
});

export const isGun = ({ bands, ordnance }: Gun): boolean => bands.length > 0 && !ordnance;

const rollAt = (rolls: readonly number[], row: number): number => rolls[Math.min(row, rolls.length - 1)];

/** A class of ship under one set of conditions, and every state of its weapons that has come up so far. */
export class ShipClass {
  /** Its weapons, in groups of identical ones, and then its magazines. */
  readonly groups: readonly Mount<Gun>[];
  /** The groups that can be repaired, in their order. */
  readonly dearestFirst: readonly number[];
  /** For each damage row that has boxes: the boxes left once it is full, and the rolls that lose a system and the ship. */
  readonly thresholds: readonly { readonly boxesLeft: number; readonly lostOn: number; readonly strikeOn?: number }[];
  /** A reach is `(band << arcBits) + arc`: all that decides which weapons bear on a target. */
  readonly arcBits: number;
  readonly reaches: number;
  readonly modifier: number;
  readonly intact: Guns;
  readonly systems: OtherSystems;
  private readonly firstMagazine: number;
  private readonly arcMasks = new Map<string, number>();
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
    this.firstMagazine = groups.length;
    groups.push(...(ship.fleetBook?.magazines ?? []).map(({ salvos }) => magazineOf(salvos)));
    this.groups = groups;
    const dearness = groups.map(({ weapon }) => weapon.dearness ?? 0);
    this.dearestFirst = [...groups.keys()]
      .filter((at) => isGun(groups[at].weapon) || !groups[at].weapon.shots)
      .sort((a, b) => dearness[b] - dearness[a]);
    let boxesLeft = ship.boxes;
    this.thresholds = ship.rows.flatMap((boxes, row) => {
      boxesLeft -= boxes;
      const strikeOn = rules.strikeOn && rollAt(rules.strikeOn, row);
      return boxes ? { boxesLeft, lostOn: rollAt(rules.thresholds, row), strikeOn } : [];
    });
    this.arcBits = Math.ceil(Math.log2(editionOf(rules).arcs.length));
    this.reaches = (shotCache.conditions.edges.length + 1) << this.arcBits;
    this.modifier = modifierOf(ship.abilities, true);
    this.intact = this.state([...groups.map((group) => group.count), ship.firecons]);
    this.systems = OtherSystems.intact(ship, ecmPlace, mostScreensUnder(rules));
  }

  /** A bit for each arc. */
  arcsOf({ arcs }: Mount<Gun>): number {
    const edition = editionOf(this.shotCache.conditions.rules);
    return cached(this.arcMasks, arcs, () =>
      arcs ? total(edition.arcsIn(arcs).map((it) => 1 << edition.arcs.indexOf(it))) : 0,
    );
  }

  /** The group that holds a group's shots. */
  storeOf(group: number): number {
    const { magazine } = this.groups[group].weapon;
    return magazine === undefined ? group : this.firstMagazine + magazine;
  }

  state(working: readonly number[]): Guns {
    return cached(this.states, working.join(), () => new Guns(this, working));
  }
}

/** The weapons and fire controls that still work on a ship. Ships in the same state share one of these. */
export class Guns {
  /** Those that work, or 1 when none does but a weapon can aim itself. */
  readonly firecons: number;
  /** Whether it can fire a gun or launch, whether it can launch, and whether it has a weapon that never runs out. */
  readonly armed: boolean;
  readonly launches: boolean;
  readonly hasReusable: boolean;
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
    const left = shipClass.groups.filter((_, group) => working[group] > 0).map(({ weapon }) => weapon);
    this.launches = this.launchers().length > 0;
    this.armed = this.launches || (this.firecons > 0 && left.some(isGun));
    this.hasReusable = left.some(({ shots, isLauncher }) => !shots && !isLauncher);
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
    const { reaches, arcBits, shotCache } = this.shipClass;
    const addsUp = fireRuleOf(shotCache.conditions.rules).dieByDie !== undefined;
    const outlook = new Float32Array(reaches * EXPOSURES);
    for (let reach = 0; reach < reaches; reach++) {
      const bears = (group: Mount<Gun>): boolean => this.covers(group, reach);
      const launched = this.launchedAt(reach >> arcBits, screensIn(defence), bears);
      const fired = addsUp ? this.addedUp(this.batteriesAt(reach >> arcBits, bears), defence) : undefined;
      for (let exposure = 0; exposure < EXPOSURES; exposure++)
        outlook[reach * EXPOSURES + exposure] = launched + (fired ?? this.broadside(reach).mean(defence + exposure));
    }
    return outlook;
  }

  /** What `Broadside.mean` comes to where dice share nothing, without the odds of every salvo that it may never fire. */
  private addedUp(byGroup: readonly (Battery | undefined)[], defence: number): number {
    let [beams, torpedoes, selfAimed] = [0, 0, 0];
    for (const [group, battery] of byGroup.entries()) {
      if (!battery) continue;
      const { table, dice } = this.shipClass.shotCache.diceOf(battery, defence);
      const mean = this.working[group] * dice * table.odds.mean;
      if (battery.torpedo) torpedoes += mean;
      else beams += mean;
      if (battery.selfAimed) selfAimed += mean;
    }
    return this.firecons > 1 ? beams + torpedoes : Math.max(beams, torpedoes + selfAimed);
  }

  /** The missile weapons and bolts that work, and have shots and a fire control. */
  private launchers(): Mount<Gun>[] {
    const { shipClass, working } = this;
    return shipClass.groups.flatMap((mount, group) =>
      mount.weapon.ordnance && working[group] && working[shipClass.storeOf(group)] && working.at(-1)
        ? { ...mount, count: working[group] }
        : [],
    );
  }

  /** The damage that players expect of those. */
  private launchedAt(band: number, screens: number, bears: (group: Mount<Gun>) => boolean): number {
    if (!this.launches) return 0;
    const { edges, rules } = this.shipClass.shotCache.conditions;
    const inReach = this.launchers().filter((it) => edges[band] <= it.weapon.bands[0] && bears(it));
    return FINDS_TARGET * total(inReach.map(({ weapon, count }) => count * meanOfLaunch(weapon, screens, rules)));
  }

  private covers(group: Mount<Gun>, reach: number): boolean {
    return ((this.shipClass.arcsOf(group) >> (reach % (1 << this.shipClass.arcBits))) & 1) === 1;
  }

  private batteriesAt(band: number, bears: (group: Mount<Gun>) => boolean): (Battery | undefined)[] {
    const { groups, shotCache } = this.shipClass;
    return groups.map((group, index) =>
      (this.working[groups.length] > 0 || group.weapon.selfAimed) &&
      this.working[index] > 0 &&
      isGun(group.weapon) &&
      bears(group)
        ? shotCache.battery(group.weapon, band)
        : undefined,
    );
  }

  private bringToBear(reach: number): Broadside {
    const byGroup = this.batteriesAt(reach >> this.shipClass.arcBits, (group) => this.covers(group, reach));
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
    this.firepowers = Float64Array.from(
      { length: edges.length + 1 },
      (_, band) => rate(this.batteriesAt(band, () => true)) + this.launchedAt(band, 0, () => true),
    );
    return this.firepowers;
  }
}
