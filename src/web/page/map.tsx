// One turn of a battle, drawn in real pixels, so that a ship is as large on a phone as anywhere.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Piece, Playback, Spot } from "../../study/contract/playback.js";
import { placeLabels } from "./labels.js";

const MARGIN = 34;
const LEAST_INCHES = 20;
const FOOT = 12;
const MOST_SQUARES = 16;
const ARROW = "M0,-11L7,8L0,4L-7,8Z";
const DIAMOND = "M0,-6L5,0L0,6L-5,0Z";

type Pixels = readonly [x: number, y: number];

export interface Showing {
  readonly playback: Playback;
  readonly at: number;
  readonly chosen: number | undefined;
  onChoose(piece: number): void;
}

/** The view that holds these spots. A strip's units stand in rows, so it is stretched to keep them apart. */
function viewOf(spots: readonly Spot[], [width, height]: Pixels, isStrip: boolean, isTurned: boolean) {
  const turned = ({ x, y }: Spot): Pixels => (isTurned ? [y, -x] : [x, y]);
  const [xs, ys] = [0, 1]
    .map((axis) => spots.map((it) => turned(it)[axis]))
    .map((all) => [Math.min(...all), Math.max(...all)]);
  const fit = (room: number, [low, high]: number[]): number =>
    Math.max(1, room - 2 * MARGIN) / Math.max(LEAST_INCHES, high - low);
  const [across, down] = [fit(isStrip ? width - 3 * MARGIN : width, xs), fit(height, ys)];
  const scale = isStrip ? across : Math.min(across, down);
  const placeOf = (spot: Spot): Pixels => [
    width / 2 + (turned(spot)[0] - (xs[0] + xs[1]) / 2) * scale,
    height / 2 - (turned(spot)[1] - (ys[0] + ys[1]) / 2) * (isStrip ? down : scale),
  ];
  return { scale, placeOf };
}

/** Drawn with the bow up, in a group that is turned. */
function wedgeOf({ from, to, reach }: NonNullable<Piece["arcs"]>[number], scale: number): string {
  const radius = reach * scale;
  const endOf = (degrees: number): string =>
    `${radius * Math.sin((degrees * Math.PI) / 180)},${-radius * Math.cos((degrees * Math.PI) / 180)}`;
  return `M0,0L${endOf(from)}A${radius},${radius} 0 0 1 ${endOf(to)}Z`;
}

