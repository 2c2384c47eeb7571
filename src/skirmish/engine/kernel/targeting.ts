// Which enemy the players attack. Most of a fight's time is spent here.
import * as ask from "./ask";
import { joined, share } from "./luck";
import { Answer, ID_BITS, LIKE_BITS, RANGE_BITS, Recent, SHORT_TABLE, withBits } from "./recent";
import { Fighter, NOBODY, ONE_RANK, ONE_SHOT, Side } from "./sides";

/** An enemy that has yet to take its go is worth so much more, since a kill also saves that go. */
const YET_TO_GO: f64 = 1.25;

const MOST_DRAWN = f64(1 << 30);

/** They hold for one skirmish. */
export const worths = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));

/** Its bits swamp any others in a score, and leave it below 0. */
const UNHURT = -1;

/** Fractions from 0 up have bits in the same order, and whole numbers can be compared without a jump. */
function rankOf(side: Side, worth: f64): i32 {
  if (worth === 0) return UNHURT;
  return side.isRandom ? 0 : max(1, reinterpret<i32>(f32(worth)));
}

/** Of the enemies that an attack could change, the best of those with fewest shots named at them. */
export function targetOf(side: Side, attacker: i32, gap: i32, moved: i32): Fighter {
  const enemy = side.enemy;
  if (side.isRandom)
    for (let unit = enemy.firstLeft; unit; unit = unit.nextLeft)
      unit.standing = (unit.standing & ~(ONE_SHOT - ONE_RANK)) | (i64(share() * MOST_DRAWN) * ONE_RANK);
  const own = withBits(withBits(attacker, 2, 2 * side.index + moved), RANGE_BITS, gap) << (ID_BITS + LIKE_BITS);
  let best: i64 = -1;
  let target = enemy.firstLeft;
  while (true) {
    // With no call in it, this loop keeps all that it needs in registers.
    for (; target; target = target.nextLeft) {
      const key = own + target.key;
      const answer = worths.placeOf(key);
      if (answer.key !== key) break;
      best = max(best, target.standing | (i64(answer.get<i32>(target.goes)) * ONE_RANK));
    }
    if (!target) return best < 0 ? NOBODY : enemy.standingAs(best);
    const worth = ask.worth(side.index, attacker, target.state.id, target.like, gap - target.ahead, moved);
    const ranks = joined(rankOf(side, worth), rankOf(side, side.weighsThreat ? worth * YET_TO_GO : worth));
    const key = own + target.key;
    worths.placeOf(key).set<u64>(key, ranks);
  }
}
