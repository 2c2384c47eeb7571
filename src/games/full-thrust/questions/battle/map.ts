import { extent } from "simple-statistics";
import type { Chart } from "../../../../core/blocks.js";
import { distinct, groupBy } from "../../../../core/lists.js";
import { counted } from "../../../../core/words.js";
import { ticksOver } from "../../../../report/charts/axes.js";
import { Board, type Spot } from "../../../../report/charts/board.js";
import { BOLD } from "../../../../report/charts/letters.js";
import { LOOKS } from "../../../../report/charts/looks.js";
import { asGiven, type Format, framed, labelLayer, NARROW, titleOf, WIDE } from "../../../../report/charts/style.js";
import { type Happening, type Mapped, type Scene, sceneLayers, sceneOf } from "./scene.js";

const LONG_SIDE = 480;
const FOOT = 12;
const MOST_SQUARES = 10;
const AXIS = 52;
const ARROW_RADIUS = 8;
const PANEL = { gap: 8, caption: 18, margin: 10, most: 12 };

/** Beyond this many arrows and shots, one map is a tangle. */
const MOST_ON_ONE_MAP = 20;

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly layer: readonly object[];
  readonly key: string;
}

function boundsOf(spots: readonly Spot[]): { centre: number[]; spans: number[] } {
  const extents = [0, 1].map((axis) => extent(spots.map((spot) => spot[axis])));
  return { centre: extents.map(([low, high]) => (low + high) / 2), spans: extents.map(([low, high]) => high - low) };
}

const placesIn = ({ fixes, groups, markers }: Scene): Happening[] => [...fixes, ...groups, ...markers];

type Line = Record<"x" | "y" | "x2" | "y2", number>;

/** The parts of the table's edges that fall inside a frame, all in pixels. */
function edgesIn(corners: readonly Spot[], from: Spot, to: Spot): Line[] {
  if (corners.length === 0) return [];
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => Math.round(corner[axis])));
  const within = (axis: number) => (at: number) => Math.max(from[axis], Math.min(to[axis], at));
  const [[x, x2], [y, y2]] = [xs.map(within(0)), ys.map(within(1))];
  return [
    ...xs.filter((at) => within(0)(at) === at).map((at) => ({ x: at, x2: at, y, y2 })),
    ...ys.filter((at) => within(1)(at) === at).map((at) => ({ x, x2, y: at, y2: at })),
  ];
}

const BETWEEN = { x: asGiven("x"), y: asGiven("y"), x2: { field: "x2" }, y2: { field: "y2" } };

function edgeLayer(byFrame: readonly Line[][]): object[] {
  const values = byFrame.flat();
  return values.length
    ? [{ data: { values }, mark: { type: "rule", color: "#444", strokeWidth: 2 }, encoding: BETWEEN }]
    : [];
}

/** Every turn on one map, with one scale for both axes so that angles are true. */
function wholeMap(scene: Scene, format: Format): Layout {
  const { centre, spans } = boundsOf([...placesIn(scene).map(({ at }) => at), ...scene.corners]);
  const margin = 4 + 0.1 * Math.max(...spans);
  const longest = Math.max(...spans) + margin;
  const inches = spans.map((span) => Math.max(span + margin, longest * 0.6));
  const scale = Math.min(LONG_SIDE / longest, (format.width - AXIS) / inches[0]);
  const [width, height] = inches.map((span) => Math.round(span * scale));
  const pixels = ([x, y]: Spot): Spot => [width / 2 + (x - centre[0]) * scale, height / 2 - (y - centre[1]) * scale];
  const [x, y] = inches.map((span, axis) => {
    const domain = [centre[axis] - span / 2, centre[axis] + span / 2];
    const values = ticksOver([0, longest], Math.floor((longest * scale) / 40))
      .slice(1, 2)
      .flatMap((step) => ticksOver(domain, 99, step).filter((tick) => tick >= domain[0] && tick <= domain[1]));
    const title = `${"xy"[axis]} (inches)`;
    return {
      field: "none",
      type: "quantitative",
      title,
      scale: { domain, nice: false, zero: false },
      axis: { values },
    };
  });

  const board = new Board([0, 0, width, height]);
  for (const { at, from } of [...scene.fixes, ...scene.shots]) board.line(pixels(from), pixels(at));
  for (const { at } of scene.fixes) board.mark(pixels(at), ARROW_RADIUS);
  const numbers = scene.fixes.flatMap(({ at, turn, side }) =>
    board.label(pixels(at), ARROW_RADIUS, `${turn}`, format.font * BOLD, LOOKS[side].ink),
  );
  const axes = { data: { values: [] }, mark: "point", encoding: { x, y } };
  const edges = edgeLayer([edgesIn(scene.corners.map(pixels), [0, 0], [width, height])]);
  const layer = [axes, ...edges, ...sceneLayers(scene, pixels, 170), ...labelLayer(numbers, format.font, "bold")];
  return {
    width,
    height,
    layer,
    key: "Each arrow is a unit at the end of the numbered turn, pointing the way that it faces.",
  };
}

/** When there are too many: the first and last, then those with losses, then those with most hits. */
function turnsToDraw({ fixes, shots, losses }: Scene, all: readonly number[]): number[] {
  const weight = (turn: number): number =>
    (turn === all[0] || turn === all.at(-1) ? 1e9 : 0) +
    fixes.length * losses.filter((it) => it.turn === turn).length +
    shots.filter((it) => it.turn === turn).reduce((sum, { hit }) => sum + (hit ? 2 : 1), 0);
  return all
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, PANEL.most)
    .sort((a, b) => a - b);
}