function Scene({
  playback,
  at,
  chosen,
  onChoose,
  size,
  isWhole,
}: Showing & { size: Pixels; isWhole: boolean }): JSX.Element {
  const { pieces, frames, table, isStrip = false } = playback;
  const [{ poses, shots, markers = [], title }, before] = [frames[at], frames[Math.max(0, at - 1)].poses];
  const shown = [...poses.keys()].filter((piece) => isStrip || !before[piece].fate);
  const corners = table ? [-0.5, 0.5].map((half) => ({ x: half * table[0], y: half * table[1] })) : [];
  const inPlay = [...shown.flatMap((piece) => [poses[piece], before[piece]]), ...markers];
  const all = frames.flatMap((frame) => frame.poses);
  // The table lies along the longer side of the screen.
  const isTurned = !!table && table[1] > table[0] && size[0] > size[1];
  const { scale, placeOf } = viewOf(isStrip ? all : isWhole ? [...corners, ...all] : inPlay, size, isStrip, isTurned);
  const square = FOOT * Math.ceil(Math.max(...size) / scale / FOOT / MOST_SQUARES);
  const [left, top] = placeOf({ x: 0, y: 0 });
  const angleOf = (piece: number): number => poses[piece].angle + (isTurned ? 90 : 0);
  // A line keeps a little to its own right, so that an exchange of fire is two lines.
  const line = (from: Spot, to: Spot): string => {
    const [[x, y], [toX, toY]] = [placeOf(from), placeOf(to)];
    const step = 2.5 / (Math.hypot(toX - x, toY - y) || 1);
    return `M${x - step * (toY - y)},${y + step * (toX - x)}l${toX - x},${toY - y}`;
  };
  const named = [
    ...shown
      .toSorted((a, b) => Number(b === chosen) - Number(a === chosen))
      .map((piece) => ({ ...pieces[piece], spot: poses[piece] as Spot })),
    ...markers.map((it) => ({ ...it, spot: it as Spot })),
  ].map(({ name, hue, spot }) => ({ hue, text: name.replace(/^\S+ /, ""), at: placeOf(spot) }));
  const boxes = placeLabels(named, size);
  const [[edgeX, edgeY] = [0, 0], [farX, farY] = [0, 0]] = corners.map(placeOf);
  const moved = (spot: Spot): string => `translate(${placeOf(spot)})`;
  return (
    <svg
      class="map"
      width={size[0]}
      height={size[1]}
      role="img"
      aria-label={`The ${isStrip ? "field" : "table"}: ${title}`}
    >
      <pattern
        id="squares"
        x={left}
        y={top}
        width={square * scale}
        height={isStrip ? size[1] : square * scale}
        patternUnits="userSpaceOnUse"
      >
        <path class="grid" d={isStrip ? `M0,0V${size[1]}` : `M0,${square * scale}V0H${square * scale}`} />
      </pattern>
      <rect width="100%" height="100%" fill="url(#squares)" />
      {table && (
        <rect
          class="edges"
          x={Math.min(edgeX, farX)}
          y={Math.min(edgeY, farY)}
          width={Math.abs(farX - edgeX)}
          height={Math.abs(farY - edgeY)}
        />
      )}
      {shown
        .filter((piece) => !poses[piece].fate && (chosen === undefined ? pieces.length <= 2 : piece === chosen))
        .map((piece) => (
          <g
            key={piece}
            class={`arcs ${pieces[piece].hue}`}
            transform={`${moved(poses[piece])} rotate(${angleOf(piece)})`}
          >
            {pieces[piece].arcs?.map((arc) => (
              <path key={arc.from} d={wedgeOf(arc, scale)} />
            ))}
          </g>
        ))}
      {shown.map((piece) => (
        <polyline
          key={piece}
          class={`trail ${pieces[piece].hue}`}
          points={frames
            .slice(0, at + 1)
            .map((it) => placeOf(it.poses[piece]))
            .join(" ")}
        />
      ))}
      {shots.map(({ from, to, hue, isHit }, shot) => (
        <path key={`${at} ${shot}`} class={`${isHit ? "hit" : "miss"} ${hue}`} d={line(from, to)} />
      ))}
      {markers.map((marker) => (
        <g key={marker.name} class={`${marker.radius ? "marker" : "group"} ${marker.hue}`} transform={moved(marker)}>
          <title>{marker.name}</title>
          {marker.radius ? [marker.radius * scale, 3].map((r) => <circle key={r} r={r} />) : <path d={DIAMOND} />}
        </g>
      ))}
      {shown.map((piece) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the roster has a button for each piece
        <g
          key={piece}
          class={`piece ${pieces[piece].hue}${poses[piece].fate ? " lost" : ""}`}
          transform={moved(poses[piece])}
          onClick={() => onChoose(piece)}
        >
          <title>{pieces[piece].name}</title>
          <circle r={16} />
          <path d={ARROW} transform={`rotate(${angleOf(piece)})`} />
          {poses[piece].fate && <path class="cross" d="M-8,-8L8,8M8,-8L-8,8" />}
        </g>
      ))}
      {named.map(({ text, hue, at: [x, y] }, place) => {
        const box = boxes[place];
        if (!box) return null;
        const near = (middle: number, length: number, to: number): number =>
          Math.max(middle - length / 2, Math.min(middle + length / 2, to));
        return (
          <g key={place} class={`name ${hue}`}>
            <path d={`M${x},${y}L${near(box.x, box.width, x)},${near(box.y, box.height, y)}`} />
            <text x={box.x} y={box.y + 4}>
              {text}
            </text>
          </g>
        );
      })}
      <text class="scale" x={8} y={size[1] - 8}>
        {isStrip ? "Lines" : "Squares"} are {square}"{isStrip && " apart"}. Solid lines hit; dotted ones missed.
      </text>
      {isTurned && (
        <text class="scale" x={8} y={size[1] - 24}>
          Facing 12 is to the right.
        </text>
      )}
    </svg>
  );
}

export function BattleMap(showing: Showing): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Pixels | undefined>(undefined);
  const [isWhole, setWhole] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    observer.observe(holder.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  const { isStrip, table } = showing.playback;
  return (
    <div class="board" ref={holder}>
      {size && <Scene {...showing} size={size} isWhole={isWhole} />}
      {!isStrip && (
        <button type="button" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
          {table ? "Whole table" : "Whole battle"}
        </button>
      )}
    </div>
  );
}
