import { expect, test } from "vitest";
import { exactOdds } from "../../../../dice/exact/exact.js";
import { d } from "../../../../dice/roll/die.js";
import { beats, roll, sum } from "../../../../dice/roll/roll.js";
import { woundsOf } from "./wounds.js";

test("damage in two parts is drawn together", () => {
  // A d3 of damage, and on a 3 one more that penetrates.
  const die = roll(d(3), "damage");
  const penetrating = beats(die, 2);
  const wounds = woundsOf({ damage: sum(die, penetrating), penetrating, hits: die });
  const { low, weights } = exactOdds(wounds.roll);
  const possible = weights.flatMap((chance, at) => (chance ? { ...wounds.outcomes[low + at], chance } : []));
  expect(possible.map((it) => [it.damage, it.penetrating, it.chance])).toEqual(
    [
      [1, 0],
      [2, 0],
      [4, 1],
    ].map((parts) => [...parts, expect.closeTo(1 / 3, 12)]),
  );
});
