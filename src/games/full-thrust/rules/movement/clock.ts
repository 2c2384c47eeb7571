// TypeScript and AssemblyScript both compile this file.

export const CLOCK = 12;
/** In inches. A range or a bearing this near an edge is on it. */
export const TOLERANCE = 1e-9;

/** What a velocity is multiplied by under rules that keep speeds in whole inches. Halves round up. */
export function toWholeSpeed(speed: number): number {
  return speed > TOLERANCE ? Math.floor(speed + 0.5 + TOLERANCE) / speed : 0;
}
