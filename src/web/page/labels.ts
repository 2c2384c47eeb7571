// Where names go on a map, so that none hides another or a piece.
type Spot = readonly [x: number, y: number];

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** In pixels. */
const LETTER = { width: 6.4, height: 14 };
const PIECE = 20;
const DISTANCES = [14, 28, 44, 62, 84];
const TURNS = [0, 0.5, 0.125, 0.375, 0.875, 0.625, 0.25, 0.75];

const overlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** The middle of each name, or undefined where there is no room for it. The first get the best places. */
export function placeLabels(labels: readonly { text: string; at: Spot }[], [width, height]: Spot): (Box | undefined)[] {
  const taken: Box[] = labels.map(({ at: [x, y] }) => ({ x, y, width: PIECE, height: PIECE }));
  return labels.map(({ text, at: [x, y] }) => {
    const size = { width: text.length * LETTER.width, height: LETTER.height };
    const tries = DISTANCES.flatMap((distance) =>
      TURNS.map((turn) => {
        const [across, down] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
        const aside = (Math.sign(Math.round(across * 10)) * size.width) / 2;
        return { ...size, x: x + across * distance + aside, y: y + down * (distance + size.height / 2) };
      }),
    );
    const fits = (box: Box): boolean =>
      2 * Math.min(box.x, width - box.x) >= box.width &&
      2 * Math.min(box.y, height - box.y) >= box.height &&
      !taken.some((it) => overlap(it, box));
    const box = tries.find(fits);
    if (box) taken.push(box);
    return box;
  });
}
