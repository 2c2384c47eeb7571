// How well `pilot: best` flies: what a side could gain by flying otherwise, and what a player would hold against it.
import { max, mean } from "simple-statistics";
import { only } from "../../dist/balance/sides/scores.js";
import { fly, labelOf, pairingOf, strays } from "./flights.js";
import { anorak, report } from "./measure.js";
import { EVEN_PAIRINGS, THRUST_PAIRINGS } from "./pairings.js";

const TRIALS = { first: 300, final: 4000, mirror: 1000 };
const FINALISTS = 2;

const wins = (share) => (100 * share).toFixed(1);

/** The likeliest styles are measured again on fresh dice, or the best of many would be flattered by its luck. */
function bestChange(pairing, side, usualWins) {
  const { styles, best } = pairing;
  const winsOf = (style, trials, seed) => fly(pairing, side, only(style), best[1 - side], trials, seed).wins;
  const others = [...styles.keys()].filter((style) => best[side][style] !== 1);
  const first = new Map(others.map((style) => [style, winsOf(style, TRIALS.first, 2)]));
  const finalists = others.sort((a, b) => first.get(b) - first.get(a)).slice(0, FINALISTS);
  return finalists
    .map((style) => ({ name: styles[style].name, gain: winsOf(style, TRIALS.final, 1) - usualWins }))
    .sort((a, b) => b.gain - a.gain)[0];
}

async function judged(setup) {
  const pairing = await pairingOf(setup);
  const { styles, best } = pairing;
  const flown = fly(pairing, 0, ...best, TRIALS.final);
  const changes = [flown.wins, flown.losses].map((own, side) => bestChange(pairing, side, own));
  const usual = fly(pairing, 0, only(0), only(0), TRIALS.mirror);
  const sides = changes.map(({ name, gain }, side) => {
    const flies = styles.filter((_, style) => best[side][style]).map((it) => it.name);
    return `${flies.join(" or ")}; ${wins(gain)} by ${name}`;
  });
  const gain = Math.max(0, ...changes.map((it) => it.gain));
  const figures = `Red wins ${wins(flown.wins)}%, ${wins(flown.stalemates)}% stalemates. Red: ${sides[0]}. Blue: ${sides[1]}.`;
  report(labelOf(setup), figures, "A gain of 5", gain <= 0.05);
  return { ...flown, gain, left: strays(pairing, TRIALS.first), usualGap: Math.abs(usual.wins - flown.wins) };
}

async function againstPursuit({ red, rules, movement }) {
  const pairing = await pairingOf({ red, blue: red, rules, movement, blue_pilot: "pursue" });
  return fly(pairing, 0, ...pairing.best, TRIALS.mirror).wins;
}

const spread = (values) => `${wins(mean(values))} on average, and ${wins(max(values))} at worst`;

export async function benchPilots() {
  const [even, thrust, mirrors] = [[], [], []];
  for (const setup of EVEN_PAIRINGS) even.push(await judged(setup));
  for (const setup of THRUST_PAIRINGS) thrust.push(await judged(setup));
  for (const setup of EVEN_PAIRINGS) mirrors.push(await againstPursuit(setup));

  const all = [...even, ...thrust];
  const [gains, stalemates, left] = [
    all.map((it) => it.gain),
    even.map((it) => it.stalemates),
    all.map((it) => it.left),
  ];
  report(`Wins in 100 gained by another style, in ${all.length} pairings`, spread(gains), "5", max(gains) <= 0.05);
  report("`best` against `pursue`, with like fleets", `${wins(mean(mirrors))}%`, "65%", mean(mirrors) >= 0.65);
  const faster = thrust.map((it) => it.wins);
  report("Wins by thrust alone", faster.map((it) => `${wins(it)}%`).join(", "), "75%", Math.min(...faster) >= 0.75);
  report("Stalemates in 100, at near-equal points", spread(stalemates), "5", max(stalemates) < 0.05);
  report("Ships in 100 that leave the table with a whole drive", spread(left), "1", max(left) < 0.01);
  report("Wins in 100 between the usual style and `best`", spread(even.map((it) => it.usualGap)), "");

  const { wall } = anorak("battle", "--red", "5 destroyer", "--blue", "battleship");
  report("`anorak battle`, 5 destroyers against a battleship", `${wall.toFixed(1)} s`, "3 s", wall < 3);
}
