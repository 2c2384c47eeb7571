/** A yes or no that the turn loop reads. V8 tests a small whole number in one step, and a boolean field in ten. */
export type Flag = 0 | 1;

export const flag = (yes: boolean): Flag => (yes ? 1 : 0);