/** A panel for each turn, all to one scale. Each shows the whole table, or on an open one its own action. */
function turnByTurn(whole: Scene, format: Format): Layout {
  const all = distinct(whole.fixes.map(({ turn }) => turn)).filter((turn) => turn > 0);
  const turns = turnsToDraw(whole, all);
  const drawn = <T extends { turn: number }>(items: readonly T[]): T[] =>
    items.filter(({ turn }) => turns.includes(turn));
  const scene = {
    ...whole,
    fixes: drawn(whole.fixes),
    shots: drawn(whole.shots),
    losses: drawn(whole.losses),
    groups: drawn(whole.groups),
    markers: drawn(whole.markers),
  };
  const across = format === NARROW ? 2 : Math.ceil(turns.length / 5) < Math.ceil(turns.length / 4) ? 5 : 4;
  const side = Math.floor((format.width - PANEL.gap * (across - 1)) / across) - 1;
  const spotsIn = (turn: number): Spot[] =>
    placesIn(scene)
      .filter((it) => it.turn === turn)
      .flatMap(({ at, from }) => [at, from]);
  const table = scene.corners.length > 0 && boundsOf([...scene.corners, ...turns.flatMap(spotsIn)]);
  const bounds = turns.map((turn) => table || boundsOf(spotsIn(turn)));
  const scale = (side - 2 * PANEL.margin) / Math.max(FOOT, ...bounds.flatMap(({ spans }) => spans));
  const cornerOf = (at: number): Spot => [
    (at % across) * (side + PANEL.gap),
    Math.floor(at / across) * (side + PANEL.gap + PANEL.caption) + PANEL.caption,
  ];
  const pixels = ([x, y]: Spot, turn: number): Spot => {
    const [[left, top], { centre }] = [cornerOf(turns.indexOf(turn)), bounds[turns.indexOf(turn)]];
    return [left + side / 2 + (x - centre[0]) * scale, top + side / 2 - (y - centre[1]) * scale];
  };

  // The grid is fixed to the table, so that it shows how the fight drifts.
  const grid = FOOT * Math.ceil(side / scale / FOOT / MOST_SQUARES);
  const rules = turns.flatMap((turn, at) => {
    const [corner, origin] = [cornerOf(at), pixels([0, 0], turn)];
    const [xs, ys] = [0, 1].map((axis) => {
      const step = grid * scale;
      const first = corner[axis] + ((((origin[axis] - corner[axis]) % step) + step) % step);
      return Array.from({ length: Math.ceil((corner[axis] + side - first) / step) }, (_, it) =>
        Math.round(first + it * step),
      );
    });
    const [left, top] = corner;
    return [
      ...xs.map((x) => ({ x, x2: x, y: top, y2: top + side })),
      ...ys.map((y) => ({ x: left, x2: left + side, y, y2: y })),
    ];
  });
  const frames = turns.map((_, at) => cornerOf(at)).map(([x, y]) => ({ x, y, x2: x + side, y2: y + side }));
  const captions = turns.map((turn, at) => {
    const bySide = groupBy(
      scene.losses.filter((it) => it.turn === turn),
      (it) => it.side,
    );
    const lost = [...bySide].map(([name, all]) => `${all.length} ${name}`).join(", ");
    return {
      left: frames[at].x,
      middle: frames[at].y - 9,
      text: `Turn ${turn}${lost ? `: ${lost} lost` : ""}`,
      ink: "#222",
    };
  });
  const layer = [
    { data: { values: frames }, mark: { type: "rect", fill: "#fafafa", stroke: "#bbb" }, encoding: BETWEEN },
    { data: { values: rules }, mark: { type: "rule", color: "#e3e3e3" }, encoding: BETWEEN },
    ...edgeLayer(
      frames.map(({ x, y, x2, y2 }, at) =>
        edgesIn(
          scene.corners.map((corner) => pixels(corner, turns[at])),
          [x, y],
          [x2, y2],
        ),
      ),
    ),
    ...sceneLayers(scene, pixels, format === NARROW ? 70 : 110),
    ...labelLayer(captions, format.font, "bold"),
  ];
  const some =
    turns.length < all.length
      ? ` Of ${counted(all.length, "turn")}, the first, the last and the busiest are drawn.`
      : "";
  const key = `Each arrow is a unit at the end of the turn, pointing the way that it faces, and its pale trail is its move. Squares are ${grid}".${some}`;
  return {
    width: Math.max(...frames.map(({ x2 }) => x2)),
    height: Math.max(...frames.map(({ y2 }) => y2)),
    layer,
    key,
  };
}

/** Tracks, facings, shots and losses. `sides` says who is who. */
export function mapOf(name: string, title: string, story: Mapped, sides = ""): Chart {
  const scene = sceneOf(story);
  const crowded =
    story.units.length > 1 &&
    scene.fixes.some(({ turn }) => turn > 1) &&
    placesIn(scene).length + scene.shots.length > MOST_ON_ONE_MAP;
  const shots = scene.shots.length
    ? " Dashed lines are hits and dotted lines misses, in the firer's colour. A cross is a loss."
    : "";
  const groups = scene.groups.length ? " A diamond is a fighter group." : "";
  const markers = scene.markers.length
    ? " A small ring is a missile or a bolt, and its disc is the ground that it covers."
    : "";
  const [spec, narrow] = [WIDE, NARROW].map((format) => {
    const { key, ...view } = (crowded ? turnByTurn : wholeMap)(scene, format);
    const subtitles = [
      sides,
      key + groups + markers + shots + (story.table ? " Dark lines are the table's edges." : ""),
    ].filter(Boolean);
    return framed(format, { title: titleOf({ title, subtitles }, format, view.width), ...view });
  });
  return { name, title, spec, narrow };
}
