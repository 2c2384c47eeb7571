export const SIDES = ["red", "blue"] as const;
export type SideName = (typeof SIDES)[number];

/** How a fight can end, in the order that trials count them. */
export const RESULTS = ["red", "blue", "mutual", "stalemate"] as const;
