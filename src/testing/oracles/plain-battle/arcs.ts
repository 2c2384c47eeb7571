// Bearings and arcs. North is +y, and a facing is a clock point.

const SINES = Array.from({ length: 12 }, (_, point) => Math.sin((point * Math.PI) / 6));
const sineOf = (point) => SINES[((point % 12) + 12) % 12];

/** The place so many inches along a clock point. */
export const along = (point, inches) => ({ x: inches * sineOf(point), y: inches * sineOf(point + 3) });

export const rangeOf = (from, to) => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

/** Degrees to starboard of the bow, from -180 to 180. */
export function bearingOf(from, to) {
  const degrees = (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI - 30 * from.facing;
  return degrees - 360 * Math.round(degrees / 360);
}

/** An edge is in the arc nearer the bow. */
export const ARCS = {
  ofFour: (bearing) => (bearing > 0 ? ["F", "S", "A"] : ["F", "P", "A"])[Math.ceil((Math.abs(bearing) - 45) / 90)],
  ofSix: (bearing) =>
    (bearing > 0 ? ["F", "FS", "AS", "A"] : ["F", "FP", "AP", "A"])[Math.ceil((Math.abs(bearing) - 30) / 60)],
};
