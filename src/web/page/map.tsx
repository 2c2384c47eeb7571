import type { JSX } from "preact";
import type { Playback, Pose } from "../../study/contract/playback.js";

const SIZE = { width: 640, height: 400, margin: 30 };
const LEAST_INCHES = 24;
const FOOT = 12;
const MOST_SQUARES = 24;
const MOST_NUMBERED = 24;
const ARROW = "M0,-11L7,8L0,4L-7,8Z";

/** A turn of a battle. The view keeps to the ships that are still in it, since fleets may fly far. */
export function BattleMap({
  playback: { pieces, frames, table },
  at,
}: {
  playback: Playback;
  at: number;
}): JSX.Element {
  const [{ poses, shots, title }, before] = [frames[at], frames[Math.max(0, at - 1)].poses];
  const shown = [...poses.keys()].filter((piece) => !before[piece].fate);
  const spots = shown.flatMap((piece) => [poses[piece], before[piece]]);
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)].map((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const fit = (room: number, [low, high]: number[]): number =>
    (room - 2 * SIZE.margin) / Math.max(LEAST_INCHES, high - low);
  const scale = Math.min(fit(SIZE.width, xs), fit(SIZE.height, ys));
  const placeOf = ({ x, y }: Pick<Pose, "x" | "y">): [number, number] => [
    SIZE.width / 2 + (x - (xs[0] + xs[1]) / 2) * scale,
    SIZE.height / 2 - (y - (ys[0] + ys[1]) / 2) * scale,
  ];
  const square = FOOT * Math.ceil(SIZE.width / scale / FOOT / MOST_SQUARES);
  const [left, top] = placeOf({ x: 0, y: 0 });
  // A line keeps a little to its own right, so that an exchange of fire is two lines.
  const line = (from: Pose, to: Pose, style: string, key: number, aside = 0): JSX.Element => {
    const [[x, y], [toX, toY]] = [placeOf(from), placeOf(to)];
    const step = aside / (Math.hypot(toX - x, toY - y) || 1);
    return (
      <path key={key} class={style} d={`M${x - step * (toY - y)},${y + step * (toX - x)}l${toX - x},${toY - y}`} />
    );
  };
  return (
    <figure>
      <svg class="map" viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={`The table: ${title}`}>
        <pattern
          id="squares"
          x={left}
          y={top}
          width={square * scale}
          height={square * scale}
          patternUnits="userSpaceOnUse"
        >
          <path class="grid" d={`M0,${square * scale}V0H${square * scale}`} />
        </pattern>
        <rect width="100%" height="100%" fill="url(#squares)" />
        {table && (
          <rect
            class="edges"
            x={left - (table[0] * scale) / 2}
            y={top - (table[1] * scale) / 2}
            width={table[0] * scale}
            height={table[1] * scale}
          />
        )}
        <g>{shown.map((piece) => line(before[piece], poses[piece], `trail ${pieces[piece].hue}`, piece))}</g>
        <g>
          {shots.map(({ from, to, damage }, shot) =>
            line(poses[from], poses[to], `${damage ? "hit" : "miss"} ${pieces[from].hue}`, shot, 2.5),
          )}
        </g>
        {shown.map((piece) => {
          const [x, y] = placeOf(poses[piece]);
          return (
            <g
              key={piece}
              class={`piece ${pieces[piece].hue}${poses[piece].fate ? " lost" : ""}`}
              style={{ transform: `translate(${x}px, ${y}px)` }}
            >
              <title>{pieces[piece].name}</title>
              <path d={ARROW} transform={`rotate(${poses[piece].angle})`} />
              {poses[piece].fate && <path class="cross" d="M-8,-8L8,8M8,-8L-8,8" />}
              {pieces.length <= MOST_NUMBERED && (
                <text x={poses[piece].angle === 90 ? -18 : 18} y={4}>
                  {piece + 1}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <figcaption class="help">
        Squares are {square}". Solid lines are hits, and dotted ones misses.
        {table && " The heavy line is the table's edge."}
      </figcaption>
    </figure>
  );
}
