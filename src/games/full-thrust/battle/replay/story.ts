import type { Table } from "../../rules/movement/table.js";
import type { Fate } from "../bridge/observer.js";
import type { RESULTS, SIDES } from "../setup/battle.js";

/** Units are given by their place in the story's list. Turn 0 is the set-up. */
export type BattleEvent = { readonly turn: number } & (
  | { readonly event: "range"; readonly range: number }
  | {
      readonly event: "move";
      readonly unit: number;
      readonly orders: string;
      readonly x: number;
      readonly y: number;
      readonly speed: number;
      readonly facing: number;
    }
  | {
      readonly event: "fire";
      readonly unit: number;
      readonly target: number;
      readonly weapons: string;
      readonly dice: string;
      readonly range: number;
      readonly damage: number;
      readonly boxesLeft: number;
      /** For a target that had armour: the damage that it stopped, and its boxes left. */
      readonly armour?: { readonly stopped: number; readonly left: number };
    }
  | { readonly event: "spent"; readonly unit: number; readonly weapons: string; readonly shotsLeft: number }
  | { readonly event: "check"; readonly unit: number; readonly check: string; readonly lost: readonly string[] }
  | { readonly event: "repair"; readonly unit: number; readonly system: string }
  | { readonly event: "lost"; readonly unit: number; readonly fate: Fate }
);

export interface Story {
  readonly trial: number;
  readonly units: readonly {
    readonly name: string;
    readonly ship: string;
    readonly side: (typeof SIDES)[number];
    readonly boxes: number;
  }[];
  readonly events: readonly BattleEvent[];
  readonly table: Table | null;
  /** How red and blue flew. It is empty where nobody manoeuvres. */
  readonly flew: readonly string[];
  readonly result: (typeof RESULTS)[number];
  readonly turns: number;
}
