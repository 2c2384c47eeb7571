// Which enemy the players attack. Most of a fight's time is spent here.
import * as ask from "./ask";
import { joined, share } from "./luck";
import { Answer, ID_BITS, LIKE_BITS, newRecent, RANGE_BITS, withBits } from "./recent";
import { Fighter, NOBODY, ONE_SHOT, Side } from "./sides";

/** An enemy that has yet to take its go is worth so much more, since a kill also saves that go. */
const YET_TO_GO: f64 = 1.25;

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
    for (let unit = side.enemy.firstLeft; unit; unit = unit.nextLeft)
      unit.standing = (unit.standing & ~(ONE_SHOT - 1)) | u64(share() * MOST_DRAWN);
  const own = withBits(withBits(attacker, 2, 2 * side.index + moved), RANGE_BITS, gap) << (ID_BITS + LIKE_BITS);
  let best = NOBODY;
  let bestScore: u64 = 0;
  let target = side.enemy.firstLeft;
  while (true) {
    // With no call in it, this loop keeps all that it needs in registers.
    for (; target; target = target.nextLeft) {
      const key = own + target.key + target.state.key;
      const answer = worths.placeOf(key);
      if (answer.key !== key) break;
      const rank = answer.get<u32>(u8(target.hasGone));
      const score = select<u64>(target.standing + u64(rank), 0, rank);
      best = select(target, best, score > bestScore);
      bestScore = max(score, bestScore);
    }
    if (!target) return best;
    const worth = ask.worth(side.index, attacker, target.state.id, target.like, gap - target.ahead, moved);
    const ranks = joined(rankOf(worth), rankOf(side.weighsThreat ? worth * YET_TO_GO : worth));
    const key = own + target.key + target.state.key;
    worths.placeOf(key).set<u64>(key, ranks);
  }
}
