// The search, on made-up games whose answers are known.
import { expect, test } from "vitest";
import { limitIn, planOf, styleIn } from "./plans.js";
import { search } from "./search.js";

const force = { likes: [9, 7].map((move) => ({ stats: [1, move, 1, 0], count: 2 })), tactics: "best" };

/** Each bout comes out just as red's chance says. */
function sharesWhere(chanceOf) {
  const steps = search({ sides: [force, force] }, false);
  const tallyOf = ({ first, trials, styles: [red, blue] }) => {
    const wins = Math.round((first + trials) * chanceOf(red, blue)) - Math.round(first * chanceOf(red, blue));
    return {
      counts: {
        result: { weights: [wins, trials - wins, 0, 0] },
        work: { weights: [trials] },
        trace: { weights: [red + Math.PI * blue] },
      },
    };
  };
  let step = steps.next();
  while (!step.done) step = steps.next(step.value.map(tallyOf));
  return step.value;
}

test("two sorts of unit are kept to two speeds, where each helps", () => {
  const worth = (plan) => 0.1 * ((limitIn(plan, 0) === 6) + (limitIn(plan, 1) === 3) + (styleIn(plan) === 4));
  const best = { [planOf(4, [6, 3])]: 1 };
  expect(sharesWhere((red, blue) => 0.5 + worth(red) - worth(blue))).toEqual([best, best]);
});

test("plans that beat one another in a circle of nine are played equally often", () => {
  // Each beats the four after it, and any other plan is hopeless.
  const chanceOf = (red, blue) => {
    if (red > 8 || blue > 8) return 0.5 + 0.5 * ((blue > 8) - (red > 8));
    return red === blue ? 0.5 : (blue - red + 9) % 9 <= 4 ? 0.8 : 0.2;
  };
  for (const shares of sharesWhere(chanceOf)) {
    expect(Object.keys(shares).join("")).toBe("012345678");
    for (const share of Object.values(shares)) expect(share).toBeCloseTo(1 / 9, 1);
  }
});
