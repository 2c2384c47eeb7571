import { CLOCK } from "./clock.js";

const COS_30 = 0.8660254037844386;

/** Unit steps for each clock point, 0 standing for 12. A table, so that results repeat on every machine. */
export const HEADING_X = Float64Array.of(0, 0.5, COS_30, 1, COS_30, 0.5, 0, -0.5, -COS_30, -1, -COS_30, -0.5);
export const HEADING_Y = Float64Array.from(HEADING_X, (_, point) => HEADING_X[(point + 3) % CLOCK]);

export const onClock = (points: number): number => ((points % CLOCK) + CLOCK) % CLOCK;
