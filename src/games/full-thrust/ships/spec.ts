import type { Crew, Hull } from "../ruleset.js";
import type { Tech } from "./weapons.js";

export const ABILITIES = ["agile", "heavy", "fast", "torpedo", "interceptor", "attack"] as const;
export type Ability = (typeof ABILITIES)[number];

/** A ship or fighter as it is written down, under the keys of a scenario file. */
export interface ShipSpec {
  readonly name: string;
  readonly mass?: number;
  readonly thrust?: number;
  readonly weapons?: string;
  readonly screens?: number;
  readonly pdaf?: number;
  readonly adaf?: number;
  readonly firecons?: number;
  readonly fighter_groups?: number;
  readonly ftl?: boolean;
  readonly boxes?: number;
  readonly hull?: Hull;
  readonly tech?: Tech;
  readonly has_points?: boolean;
  readonly abilities?: readonly Ability[];
  /** For these three, null says that a variant does without its parent's. */
  readonly crew?: Crew | null;
  readonly race?: string | null;
  readonly cost?: number | null;
}
