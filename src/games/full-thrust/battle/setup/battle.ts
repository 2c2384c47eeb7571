import { cached, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import type { Die } from "../../../../dice/roll/die.js";
import type { MovementName } from "../../rules/movement/movements.js";
import type { Table } from "../../rules/movement/table.js";
import type { Crew, FullThrustRules } from "../../rules/ruleset.js";
import type { FighterGroup } from "../../rules/ships/fighter-group.js";
import type { FleetBookHull } from "../../rules/ships/fleet-book-hull.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { Gun, Mount } from "../../rules/ships/weapons.js";

export const DOCTRINES = ["best", "concentrate", "split"] as const;
export const TARGETINGS = ["threat", "weakest", "in-order"] as const;
export const FIRING_ORDERS = ["strongest", "listed"] as const;
export const PILOTS = ["best", "standoff", "pursue", "joust", "evade", "drift", "chase"] as const;
export const FIRE_ORDERS = ["alternate", "simultaneous"] as const;
export const VICTORIES = ["last-standing", "points"] as const;
export const SOURCES = ["guns", "missiles", "bolts", "fighters"] as const;

type Paperwork = "mass" | "points" | "hasPoints" | "cost" | "parent" | "overMass" | "ftl" | "tech" | "faults";

/** What a ship throws. */
export type ShipDice = Pick<Side, "crew" | "beam" | "ecm">;

/** A ship without its paperwork. Its mounts' arcs are written out. What it lacks is unset, and is no part of its seed. */
export interface Combatant extends Omit<Ship, Paperwork | "mounts" | "adaf" | "fighterGroups" | "own" | "fleetBook"> {
  readonly adaf?: number;
  readonly fighterGroups?: readonly FighterGroup[];
  readonly fleetBook?: FleetBookHull;
  readonly mounts: readonly Mount<Gun>[];
  /** Those of its dice that are not the same throughout its side. */
  readonly own?: Partial<ShipDice>;
}

const texts = new WeakMap<Combatant, string>();

/** Equal for ships that fight alike. */
export const textOf = (ship: Combatant): string => cached(texts, ship, () => unnamedText(ship));

/** Of armour, innermost first. */
export const layersOf = ({ fleetBook }: Pick<Combatant, "fleetBook">): readonly number[] => fleetBook?.armour ?? [];

export const allBoxesOf = (ship: Combatant): number => ship.boxes - (ship.damage ?? 0) + total(layersOf(ship));

export const diceOf = ({ own }: Pick<Combatant, "own">, side: ShipDice): ShipDice => ({
  crew: own?.crew ?? side.crew,
  beam: own?.beam ?? side.beam,
  ecm: own?.ecm === undefined ? side.ecm : own.ecm,
});

export interface Side<Unit = Combatant> {
  /** As they were typed, where that matters: under `listed`, or against `in-order`. */
  readonly ships: readonly Unit[];
  readonly crew: Crew;
  readonly beam: Die;
  readonly ecm: Die | null;
  readonly doctrine: (typeof DOCTRINES)[number];
  readonly targeting: (typeof TARGETINGS)[number];
  readonly firingOrder: (typeof FIRING_ORDERS)[number];
  readonly coasting: boolean;
  /** A pilot, or the name of any other style. */
  readonly pilot: string;
  readonly speed: number;
  /** The share of its mass whose loss breaks it. Unset where it fights to the end. */
  readonly breaksAt?: number;
}

/** A battle resolved to ships and dice, as plain data that can go to a worker thread. */
export interface Battle<Unit = Combatant, Arm = Gun> {
  readonly rules: FullThrustRules;
  readonly sides: readonly [Side<Unit>, Side<Unit>];
  readonly movement: MovementName;
  /** Null for one without edges. */
  readonly table: Table | null;
  readonly range: number;
  readonly closing: number;
  readonly closest: number;
  readonly fire: (typeof FIRE_ORDERS)[number];
  readonly turnLimit: number;
  /** Set where a battle that reaches its turn limit goes to the higher score. */
  readonly scoresPoints?: true;
  /** What a PDAF fires as, and what the torpedo ability adds. */
  readonly pdaf: Arm;
  readonly torpedo: Arm;
}
