// Long-run checks that the kernel's dice are fair, alone and in the pairs most likely to be related.
import { readFileSync } from "node:fs";
import { streamKey } from "../../dist/batch/seeds.js";
import { COLUMN_BYTES, ROLL, WORDS } from "../../dist/dice/simulate/instructions.js";
import { die, simulate } from "../../dist/index.js";
import { pathTo, report } from "./measure.js";

const THROWS = 4e9;
const COLUMNS = 100_000;

/** A fair die goes past this in one test in a million, on either side. */
const LIMIT = 4.89;

/** Pearson's chi-square against equal counts, as a normal score (Wilson and Hilferty's cube root). */
function scoreOf(counts) {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const spread = 2 / (9 * (counts.length - 1));
  return (Math.cbrt(chiSquare / (counts.length - 1)) - 1 + spread) / Math.sqrt(spread);
}

const kernel = new WebAssembly.Module(readFileSync(pathTo("../../dist/dice/simulate/kernel.wasm")));

/** The kernel's raw faces, from 0, a column at a time. */
function stream(sides, seed) {
  const { exports } = new WebAssembly.Instance(kernel);
  exports.memory.grow(1);
  const key = Math.ceil(exports.firstFreeByte() / 64) * 64;
  const [code, column] = [key + 64, key + 128];
  new Int32Array(exports.memory.buffer, key).set(streamKey(seed, "fairness"));
  new Int32Array(exports.memory.buffer, code).set([ROLL, column, sides, 0]);
  const faces = new Uint8Array(exports.memory.buffer, column, COLUMN_BYTES);
  return (block) => {
    if (block !== undefined) exports.seed(key, block);
    exports.run(code, code + 4 * WORDS, 1, COLUMN_BYTES);
    return faces;
  };
}

function pairScore(sides, nextColumns, gap = 0) {
  const counts = new Float64Array(sides * sides);
  for (let column = 0; column < COLUMNS; column++) {
    const [a, b] = nextColumns(column);
    // With a gap, no die is in two pairs.
    for (let at = 0; at < COLUMN_BYTES; at++) if (!(at & gap)) counts[a[at] * sides + b[at + gap]]++;
  }
  return scoreOf(counts);
}

function within(sides, gap) {
  const next = stream(sides, 1);
  return pairScore(sides, (column) => new Array(2).fill(next(column % 64 ? undefined : column)), gap);
}

function across(sides, seedStep, blockStep) {
  const [first, second] = [stream(sides, 1), stream(sides, 1 + seedStep)];
  return pairScore(sides, (column) => [first(2 * column), second(2 * column + blockStep)]);
}

export async function benchFairness() {
  const SIDES = [6, 8, 10, 12, 100];
  const alone = [];
  for (const sides of SIDES) {
    const { outcomes } = await simulate(die(sides), { trials: THROWS });
    alone.push(
      outcomes.length === sides
        ? scoreOf(outcomes.map(({ probability }) => probability * THROWS))
        : Number.POSITIVE_INFINITY,
    );
  }
  // A word's dice land 4, 8 and 12 lanes apart, or for a d8 half a column apart.
  const oneWord = [
    ...[6, 10, 12].flatMap((sides) => [4, 8].map((gap) => within(sides, gap))),
    within(8, COLUMN_BYTES / 2),
  ];
  const checks = {
    "4e9 throws each of d6, d8, d10, d12 and d100": alone,
    "Pairs of dice cut from one word": oneWord,
    "Pairs from neighbouring lanes": SIDES.map((sides) => within(sides, 1)),
    "Pairs from neighbouring seeds": SIDES.map((sides) => across(sides, 1, 0)),
    "Pairs from neighbouring blocks": SIDES.map((sides) => across(sides, 0, 1)),
  };
  for (const [label, scores] of Object.entries(checks)) {
    const worst = Math.max(...scores.map(Math.abs));
    report(label, `worst of ${scores.length} chi-square scores: ${worst.toFixed(2)}`, `under ${LIMIT}`, worst < LIMIT);
    if (!(worst < LIMIT)) process.exitCode = 1;
  }
}
