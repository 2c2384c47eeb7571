// The host's answers are kept here, from one battle to the next, each under the words of the situation that decides it.
// A situation has one page, which the latest takes over.

import { List } from "../state/list";

/** In words: a situation, and then its answer. A plan for three targets fits one line of the processor's cache. */
export const PAGE = 32;
const PAGE_BITS = 17;
const PAGES = memory.data((PAGE * 4) << PAGE_BITS, 64);

/** What a situation asks for. */
export const PLAIN_PLAN = 0;
export const BEST_PLAN = 1;
export const SHARED_PLAN = 2;
export const OPENING = 3;

/** The situation in hand. Its first word is left for its heading. */
export const SITUATION = changetype<List<i32>>(memory.data(PAGE * 4));

export class Pages {
  /** The page for the first so many words of SITUATION. */
  @inline
  static find(question: i32, words: i32): List<i32> {
    let hash: u32 = 4 * words + question;
    SITUATION[0] = hash;
    for (let at = 1; at < words; at++) hash = rotl<u32>(hash ^ SITUATION[at], 13) * 0x9e3779b1;
    return changetype<List<i32>>(PAGES + (hash >> (32 - PAGE_BITS)) * PAGE * 4);
  }

  /** If it holds another situation it is wiped, since the host may refuse and leave half an answer. */
  @inline
  static holds(page: List<i32>, words: i32): bool {
    let differs = 0;
    for (let at = 0; at < words; at++) differs |= page[at] ^ SITUATION[at];
    if (differs) page[0] = 0;
    return !differs;
  }

  @inline
  static answerOn<T>(page: List<i32>, words: i32): List<T> {
    return changetype<List<T>>(changetype<usize>(page) + words * 4);
  }

  /** Call once the answer is on it. */
  static head(page: List<i32>, words: i32): void {
    for (let at = 0; at < words; at++) page[at] = SITUATION[at];
  }
}
