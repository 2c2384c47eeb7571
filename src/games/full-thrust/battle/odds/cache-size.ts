/*
 * A worker keeps what it works out about ships: their damaged states, their salvos and those salvos' odds. Small ships
 * soon have them all, but a huge one has more than any memory, so they are counted and now and then all let go.
 */

const MOST_BYTES = 40e6;
let kept = 0;

/** Counts something that has been made to keep, by a rough size. */
export function keep(bytes: number): void {
  kept += bytes;
}

export const isFull = (): boolean => kept >= MOST_BYTES;

/** Starts the count again. */
export function resetCount(): void {
  kept = 0;
}
