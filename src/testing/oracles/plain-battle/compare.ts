// The battles in which the engine is compared with the plain battle, and the statistics of the comparison.
import { REFITS } from "./cinematic.js";
import { total } from "./dice.js";
import { FIGHTER_DESIGNS } from "./fighters.js";
import { FLEET_BOOK_SHIPS } from "./fleet-book.js";
import { INVENTED, OWN_WEAPONS } from "./ships.js";

/** What the engine must be told of the plain battle's ships, under a scenario's keys. */
export const DEFINITIONS = {
  weapons: OWN_WEAPONS,
  ships: {
    ...INVENTED,
    ...Object.fromEntries(Object.entries(FIGHTER_DESIGNS).filter(([, { hull }]) => hull)),
    ...Object.fromEntries(
      Object.entries(FLEET_BOOK_SHIPS).map(([name, it]) => [name, { ...it, edition: "fleet-book" }]),
    ),
    ...REFITS,
  },
};

/** Roughly even fights. No fleet is typed strongest first or weakest first, so that every order differs. */
export const FIGHTS = [
  {
    movement: "line",
    rules: "fma",
    red: "frigate + torpedo-cruiser + corvette + battleship",
    blue: "light-cruiser + torpedo-destroyer + torpedo-capital + destroyer",
    closing: 9,
  },
  {
    movement: "line",
    rules: "classic",
    red: "torpedo-boat + heavy-cruiser + corvette + torpedo-capital",
    blue: "torpedo-destroyer + battlecruiser + frigate + torpedo-cruiser",
    range: 18,
    closing: 6,
  },
  {
    movement: "line",
    rules: "fma",
    red: "corvette + battleship + torpedo-destroyer + heavy-cruiser",
    blue: "light-cruiser + torpedo-boat + torpedo-cruiser + escort-cruiser",
    ...{ range: 20, closing: 5, closest: 8 },
    ...{ red_crew: "green", red_beam: "d10", red_ecm: "d8", blue_crew: "veteran", blue_beam: "d6" },
    blue_coasting: true,
  },
];

/** Fights with damage by band, own faces and limited shots. They open at a range that only some weapons reach. */
export const OWN_FIGHTS = ["classic", "fma"].map((rules) => ({
  movement: "line",
  rules,
  red: "striker + torch-capital + skirmisher",
  blue: "skirmisher + rack-cruiser + striker + rack-cruiser",
  ...{ range: 26, closing: 7, closest: 5, turn_limit: 12 },
}));

/** Fights in which each side has several crews, beam dice and ECM dice. In the second, the sides choose some too. */
export const MIXED_FIGHTS = [{}, { race: "centauri", crew: "green" }].map((sides) => ({
  movement: "line",
  rules: "fma",
  red: "green-destroyer + 2 minbari-cruiser + vorlon-frigate + veteran-destroyer + 2 hired-corvette + centauri-cruiser",
  blue: "2 veteran-destroyer + earth-battleship + vorlon-frigate + narn-cruiser + green-destroyer + minbari-cruiser",
  range: 24,
  ...sides,
}));

const PLAYERS = ["best", "concentrate", "split"].flatMap((doctrine) =>
  ["threat", "weakest", "in-order"].flatMap((targeting) =>
    ["strongest", "listed"].map((firing_order) => ({ doctrine, targeting, firing_order })),
  ),
);

const as = (colour, player) => Object.fromEntries(Object.entries(player).map(([key, it]) => [`${colour}_${key}`, it]));

/** Every player on each side, under both kinds of fire. Opponents differ, so that a fault in one does not cancel. */
export const PAIRINGS = ["alternate", "simultaneous"].flatMap((fire) =>
  PLAYERS.map((red, at) => ({ fire, ...as("red", red), ...as("blue", PLAYERS[(5 * at + 9) % PLAYERS.length]) })),
);

const averageOf = (battles, metric) => total(battles, (battle) => battle[metric]) / battles.length;

/** For each metric, how many standard errors the engine's summary row lies above the plain battles. */
export function errorsOf(row, battles) {
  const errorOf = (metric) => {
    // The spread is the engine's: that of a few skewed plain battles rises with their mean, which would bias the pools.
    const rowError = (row[`${metric}_high`] - row[`${metric}_low`]) / (2 * 1.96);
    // One battle's worth is added, or a rare loss that happened to come twice would pass for a difference.
    const error = Math.hypot(rowError * Math.sqrt(1 + row.trials / battles.length), 1 / battles.length);
    return (row[metric] - averageOf(battles, metric)) / error;
  };
  return Object.fromEntries(Object.keys(battles[0]).map((metric) => [metric, errorOf(metric)]));
}

/**
 * Scores, the worst first, for each metric of each { settings, errors }, and for pools of them, which show a drift too
 * small for one cell. Cells need seeds of their own, so that each score is standard normal when nothing is wrong.
 */
export function scoresOf(cells) {
  const pools = new Map();
  for (const { settings, errors } of cells) {
    const values = Object.entries(settings).map(([name, value]) => `${name} ${value}`);
    const withFire = values.map((value) => `${value}, under ${settings.fire} fire`);
    for (const pool of ["every cell", ...values, ...withFire, values.join(", ")]) {
      for (const [metric, error] of Object.entries(errors)) {
        const name = `${metric} in ${pool}`;
        pools.set(name, [...(pools.get(name) ?? []), error]);
      }
    }
  }
  const scores = [...pools].map(([name, errors]) => ({ name, z: total(errors, Number) / Math.sqrt(errors.length) }));
  return scores.sort((a, b) => Math.abs(b.z) - Math.abs(a.z));
}
