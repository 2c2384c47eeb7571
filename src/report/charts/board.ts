import { widthOf } from "./letters.js";
import type { Label } from "./style.js";

type Box = readonly [left: number, top: number, right: number, bottom: number];
export type Spot = readonly [x: number, y: number];

/** The sides of a mark at which its label is tried, best first. */
const SIDES = [
  [0, -1],
  [1, -1],
  [-1, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

const overlap = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** What is already drawn in a panel, in pixels, so that labels can be put where nothing is. */
export class Board {
  private readonly taken: Box[] = [];

  constructor(private readonly bounds: Box) {}

  mark([x, y]: Spot, radius: number): void {
    this.taken.push([x - radius, y - radius, x + radius, y + radius]);
  }

  line([x, y]: Spot, [toX, toY]: Spot): void {
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / 3) || 1;
    for (let at = 0; at <= steps; at++) this.mark([x + ((toX - x) * at) / steps, y + ((toY - y) * at) / steps], 1);
  }

  /** A label beside a mark, or none when every side is taken. */
  label([x, y]: Spot, radius: number, text: string, size: number, ink: string): Label[] {
    const [across, down] = [widthOf(text, size) / 2 + 1.5, size / 2 + 1.5];
    const [left, top, right, bottom] = this.bounds;
    for (const [sideX, sideY] of SIDES) {
      const [centre, middle] = [x + sideX * (across + (sideY ? 0 : radius + 1)), y + sideY * (down + radius + 0.5)];
      const box: Box = [centre - across, middle - down, centre + across, middle + down];
      const inside = box[0] >= left && box[1] >= top && box[2] <= right && box[3] <= bottom;
      if (!inside || this.taken.some((other) => overlap(box, other))) continue;
      this.taken.push(box);
      return [{ left: box[0] + 1.5, middle, text, ink }];
    }
    return [];
  }
}
