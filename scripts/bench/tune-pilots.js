// Finds better weights for some styles: `node scripts/bench/tune-pilots.js cinematic tail dash` prints the table for
// battle/players/weights.ts. A style is tuned for wins against `best`, in the pairings that suit it. The climb is
// simultaneous perturbation (Spall, 1992), from the present weights and from the best of some random ones.

import { only } from "../../dist/balance/sides/scores.js";
import { CINEMATIC_WEIGHTS } from "../../dist/games/full-thrust/battle/players/weights.js";
import { fly, pairingOf } from "./flights.js";
import { EVEN_PAIRINGS, THRUST_PAIRINGS } from "./pairings.js";

const [movement, ...names] = process.argv.slice(2);
const WEIGHTS = Object.keys(CINEMATIC_WEIGHTS);
const SHARES = ["drift", "turning", "depth"];
const TRIES = { random: 150, steps: 1200, trials: 16, fights: 3 };

/** What keeps each style true to its description. */
const BOUNDS = {
  standoff: { caution: [2, 10], stern: [0, 0.2] },
  close: { caution: [0, 0.4] },
  wait: { slow: [0.13, 3] },
  wary: { caution: [2.5, 10] },
  stern: { stern: [0.5, 5] },
  tail: { stern: [1, 5], caution: [2, 20] },
  "hang-back": { stern: [1, 5], closeIn: [0, 0.15] },
  dash: { stern: [1, 5], slow: [0, 0.2] },
};

// Shares move by their odds and other weights by their ratios, so that one size of step suits them all.
const spread = (name, value) => (SHARES.includes(name) ? Math.log(value / (1 - value)) : Math.log(value + 0.02));
const gathered = (name, place) => (SHARES.includes(name) ? 1 / (1 + Math.exp(-place)) : Math.exp(place) - 0.02);
const placesOf = (style) => WEIGHTS.map((name) => spread(name, style[name]));

function styleAt(style, places) {
  const weights = WEIGHTS.map((name, at) => {
    const [least, most] = BOUNDS[style.name]?.[name] ?? [0, 20];
    return [name, Math.max(least, Math.min(most, gathered(name, places[at])))];
  });
  return { ...style, ...Object.fromEntries(weights) };
}

/** A fifth of the battles are against the style itself. Stalemates and long battles count against it. */
function scoreOf(style, { pairing, side }, trials, seed) {
  const styles = [...pairing.styles, style];
  const other = [...pairing.styles.map((_, at) => 0.8 * (pairing.best[1 - side][at] ?? 0)), 0.2];
  const flown = fly({ ...pairing, styles }, side, only(styles.length - 1), other, trials, seed);
  return flown.wins - 0.5 * flown.stalemates - 0.004 * flown.turns;
}

const meanScore = (style, fights, trials) =>
  fights.reduce((sum, fight) => sum + scoreOf(style, fight, trials, 0), 0) / fights.length;

const ranked = (items, score) =>
  items
    .map((item) => [score(item), item])
    .sort(([a], [b]) => b - a)
    .map(([, item]) => item);

function climbed(start, fights) {
  let style = start;
  for (let step = 0; step < TRIES.steps; step++) {
    const [places, signs] = [placesOf(style), WEIGHTS.map(() => (Math.random() < 0.5 ? -1 : 1))];
    const moved = (by) =>
      styleAt(
        style,
        places.map((place, at) => place + by * signs[at]),
      );
    const [up, down] = [0.55, -0.55].map((by) => scoreOf(moved(by), fights[step % fights.length], TRIES.trials, step));
    style = moved(0.2 * (1 - (0.85 * step) / TRIES.steps) * (up - down));
  }
  return style;
}

function tuned(style, everyFight) {
  // The fights that suit it are those in which it does most better than the usual style.
  const lead = ({ pairing, side }) => {
    const winsOf = (at) => fly(pairing, side, only(at), pairing.best[1 - side], 200).wins;
    return winsOf(pairing.styles.indexOf(style)) - winsOf(0);
  };
  const fights =
    style === everyFight[0].pairing.styles[0] ? everyFight : ranked(everyFight, lead).slice(0, TRIES.fights);
  const shaken = () =>
    styleAt(
      style,
      placesOf(style).map((place) => place + 4 * (Math.random() - 0.5)),
    );
  const likely = ranked(Array.from({ length: TRIES.random }, shaken), (it) => meanScore(it, fights, 25)).slice(0, 10);
  const starts = [style, ranked(likely, (it) => meanScore(it, fights, 200))[0]];
  const ends = [style, ...starts.map((start) => climbed(start, fights))];
  const [best] = ranked(ends, (it) => meanScore(it, fights, 1000));
  const [before, after] = [style, best].map((it) => meanScore(it, fights, 600).toFixed(2));
  console.error(
    `${style.name}: ${before} to ${after} in`,
    ...fights.map((it) => `${[it.pairing.setup.red, it.pairing.setup.blue][it.side]};`),
  );
  return best;
}

const setups = [...EVEN_PAIRINGS, ...THRUST_PAIRINGS].filter((setup) => setup.movement === movement);
const pairings = await Promise.all(setups.map(pairingOf));
const fights = pairings.flatMap((pairing) => [0, 1].map((side) => ({ pairing, side })));
const styles = pairings[0].styles
  .slice(0, CINEMATIC_WEIGHTS.caution.length)
  .map((style) => (names.includes(style.name) ? tuned(style, fights) : style));
for (const name of WEIGHTS) {
  const row = styles.map((style) => `${Number(style[name].toPrecision(2))}`.padStart(9));
  console.log(`  ${`${name}:`.padEnd(16)}[${row.join(",")}],`);
}
