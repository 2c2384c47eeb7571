// Which enemy the players attack. Most of a fight's time is spent here.
import * as ask from "./ask";
import { joined, share } from "./luck";
import { Answer, ID_BITS, newRecent, RANGE_BITS, withBits } from "./recent";
import { Fighter, NOBODY, Side } from "./sides";

/** An enemy that has yet to take its go is worth so much more, since a kill also saves that go. */
const YET_TO_GO: f64 = 1.25;

const LIKE_BITS: u64 = 8;
const MOST_DRAWN = f64(1 << 30);

/** They hold for one skirmish. */
export const worths = newRecent<Answer>();

/** Fractions from 0 up have bits in the same order, and whole numbers can be compared without a jump. */
function rankOf(worth: f64): i32 {
  return max(i32(worth > 0), reinterpret<i32>(f32(worth)));
}

/** Of the enemies that an attack could change, the best of those with fewest shots named at them. */
export function targetOf(side: Side, attacker: i32, gap: i32, moved: i32): Fighter {
  if (side.isRandom)
    for (let unit = side.enemy.firstLeft; unit; unit = unit.nextLeft) unit.drawn = u32(share() * MOST_DRAWN);
  const own = withBits(withBits(attacker, 2, 2 * side.index + moved), RANGE_BITS, gap) << (ID_BITS + LIKE_BITS);
  let best = NOBODY;
  let bestScore: u64 = 0;
  let target = side.enemy.firstLeft;
  while (true) {
    // With no call in it, this loop keeps all that it needs in registers.
    for (; target; target = target.nextLeft) {
      const key = own + keyOf(target);
      const answer = worths.placeOf(key);
      if (answer.key !== key) break;
      const rank = answer.get<i32>(i32(target.hasGone));
      const score = select<u64>(joined(~target.named, rank + target.drawn), 0, rank > 0);
      best = select(target, best, score > bestScore);
      bestScore = max(score, bestScore);
    }
    if (!target) return best;
    const worth = ask.worth(side.index, attacker, target.state.id, target.like, gap - target.ahead, moved);
    const ranks = joined(rankOf(worth), rankOf(side.weighsThreat ? worth * YET_TO_GO : worth));
    worths.placeOf(own + keyOf(target)).set<u64>(own + keyOf(target), ranks);
  }
}

/** Added to the attacker's part of the key, it turns the gap there into the range. */
function keyOf(target: Fighter): u64 {
  return withBits(withBits(-target.ahead, LIKE_BITS, target.like), ID_BITS, 0) + target.state.key;
}
