import fc from "fast-check";
import { d } from "../dice/roll/die.js";
import { beats, highest, lookUp, lowest, pick, roll, sum } from "../dice/roll/roll.js";

const OPERATIONS = {
  sum: [(a, b, c) => sum(a, b, c), (a, b, c) => a + b + c],
  plus: [(a, _b, _c, n) => sum(a, n), (a, _b, _c, n) => a + n],
  highest: [(a, b) => highest(a, b), (a, b) => Math.max(a, b)],
  lowest: [(a, b, c) => lowest(a, b, c), (a, b, c) => Math.min(a, b, c)],
  beats: [(a, b) => beats(a, b), (a, b) => Number(a > b)],
  count: [(a, b, c) => sum(beats(a, c), beats(b, c)), (a, b, c) => Number(a > c) + Number(b > c)],
  pick: [(a, b, c, n) => pick(sum(beats(a, b), 1), [0, c, n]), (a, b, c, n) => (a > b ? n : c)],
  table: [(a, b) => lookUp([a, b], (x, y) => (x * y + 100) % 7), (a, b) => (a * b + 100) % 7],
  half: [(a) => lookUp([a], (x) => Math.floor(x / 2)), (a) => Math.floor(a / 2)],
};

const step = fc.record({
  name: fc.constantFrom(...Object.keys(OPERATIONS)),
  inputs: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  // Large constants push a roll out of 8-bit lanes and into 16-bit ones.
  number: fc.oneof({ arbitrary: fc.integer({ min: -4, max: 4 }), weight: 5 }, fc.constantFrom(-130, 120, 300)),
});

/** Small rolls that share dice freely, each with the same sums written as plain arithmetic. */
export const smallRolls = fc
  .record({
    sides: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 5 }),
    steps: fc.array(step, { minLength: 1, maxLength: 7 }),
  })
  .map(({ sides, steps }) => {
    const run = (values, reading) => {
      const all = [...values];
      for (const { name, inputs, number } of steps) {
        all.push(OPERATIONS[name][reading](...inputs.map((it) => all[it % all.length]), number));
      }
      return all;
    };
    const rolls = run(
      sides.map((count, index) => roll(d(count), `die${index}`)),
      0,
    );
    return { sides, rolls, score: (faces) => run(faces, 1) };
  });
