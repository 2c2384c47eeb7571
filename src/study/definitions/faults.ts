import { Names } from "../../core/words.js";

/**
 * Things by name, of which some may have a fault. A file that holds such a thing still loads and lists. `get`, by which
 * a question asks for one, refuses it.
 */
export class CheckedNames<T extends { readonly name: string }> extends Names<T> {
  constructor(
    noun: string,
    things: readonly T[],
    private readonly check: (thing: T) => void,
  ) {
    super(
      noun,
      things.map((thing) => [thing.name, thing]),
    );
  }

  override get(word: string): T {
    const thing = super.get(word);
    this.check(thing);
    return thing;
  }
}
