import type { Spot } from "../../../../report/charts/board.js";
import { LOOKS } from "../../../../report/charts/looks.js";
import { asGiven, TOOLTIP } from "../../../../report/charts/style.js";
import { tenths } from "../../../../report/words/numbers.js";
import type { Story } from "../../battle/replay/story.js";
import { CLOCK } from "../../rules/movement/clock.js";

const ARROW = "M0,-1.25L0.7,0.9L0,0.45L-0.7,0.9Z";
const CROSS = "M-1,-1L1,1M1,-1L-1,1";

/** Something that happened at a place, or between two. */
export interface Happening {
  readonly turn: number;
  readonly side: Story["units"][number]["side"];
  readonly at: Spot;
  readonly from: Spot;
  readonly says: string;
}

/** What a map shows, in inches. A fix is a unit at the end of a turn, and comes from where it was before. */
export interface Scene {
  readonly fixes: readonly (Happening & { readonly angle: number })[];
  readonly shots: readonly (Happening & { readonly hit: boolean })[];
  readonly losses: readonly Happening[];
  /** Two opposite corners of the table. An open one has none. */
  readonly corners: readonly Spot[];
}

export function sceneOf({ units, events, table }: Pick<Story, "units" | "events" | "table">): Scene {
  const moves = events.filter((event) => event.event === "move");
  const places = new Map(moves.map(({ unit, turn, x, y }): [string, Spot] => [`${unit} ${turn}`, [x, y]]));
  const placeOf = (unit: number, turn: number): Spot => places.get(`${unit} ${Math.max(0, turn)}`) as Spot;
  const happening = ({ unit, turn }: { unit: number; turn: number }, words: string): Happening => {
    const { name, side } = units[unit];
    return { turn, side, at: placeOf(unit, turn), from: placeOf(unit, turn), says: `Turn ${turn}: ${name}${words}` };
  };
  return {
    fixes: moves.map((move) => ({
      ...happening(move, `, ${move.orders || "no orders"}; speed ${tenths(move.speed)}, facing ${move.facing}`),
      from: placeOf(move.unit, move.turn - 1),
      angle: (move.facing * 360) / CLOCK,
    })),
    shots: events
      .filter((event) => event.event === "fire")
      .map((shot) => ({
        ...happening(shot, ` fires ${shot.weapons} at ${units[shot.target].name} for ${shot.damage} damage`),
        at: placeOf(shot.target, shot.turn),
        hit: shot.damage > 0,
      })),
    corners: table ? [-0.5, 0.5].map((half): Spot => [half * table.width, half * table.length]) : [],
    losses: events.filter((event) => event.event === "lost").map((loss) => happening(loss, `, ${loss.fate}`)),
  };
}

/** A scene's marks. `pixels` says where a place is drawn on a given turn, and `size` is an arrow's area. */
export function sceneLayers(scene: Scene, pixels: (spot: Spot, turn: number) => Spot, size: number): object[] {
  // Shots keep a little to their own right, so that an exchange of fire is two lines.
  const layer = <T extends Happening>(items: readonly T[], mark: object, more: object = {}): object[] => {
    const values = items.map(({ at, from, turn, side, ...rest }) => {
      const ends = [...pixels(at, turn), ...pixels(from, turn)];
      const [across, down] = [ends[0] - ends[2], ends[1] - ends[3]];
      const aside = "hit" in rest ? 1.2 / (Math.hypot(across, down) || 1) : 0;
      const [x, y, x2, y2] = ends.map((it, axis) => Math.round(10 * (it + aside * (axis % 2 ? across : -down))) / 10);
      return { ...rest, x, y, x2, y2, colour: LOOKS[side].colour };
    });
    const encoding = { x: asGiven("x"), y: asGiven("y"), tooltip: TOOLTIP, ...more };
    return values.length ? [{ data: { values }, mark, encoding }] : [];
  };
  const color = asGiven("colour", "nominal");
  const stroke = { x2: { field: "x2" }, y2: { field: "y2" }, color };
  const { fixes, shots, losses } = scene;
  return [
    ...layer(
      fixes.filter(({ turn }) => turn > 0),
      { type: "rule", strokeWidth: 3, opacity: 0.22 },
      stroke,
    ),
    ...layer(
      shots.filter(({ hit }) => !hit),
      { type: "rule", strokeDash: [1, 3] },
      stroke,
    ),
    ...layer(
      shots.filter(({ hit }) => hit),
      { type: "rule", strokeWidth: 1.3, strokeDash: [6, 2] },
      stroke,
    ),
    ...layer(
      fixes,
      { type: "point", shape: ARROW, filled: true, size, opacity: 1 },
      { color, angle: asGiven("angle") },
    ),
    ...layer(losses, { type: "point", shape: CROSS, size: size * 1.3, stroke: "#000", strokeWidth: 1.6, opacity: 1 }),
  ];
}
