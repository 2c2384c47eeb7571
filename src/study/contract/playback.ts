import type { Hue } from "../settings/hues.js";

/** In inches. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A piece on the table, at the end of a turn. An angle is clockwise from +y in degrees. */
export interface Pose extends Spot {
  readonly angle: number;
  readonly boxesLeft: number;
  /** Unset until its armour is hit. */
  readonly armourLeft?: number;
  /** What has become of it, once it is out of the fight. */
  readonly fate?: string;
  /** The systems that it has lost so far. */
  readonly lost: readonly string[];
}

/** A name is the one that the sentences use, and starts with the side. */
interface Named {
  readonly name: string;
  readonly hue: Hue;
}

export interface Piece extends Named {
  readonly boxes: number;
  readonly armour?: number;
  /** How far its guns reach at the start, in each arc that has any. Angles are clockwise from its bow. */
  readonly arcs?: readonly { readonly from: number; readonly to: number; readonly reach: number }[];
}

/** A fighter group, or with a radius, a missile or the like that lasts one turn. */
export interface Marker extends Spot, Named {
  readonly radius?: number;
}

export interface Frame {
  readonly title: string;
  /** One for each piece. */
  readonly poses: readonly Pose[];
  readonly markers?: readonly Marker[];
  readonly shots: readonly { readonly from: Spot; readonly to: Spot; readonly hue: Hue; readonly isHit: boolean }[];
  /** What happened, in sentences. */
  readonly lines: readonly string[];
}

/** One trial, turn by turn, for a front that can play it. */
export interface Playback {
  readonly trial: number;
  /** Trials that are worth a look, by what to call them. */
  readonly notable: readonly (readonly [label: string, trial: number])[];
  readonly pieces: readonly Piece[];
  /** In inches along x and y, with its middle at 0,0. Unset where there are no edges. */
  readonly table?: readonly [width: number, length: number];
  /** Whether only x counts, so that y merely keeps the pieces apart. */
  readonly isStrip?: boolean;
  /** What its pieces' strength is counted in. By default, boxes. */
  readonly strength?: string;
  readonly frames: readonly Frame[];
  readonly ending: string;
  /** What a viewer must know about the map. */
  readonly caption: string;
}

/** A side's line is about so long, in inches. */
const LINE = { length: 20, widestGap: 4 };

/** Where a fight has only a range, each side is drawn abreast. `side` is 0 for the left and 1 for the right. */
export function abreast(side: number, place: number, count: number, range: number): Pick<Pose, "x" | "y" | "angle"> {
  const [towards, gap] = [1 - 2 * side, Math.min(LINE.widestGap, LINE.length / count)];
  return { x: (-towards * range) / 2, y: gap * ((count - 1) / 2 - place), angle: 90 * towards };
}
