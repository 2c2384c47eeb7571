// TypeScript and AssemblyScript both compile this file.

export const CLOCK = 12;
/** In inches. A range or a bearing this near an edge is on it. */
export const TOLERANCE = 1e-9;
