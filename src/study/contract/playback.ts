import type { Hue } from "../settings/hues.js";

/** A piece on the table, at the end of a turn. Places are in inches, and an angle is clockwise from +y in degrees. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly boxesLeft: number;
  /** What has become of it, once it is out of the fight. */
  readonly fate?: string;
  /** The systems that it has lost so far. */
  readonly lost: readonly string[];
}

export interface Frame {
  readonly title: string;
  /** One for each piece. */
  readonly poses: readonly Pose[];
  readonly shots: readonly { readonly from: number; readonly to: number; readonly damage: number }[];
  /** What happened, in sentences. */
  readonly lines: readonly string[];
}

/** One trial, turn by turn, for a front that can play it. */
export interface Playback {
  readonly trial: number;
  /** Trials that are worth a look, by what to call them. */
  readonly notable: readonly (readonly [label: string, trial: number])[];
  readonly pieces: readonly {
    readonly name: string;
    readonly side: string;
    readonly hue: Hue;
    readonly boxes: number;
  }[];
  /** In inches along x and y, with its middle at 0,0. Unset where there are no edges. */
  readonly table?: readonly [width: number, length: number];
  /** What its pieces' strength is counted in. By default, boxes. */
  readonly strength?: string;
  readonly frames: readonly Frame[];
  readonly ending: string;
  /** What a viewer must know about the map. */
  readonly caption: string;
}
