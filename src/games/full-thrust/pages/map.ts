import { extent } from "simple-statistics";
import type { Chart } from "../../../core/blocks.js";
import { distinct, groupBy } from "../../../core/lists.js";
import { capitalised, listed } from "../../../core/words.js";
import { framed, PALETTE } from "../../../report/charts/style.js";
import { tenths } from "../../../report/numbers.js";
import type { BattleEvent, Story } from "../battle/replay.js";
import { CLOCK } from "../fighters/orders.js";

const LONG_SIDE = 640;
const MARGIN = 3;
const LABEL_HEIGHT = 14;
const ARROW = "M0,-1.25L0.7,0.9L0,0.45L-0.7,0.9Z";
const CROSS = "M-1,-1L1,1M1,-1L-1,1";

type Move = Extract<BattleEvent, { event: "move" }>;

function fleetOf(units: Story["units"], side: string): string {
  const classes = groupBy(
    units.filter((unit) => unit.side === side),
    (unit) => unit.ship,
  );
  return `${capitalised(side)}: ${listed([...classes].map(([ship, all]) => `${all.length} ${ship}`))}. `;
}

/** Tracks, facings, shots and kills, with one scale for both axes so that angles are true. */
export function mapOf(name: string, title: string, { units, events }: Pick<Story, "units" | "events">): Chart {
  const moves = events.filter((event): event is Move => event.event === "move");
  const places = new Map(moves.map((move) => [`${move.unit} ${move.turn}`, move]));
  const placeOf = (unit: number, turn: number): { x: number; y: number; side: string } => {
    const { x, y } = places.get(`${unit} ${turn}`) as Move;
    return { x, y, side: units[unit].side };
  };
  const fixes = moves.map(({ unit, turn, orders, speed, facing }) => ({
    ...placeOf(unit, turn),
    unit,
    turn,
    angle: (facing * 360) / CLOCK,
    says: `${units[unit].name}, turn ${turn}: ${orders || "no orders"}; speed ${tenths(speed)}, facing ${facing}`,
  }));
  const shots = events.flatMap((event) => {
    if (event.event !== "fire") return [];
    const target = placeOf(event.target, event.turn);
    const says = `turn ${event.turn}: ${units[event.unit].name} fires ${event.weapons} for ${event.damage} damage`;
    return {
      ...placeOf(event.unit, event.turn),
      x2: target.x,
      y2: target.y,
      shot: event.damage ? "hit" : "miss",
      says,
    };
  });
  const kills = events.flatMap((event) =>
    event.event === "lost"
      ? { ...placeOf(event.unit, event.turn), says: `turn ${event.turn}: ${units[event.unit].name}, ${event.fate}` }
      : [],
  );

  const extents = [extent(fixes.map(({ x }) => x)), extent(fixes.map(({ y }) => y))];
  const longest = Math.max(...extents.map(([low, high]) => high - low)) + 2 * MARGIN;
  const [[x, width], [y, height]] = extents.map(([low, high], axis) => {
    const span = Math.max(high - low + 2 * MARGIN, longest * 0.6);
    const domain = [(low + high - span) / 2, (low + high + span) / 2];
    const channel = {
      field: "xy"[axis],
      type: "quantitative",
      title: `${"xy"[axis]} (inches)`,
      scale: { domain, nice: false, zero: false },
    };
    return [channel, Math.round((LONG_SIDE * span) / longest)] as const;
  });
  const sides = distinct(units.map(({ side }) => side));
  const range = sides.map((side) => PALETTE[side === "red" ? 1 : 0]);
  const color = { field: "side", type: "nominal", scale: { domain: sides, range }, legend: null };
  const tooltip = { field: "says", type: "nominal" };
  const layerOf = (values: readonly object[], mark: object, encoding: object): object[] =>
    values.length ? [{ data: { values }, mark, encoding: { x, y, ...encoding } }] : [];
  const dashes = {
    field: "shot",
    type: "nominal",
    title: "shots",
    scale: {
      domain: ["hit", "miss"],
      range: [
        [6, 2],
        [1, 3],
      ],
    },
  };
  // Wingmen fly close together, so a turn's number is left out where it would touch one that is already there.
  const numbered: typeof fixes = [];
  for (const fix of fixes) {
    const apart = (other: typeof fix): boolean =>
      Math.max(Math.abs(other.x - fix.x) / 2, Math.abs(other.y - fix.y)) > (LABEL_HEIGHT * longest) / LONG_SIDE;
    if (numbered.every(apart)) numbered.push(fix);
  }
  const layer = [
    ...layerOf(
      fixes,
      { type: "line", strokeWidth: 2.5, opacity: 0.35 },
      { color, detail: { field: "unit", type: "nominal" }, order: { field: "turn", type: "quantitative" } },
    ),
    ...layerOf(
      shots,
      { type: "rule", strokeWidth: 1.2 },
      { x2: { field: "x2" }, y2: { field: "y2" }, color, strokeDash: dashes, tooltip },
    ),
    ...layerOf(
      fixes,
      { type: "point", shape: ARROW, filled: true, size: 230, opacity: 1 },
      { color, angle: { field: "angle", type: "quantitative", scale: null }, tooltip },
    ),
    ...layerOf(
      kills,
      { type: "point", shape: CROSS, size: 380, stroke: "#000", strokeWidth: 2, opacity: 1 },
      { tooltip },
    ),
    ...layerOf(
      numbered,
      { type: "text", dx: 14, dy: -8, fontSize: 11, fontWeight: "bold" },
      { color, text: { field: "turn", type: "ordinal" } },
    ),
  ];
  const names = sides.length > 1 ? sides.map((side) => fleetOf(units, side)).join("") : "";
  const key = `${names}Each arrow is a unit at the end of a turn, pointing the way that it faces.${shots.length ? " Broken lines are shots, in the firer's colour, and a cross is a loss." : ""}`;
  return { name, title, spec: framed(title, key, width, { width, height, layer }) };
}
