import { cached, repeated } from "../../../core/lists.js";
import { HULLS, MOST_SCREENS } from "../ruleset.js";
import { defenceOf } from "./defence.js";
import type { Combatant } from "./setup.js";

/** A sort of system that checks can knock out, other than weapons and fire controls, which `Guns` keeps. */
interface System {
  /** How many hits it can take on a fresh unit. */
  fitted(ship: Combatant, hasEcm: boolean): number;
  /** How many dice it rolls in a check, with so many hits left. */
  rolls(left: number, ship: Combatant): number;
  /** What a replay calls the loss that leaves so many. */
  loss(left: number): string;
}

/** A drive survives one hit, at half thrust. */
export const WHOLE_DRIVE = 2;

/** In the order in which they roll. Checks, damaged states and replays all follow this list. */
const SYSTEMS = {
  drive: { fitted: () => WHOLE_DRIVE, rolls: Math.sign, loss: (left) => (left ? "half its thrust" : "the drive") },
  ecm: { fitted: (_ship, hasEcm) => Number(hasEcm), rolls: (left) => left, loss: () => "ECM" },
  screens: {
    fitted: (ship) => ship.screens,
    // A heavy fighter's screen is its build, not a system.
    rolls: (left, ship) => (ship.hull === "fighter" ? 0 : left),
    loss: () => "screen",
  },
  pdaf: { fitted: (ship) => ship.pdaf, rolls: (left) => left, loss: () => "PDAF" },
} satisfies Record<string, System>;

export type SystemName = keyof typeof SYSTEMS;

const NAMES = Object.keys(SYSTEMS) as SystemName[];

/** The systems that still work on a ship, other than its guns. Ships in the same state share one of these. */
export class Fittings {
  /** For each die of a check, the system that rolls it. */
  readonly rolling: Int32Array;
  /** Its hull, screens and ECM, as `defenceOf` packs them. */
  readonly defence: number;
  readonly afterLosses: (Fittings | null)[] = [];
  private readonly lesser = repeated<Fittings | null>(NAMES.length, null);
  private readonly greater = repeated<Fittings | null>(NAMES.length, null);

  private constructor(
    private readonly ship: Combatant,
    private readonly ecmPlace: number,
    private readonly mostScreens: number,
    readonly left: Readonly<Record<SystemName, number>>,
    private readonly states: Map<string, Fittings>,
  ) {
    this.rolling = Int32Array.from(
      NAMES.flatMap((name, system) => repeated(SYSTEMS[name].rolls(left[name], ship), system)),
    );
    this.defence = defenceOf(HULLS.indexOf(ship.hull), Math.min(left.screens, mostScreens), left.ecm * ecmPlace);
  }

  static intact(ship: Combatant, ecmPlace: number, mostScreens = MOST_SCREENS): Fittings {
    const fitted = Object.fromEntries(NAMES.map((name) => [name, SYSTEMS[name].fitted(ship, ecmPlace > 0)]));
    return new Fittings(ship, ecmPlace, mostScreens, fitted as Fittings["left"], new Map());
  }

  without(system: number): Fittings {
    this.lesser[system] ??= this.changed(NAMES[system], -1);
    return this.lesser[system];
  }

  /** After a repair. */
  with(name: SystemName): Fittings {
    const system = NAMES.indexOf(name);
    this.greater[system] ??= this.changed(name, 1);
    return this.greater[system];
  }

  /** What has gone since an earlier state, in words. */
  lostSince(before: Fittings): string[] {
    return NAMES.toReversed().flatMap((name) =>
      repeated(before.left[name] - this.left[name], SYSTEMS[name].loss(this.left[name])),
    );
  }

  private changed(name: SystemName, by: number): Fittings {
    const left = { ...this.left, [name]: this.left[name] + by };
    return cached(
      this.states,
      JSON.stringify(left),
      () => new Fittings(this.ship, this.ecmPlace, this.mostScreens, left, this.states),
    );
  }
}
