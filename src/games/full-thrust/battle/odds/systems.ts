import { repeated } from "../../../../core/lists.js";
import { editionOf } from "../../rules/editions/editions.js";
import { HULLS } from "../../rules/ruleset.js";
import type { Combatant } from "../setup/battle.js";
import { ADAF, DRIVE, ECM, PDAF, RAISED, SCREENS, SHROUD } from "../terms.js";
import { defenceOf } from "./defence.js";

/** A sort of system that checks can knock out, other than weapons and fire controls, which `Guns` keeps. */
interface System {
  /** What a replay says was repaired. */
  name(ship: Combatant): string;
  /** How many hits it can take on a fresh unit. */
  fitted(ship: Combatant, hasEcm: boolean): number;
  /** How many dice it rolls in a check, with so many hits left. By default, one for each. */
  rolls?(left: number, ship: Combatant): number;
  /** What a replay calls the loss that leaves so many. By default, its name. */
  loss?(left: number): string;
}

/** A drive survives one hit, at half thrust. */
const WHOLE_DRIVE = 2;

/** The screens that a raised shroud counts as. */
const SHROUD_SCREENS = 2;

/** Checks, damaged states and replays all follow this list. */
const SYSTEMS = Object.values<System>({
  [DRIVE]: {
    name: () => "drive hit",
    fitted: () => WHOLE_DRIVE,
    rolls: Math.sign,
    loss: (left) => (left ? "half its thrust" : "the drive"),
  },
  [ECM]: { name: () => "ECM", fitted: (_ship, hasEcm) => Number(hasEcm) },
  [SCREENS]: {
    name: () => "screen",
    fitted: (ship) => ship.screens,
    // A heavy fighter's screen is its build, not a system.
    rolls: (left, ship) => (ship.hull === "fighter" ? 0 : left),
  },
  [PDAF]: { name: (ship) => editionOf(ship).systemNames.pdaf, fitted: (ship) => ship.pdaf },
  [ADAF]: { name: (ship) => editionOf(ship).systemNames.adaf, fitted: (ship) => ship.adaf ?? 0 },
  [SHROUD]: { name: () => "shroud", fitted: (ship) => ship.fleetBook?.shrouds ?? 0 },
  [RAISED]: { name: () => "", fitted: () => 0, rolls: () => 0 },
});

/** The systems that still work on a ship, other than its guns. Ships in the same state share one of these. */
export class OtherSystems {
  /** For each die of a check, the system that rolls it. */
  readonly rolling: readonly number[];
  /** Its hull, screens and ECM, as `defenceOf` packs them. */
  readonly defence: number;
  readonly thrust: number;
  /** The level of its screens, with a raised shroud and without. */
  readonly screens: number;
  readonly ownScreens: number;

  private constructor(
    private readonly ship: Combatant,
    private readonly ecmPlace: number,
    private readonly mostScreens: number,
    /** By system, the hits that it can still take. */
    readonly working: readonly number[],
    private readonly states: Map<string, OtherSystems>,
  ) {
    states.set(working.join(), this);
    this.rolling = working.flatMap((left, system) => repeated(SYSTEMS[system].rolls?.(left, ship) ?? left, system));
    this.thrust = Math.floor((ship.thrust * working[DRIVE]) / WHOLE_DRIVE);
    this.ownScreens = Math.min(working[SCREENS], mostScreens);
    this.screens = Math.max(this.ownScreens, working[RAISED] && working[SHROUD] ? SHROUD_SCREENS : 0);
    this.defence = defenceOf(HULLS.indexOf(ship.hull), this.screens, working[ECM] * ecmPlace);
  }

  static intact(ship: Combatant, ecmPlace: number, mostScreens: number): OtherSystems {
    const fitted = SYSTEMS.map((system) => system.fitted(ship, ecmPlace > 0));
    return new OtherSystems(ship, ecmPlace, mostScreens, fitted, new Map());
  }

  /** With so many more of one system. */
  changed(system: number, by: number): OtherSystems {
    const { ship, ecmPlace, mostScreens, states } = this;
    const working = this.working.with(system, this.working[system] + by);
    return states.get(working.join()) ?? new OtherSystems(ship, ecmPlace, mostScreens, working, states);
  }

  nameOf(system: number): string {
    return SYSTEMS[system].name(this.ship);
  }

  /** What has gone since an earlier state, in words. */
  lostSince(before: Pick<OtherSystems, "working">): string[] {
    const lost = SYSTEMS.map(({ name, loss }, system) =>
      repeated(before.working[system] - this.working[system], loss?.(this.working[system]) ?? name(this.ship)),
    );
    return lost.reverse().flat();
  }
}
