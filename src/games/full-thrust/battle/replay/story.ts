import type { RESULTS, SIDES } from "../../../../balance/sides/sides.js";
import type { Piece } from "../../../../study/contract/playback.js";
import type { Table } from "../../rules/movement/table.js";
import type { Ordnance } from "../../rules/ships/weapons.js";
import type { Fate } from "../bridge/observer.js";

type Side = (typeof SIDES)[number];

export interface Landed {
  readonly target: number;
  readonly damage: number;
  readonly boxesLeft: number;
  /** For a target that had armour: the damage that it stopped, and its boxes left. */
  readonly armour?: { readonly stopped: number; readonly left: number };
}

interface Place {
  readonly x: number;
  readonly y: number;
}

/** `kills` are fighters, missiles or strength, and `fighters` are those that a group then has. */
type Losses = Readonly<Record<"attacker" | "kills" | "fighters", number>>;

/** An `attacker` or an `enemy` is given by its place in the story's list of attackers. */
export type OrdnanceEvent =
  | { readonly event: "shroud"; readonly unit: number }
  | ({
      readonly event: "launch";
      readonly unit: number;
      readonly attacker: number;
      readonly weapons: string;
      /** The ship that it was meant for. */
      readonly target: number;
      readonly radius: number;
      readonly shotsLeft?: number;
    } & Place)
  | ({
      readonly event: "fly";
      readonly attacker: number;
      readonly fighters: number;
      readonly isSecond: boolean;
    } & Place)
  | { readonly event: "home"; readonly attacker: number; readonly isTired: boolean }
  | { readonly event: "wasted"; readonly attacker: number }
  /** The `kills` and `fighters` are the enemy's. */
  | ({ readonly event: "dogfight"; readonly enemy: number; readonly dice: number } & Losses)
  | ({ readonly event: "defence"; readonly unit: number; readonly weapons: string; readonly dice: number } & Omit<
      Losses,
      "fighters"
    >)
  | ({ readonly event: "shot down" } & Losses)
  /** The `enemy` is the bolt. */
  | ({ readonly event: "blast"; readonly enemy: number } & Losses)
  | ({ readonly event: "stray"; readonly unit: number } & Landed)
  /** Of those that `came` on target, so many `hits` were left to throw. */
  | ({ readonly event: "strike"; readonly attacker: number; readonly came: number; readonly hits: number } & Landed);

/** Units are given by their place in the story's list. */
export type Happened =
  | OrdnanceEvent
  | { readonly event: "range"; readonly range: number }
  | ({
      readonly event: "move";
      readonly unit: number;
      readonly orders: string;
      readonly speed: number;
      readonly facing: number;
    } & Place)
  | ({
      readonly event: "fire";
      readonly unit: number;
      readonly weapons: string;
      readonly dice: string;
      readonly range: number;
    } & Landed)
  | { readonly event: "spent"; readonly unit: number; readonly weapons: string; readonly shotsLeft: number }
  | { readonly event: "check"; readonly unit: number; readonly check: string; readonly lost: readonly string[] }
  | { readonly event: "repair"; readonly unit: number; readonly system: string }
  | { readonly event: "lost"; readonly unit: number; readonly fate: Fate }
  | { readonly event: "break"; readonly side: Side }
  | { readonly event: "convoy"; readonly side: Side; readonly isThrough: boolean }
  | { readonly event: "score"; readonly red: number; readonly blue: number };

/** Turn 0 is the set-up. */
export type BattleEvent = { readonly turn: number } & Happened;

/** A fighter group, or one marker. */
export interface StoryAttacker {
  readonly name: string;
  readonly side: Side;
  readonly sort: "group" | Ordnance;
  /** The ship that launched it. */
  readonly unit: number;
}

export interface Story {
  readonly trial: number;
  readonly units: readonly {
    readonly name: string;
    readonly ship: string;
    readonly side: Side;
    /** Its hull boxes at the start. */
    readonly boxes: number;
    readonly armour?: number;
    readonly arcs?: Piece["arcs"];
  }[];
  readonly attackers: readonly StoryAttacker[];
  readonly events: readonly BattleEvent[];
  readonly table: Table | null;
  /** How red and blue flew. It is empty where nobody manoeuvres. */
  readonly flew: readonly string[];
  readonly result: (typeof RESULTS)[number];
  readonly turns: number;
}
