import { counted } from "../../../../core/words.js";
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
  /** Fighter groups after each move, and the markers of missiles and bolts. */
  readonly groups: readonly Happening[];
  readonly markers: readonly (Happening & { readonly radius: number })[];
  /** Two opposite corners of the table. An open one has none. */
  readonly corners: readonly Spot[];
}

export type Mapped = Pick<Story, "units" | "events" | "table"> & Partial<Pick<Story, "attackers">>;

type ShipPlaces = (unit: number, turn: number) => Spot;

function ordnanceIn(
  { units, attackers = [], events }: Mapped,
  placeOf: ShipPlaces,
): Pick<Scene, "groups" | "markers" | "shots"> {
  const groups: Happening[] = [];
  const markers: Scene["markers"][number][] = [];
  const shots: Scene["shots"][number][] = [];
  const spots = new Map<number, Spot>();
  for (const event of events) {
    if (!("attacker" in event)) continue;
    const [{ turn }, { name, side }] = [event, attackers[event.attacker]];
    const before = spots.get(event.attacker) as Spot;
    const it = (at: Spot, from: Spot, words: string): Happening => ({
      turn,
      side,
      at,
      from,
      says: `Turn ${turn}: ${name}${words}`,
    });
    if (event.event === "fly" || event.event === "launch") spots.set(event.attacker, [event.x, event.y]);
    const spot = spots.get(event.attacker) as Spot;
    if (event.event === "fly") {
      // A second move goes on from the first, and only its end is drawn.
      const first = event.isSecond ? groups.findLastIndex(({ at }) => at === before) : -1;
      const from = first < 0 ? (before ?? spot) : groups.splice(first, 1)[0].from;
      groups.push(it(spot, from, `, with ${counted(event.fighters, "fighter")}`));
    } else if (event.event === "launch")
      markers.push({
        ...it(spot, placeOf(event.unit, turn - 1), `, meant for ${units[event.target].name}`),
        radius: event.radius,
      });
    else if (event.event === "strike")
      shots.push({
        ...it(placeOf(event.target, turn), spot, ` does ${event.damage} damage to ${units[event.target].name}`),
        hit: event.damage > 0,
      });
    else if (event.event === "dogfight")
      shots.push({
        ...it(spots.get(event.enemy) as Spot, spot, ` kills ${event.kills} of ${attackers[event.enemy].name}`),
        hit: event.kills > 0,
      });
  }
  return { groups, markers, shots };
}

export function sceneOf(story: Mapped): Scene {
  const { units, events, table } = story;
  const moves = events.filter((event) => event.event === "move");
  const places = new Map(moves.map(({ unit, turn, x, y }): [string, Spot] => [`${unit} ${turn}`, [x, y]]));
  const placeOf = (unit: number, turn: number): Spot => places.get(`${unit} ${Math.max(0, turn)}`) as Spot;
  const happening = ({ unit, turn }: { unit: number; turn: number }, words: string): Happening => {
    const { name, side } = units[unit];
    return { turn, side, at: placeOf(unit, turn), from: placeOf(unit, turn), says: `Turn ${turn}: ${name}${words}` };
  };
  const ordnance = ordnanceIn(story, placeOf);
  return {
    ...ordnance,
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
      }))
      .concat(ordnance.shots),
    corners: table ? [-0.5, 0.5].map((half): Spot => [half * table.width, half * table.length]) : [],
    losses: events.flatMap((it) => (it.event === "lost" && it.fate !== "escaped" ? happening(it, `, ${it.fate}`) : [])),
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
  const { fixes, shots, losses, groups } = scene;
  // Vega gives a circle the area of the square round it.
  const markers = scene.markers.map(({ radius, ...marker }) => {
    const [[left], [right]] = [-radius, radius].map((x) => pixels([x, 0], marker.turn));
    return { ...marker, area: Math.round((right - left) ** 2) };
  });
  return [
    ...layer(
      markers,
      { type: "point", shape: "circle", filled: true, opacity: 0.13 },
      { color, size: asGiven("area") },
    ),
    ...layer(
      markers,
      { type: "point", shape: "circle", filled: false, size: size / 5, strokeWidth: 1.2, opacity: 1 },
      { color },
    ),
    ...layer(groups, { type: "rule", strokeWidth: 1, opacity: 0.22 }, stroke),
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
    ...layer(
      groups,
      { type: "point", shape: "diamond", filled: true, size: size / 3, stroke: "#fff", strokeWidth: 0.5, opacity: 1 },
      { color },
    ),
    ...layer(losses, { type: "point", shape: CROSS, size: size * 1.3, stroke: "#000", strokeWidth: 1.6, opacity: 1 }),
  ];
}
