// What the compiler and the kernel agree on. TypeScript and AssemblyScript both compile this file.

/** Each value in a roll is a column of this many bytes: one lane, of 8 or 16 bits, for each trial. */
export const COLUMN_BYTES = 2048;

/** An instruction is this many 32-bit words: the operation, the column that it writes, then its arguments. */
export const WORDS = 6;

/** value */
export const FILL = 0;
/** sides, lowest face */
export const ROLL = 1;
/** a, b */
export const ADD = 2;
/** a, b */
export const HIGHEST = 3;
/** a, b */
export const LOWEST = 4;
/** total, a, b: total + (a > b) */
export const ADD_BEATS = 5;
/** index, value, a, b: index == value ? a : b */
export const SELECT = 6;
/** a, factor, b, offset: a * factor + b + offset */
export const SCALE = 7;
/** index, table, entries: 8-bit lanes only, and at most 128 entries */
export const SHUFFLE = 8;
/** a, factor, b, table: table[a * factor + b] */
export const GATHER = 9;
/** column, lowest value, bins; "writes" to a table of counts */
export const TALLY = 10;
/** a, b */
export const MULTIPLY = 11;
/** table, columns, lowest face: the table has two 64-bit numbers a column, its share and its other (see alias.ts) */
export const WEIGHTED = 12;

/** A table of counts holds each bin this many times, so that neighbouring trials need not wait for each other. */
export const COPIES = 4;
