/** Trials worth reading. They merge by counts and lowest trial number, so the workers cannot affect them. */
export interface Notables {
  /** For each way of ending, as the game numbers them: how often it came up, and the first trial that ended so. */
  readonly endings: Map<number, { count: number; first: number }>;
  /** The highest score of each sort that the game keeps, and the first trial that reached it. */
  readonly records: readonly { score: number; trial: number }[];
}

export function mergeNotables(into: Notables, more: Notables): void {
  for (const [ending, { count, first }] of more.endings) {
    const known = into.endings.get(ending);
    into.endings.set(ending, { count: count + (known?.count ?? 0), first: Math.min(first, known?.first ?? first) });
  }
  for (const [sort, record] of more.records.entries()) {
    const known = into.records[sort];
    if ((record.score - known.score || known.trial - record.trial) > 0) Object.assign(known, record);
  }
}
