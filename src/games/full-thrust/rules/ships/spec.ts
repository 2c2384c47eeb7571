import type { Crew, EditionName, Hull } from "../ruleset.js";
import type { Fault } from "./faults.js";
import type { FighterGroup } from "./fighter-group.js";
import type { Magazine } from "./fleet-book-hull.js";
import type { Tech } from "./weapons.js";

export const ABILITIES = ["agile", "heavy", "fast", "torpedo", "interceptor", "attack"] as const;
export type Ability = (typeof ABILITIES)[number];

/** The keys that only a Fleet Book ship has. */
export interface FleetBookSpec {
  readonly armour?: readonly number[];
  readonly rows?: number;
  readonly civilian?: boolean;
  readonly advanced_drive?: boolean;
  readonly orientation?: "alpha" | "beta";
  readonly hangars?: number;
  readonly bay_mass?: number;
  readonly other_mass?: number;
  readonly other_points?: number;
  readonly other_cpv?: number;
  readonly magazine?: readonly Magazine[];
  readonly shroud?: number;
  readonly unplayed?: readonly string[];
  /** Read only beside a `cost`. Null for a ship that has none. */
  readonly cpv?: number | null;
}

/** A ship or fighter as it is written down, under the keys of a scenario file. */
export interface ShipSpec extends FleetBookSpec {
  readonly name: string;
  readonly edition?: EditionName;
  readonly mass?: number;
  readonly thrust?: number;
  readonly weapons?: string;
  readonly screens?: number;
  readonly pdaf?: number;
  readonly adaf?: number;
  readonly firecons?: number;
  readonly fighter_groups?: readonly FighterGroup[];
  readonly ftl?: boolean;
  readonly boxes?: number;
  readonly damage?: number;
  readonly hull?: Hull;
  readonly tech?: Tech;
  readonly has_points?: boolean;
  readonly abilities?: readonly Ability[];
  /** For these three, null says that a variant does without its parent's. */
  readonly crew?: Crew | null;
  readonly race?: string | null;
  readonly cost?: number | null;
  readonly faults?: readonly Fault[];
  /** Not a key: it prices a mounting that the book lacks, for sums in which that price cancels out. */
  readonly anyMounting?: boolean;
}
