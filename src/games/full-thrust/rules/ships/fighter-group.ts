export const GROUP_TYPES = ["standard", "interceptor", "attack", "torpedo"] as const;
export const GROUP_MODS = ["heavy", "fast", "long-range"] as const;

/** The fighters of one hangar. Murray's single fighters are ships of their own. */
export interface FighterGroup {
  readonly type: (typeof GROUP_TYPES)[number];
  /** In the order of GROUP_MODS. */
  readonly mods: readonly (typeof GROUP_MODS)[number][];
  readonly fighters: number;
}

export const STANDARD_GROUP: FighterGroup = { type: "standard", mods: [], fighters: 6 };

/** How an edition plays its groups. Moves are in inches. */
export interface GroupRules {
  /** How a fighter's die is scored, whatever a ruleset does with ships' guns. */
  readonly fire: "classic" | "fleet-book";
  readonly move: number;
  /** After the ships have moved, for a turn of endurance. 0 where there is none. */
  readonly secondMove: number;
  readonly movesAfterShips: boolean;
  /** In turns of combat. */
  readonly endurance: number;
  /** Whether a 6 rolls again in a dogfight and for point defence. */
  readonly rerolls: boolean;
  /** Whether `adaf` fire for themselves at any group near by. Otherwise they let the ship's `pdaf` cover a friend. */
  readonly adafFire: boolean;
}

/** Such as "heavy attack fighter group". */
export const nameOfGroup = ({ type, mods }: FighterGroup): string =>
  [...mods, ...(type === "standard" ? [] : [type]), type === "interceptor" ? "group" : "fighter group"].join(" ");
