// What one worker has worked out before its trials, kept so that no other need do it again.

/** A value is plain data that follows from its key alone, so having it or not cannot change a result. */
export type Memo = readonly [key: string, value: unknown];

const MOST_MEMOS = 10_000;

export class Memos {
  private readonly kept = new Map<string, unknown>();
  private readonly news: Memo[] = [];

  get<T>(key: string, workOut: () => T): T {
    if (!this.kept.has(key)) {
      const memo: Memo = [key, workOut()];
      this.learn([memo]);
      if (this.news.length < MOST_MEMOS) this.news.push(memo);
    }
    return this.kept.get(key) as T;
  }

  find(key: string): Memo | undefined {
    return this.kept.has(key) ? [key, this.kept.get(key)] : undefined;
  }

  learn(memos: readonly Memo[]): void {
    if (this.kept.size >= MOST_MEMOS) this.kept.clear();
    for (const [key, value] of memos) this.kept.set(key, value);
  }

  /** Those that it has worked out itself since it was last asked. */
  takeNews(): Memo[] {
    return this.news.splice(0);
  }
}
