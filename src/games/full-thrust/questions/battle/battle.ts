import { NAME_FIELDS } from "../../../../core/plain.js";
import type { Odds } from "../../../../dice/odds/odds.js";
import { mean } from "../../../../statistics/statistics.js";
import type { Kind } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { KindDescription } from "../../../../study/settings/description.js";
import {
  chanceMetric,
  factMetric,
  type Measure,
  type Metric,
  meanMetric,
  type Sample,
} from "../../../../study/settings/metrics.js";
import type { Setting } from "../../../../study/settings/settings.js";
import type { Cell } from "../../../../study/sweep/cells.js";
import { notableTrials } from "../../battle/bridge/notables.js";
import { RESULTS, SIDES } from "../../battle/setup/battle.js";
import { designsIn } from "../../rules/ships/fleets.js";
import type { Ship } from "../../rules/ships/ship.js";
import { creditsFor } from "../shared/editions.js";
import { BATTLE_ALTERNATIVES } from "./alternatives.js";
import { resolveBattle } from "./cell.js";
import { battleDefaults } from "./editions.js";
import { flewColumns, howTheyFlew } from "./flying.js";
import { lossRemarks, openMean, ordnanceMetrics } from "./losses.js";
import { pointsLost } from "./points.js";
import { battleRulings } from "./rulings.js";
import { BATTLE_SETTINGS, BATTLE_TRAITS, CONVOYS, SIDE_SETTINGS, type SideName } from "./settings.js";

const RESULT_LABELS = [
  "chance that red wins",
  "chance that blue wins",
  "chance that both are lost",
  "chance of a stalemate",
];

const DRAWS = [
  { metric: "p_stalemate", noun: "a stalemate" },
  { metric: "p_mutual", noun: "the loss of both sides" },
];

const winOf = (index: number): Partial<Metric> => ({
  even: 0.5,
  hue: SIDES[index],
  rivalry: { side: SIDES[index], rival: `p_${SIDES[1 - index]}`, draws: DRAWS },
});

function sideMetrics(side: SideName): Metric[] {
  return [
    {
      name: `points_${side}`,
      label: `${side}'s points`,
      type: "fact",
      read({ facts }) {
        const value = facts[`points_${side}`];
        return value === null ? undefined : { value, trials: 0 };
      },
    },
    { ...meanMetric(`mean_losses_${side}`, `mean ships lost by ${side}`, `losses_${side}`), hue: side },
    {
      ...meanMetric(`mean_withdrawn_${side}`, `mean ${side} ships that withdrew`, `withdrawn_${side}`),
      meaning: "those of its losses that left the table or the fight, or surrendered, and were not destroyed",
      hue: side,
    },
    {
      name: `mean_points_lost_${side}`,
      label: `mean points lost by ${side}`,
      type: "mean",
      hue: side,
      read: (sample) => pointsLost(sample, side),
    },
    openMean(`mean_overkill_${side}`, `mean damage that ${side} dealt past a kill`, `overkill_${side}`),
  ];
}

/** Each side's points run straight between two cells. Their ratio does not, when it is blue that grows. */
function pointsRatioBetween(before: Sample["facts"], after: Sample["facts"], share: number): number | null {
  const [red, blue] = SIDES.map((side) => {
    const [from, to] = [before[`points_${side}`], after[`points_${side}`]];
    return from && to && from + share * (to - from);
  });
  return red && blue ? red / blue : null;
}

const WINNER: Measure = {
  name: "result",
  label: "winner",
  words: RESULTS,
  hues: { fixed: { red: "red", blue: "blue", mutual: "black", stalemate: "grey" } },
};

const MEASURES: readonly Measure[] = [
  { name: "turns", label: "turns" },
  { name: "losses_red", label: "ships lost by red", hue: "red" },
  { name: "losses_blue", label: "ships lost by blue", hue: "blue" },
  { name: "first_kill", label: "turn of the first kill", words: ["none"], zeroIsNone: true },
];

const ESCAPED: Metric = {
  name: "mean_escaped",
  label: "mean convoy ships that got through",
  type: "mean",
  hint: "Only a battle with a convoy has it.",
  read: ({ odds, trials, facts }) => odds.escaped && mean(odds.escaped, trials, facts.convoy_ships as number),
};

/** Where a budget decides how many ships fight, the answer must say how many; and so for a convoy's that get through. */
function fittedTo(cells: readonly Cell[]): Partial<KindDescription> {
  const any = (fact: string): boolean => cells.some(({ facts }) => facts[fact]);
  const sizes = any("has_budget") ? SIDES.map((side) => factMetric(`ships_${side}`, `ships in ${side}'s fleet`)) : [];
  const more = [...(any("convoy_ships") ? [ESCAPED] : []), ...sizes].map(({ name }) => name);
  const headline = [...BATTLE.headline, ...more];
  const main = [
    ...headline.slice(0, RESULTS.length + 1),
    "mean_losses_red",
    "mean_losses_blue",
    ...headline.slice(RESULTS.length + 1),
  ];
  return { metrics: [...BATTLE.metrics, ...sizes], headline, main };
}

const designsOf = (given: CellSettings, side: SideName): Ship[] =>
  [given.get(BATTLE_SETTINGS[side]), given.maybe(CONVOYS[side])].flatMap((fleet) => (fleet ? designsIn(fleet) : []));

export const BATTLE: Kind = {
  name: "battle",
  summary: "Whole battles, fought to the finish",
  examples: [
    '--red "2..8 destroyer" --blue battleship --rules fma,classic --solve p_red=0.5 --per rules',
    "--red starfury --blue narn-fighter --replay 7 --out dogfight",
  ],
  form: {
    title: "Battle",
    main: ["red", "red_race", "blue", "blue_race", "rules", "movement"],
    opening: { red: "4 destroyer", blue: "battleship" },
    sides: SIDES,
  },
  credits: creditsFor,
  cellNoun: "pairing",
  stated: { facts: SIDES.map((side) => `points_${side}`), sides: SIDES, noun: "points", unit: "pts" },
  settings: [
    ...Object.values(BATTLE_SETTINGS),
    ...Object.values(CONVOYS),
    ...Object.values(SIDE_SETTINGS).flatMap(({ both, red, blue }): Setting[] => [both, red, blue]),
  ],
  traits: BATTLE_TRAITS,
  metrics: [
    ...RESULTS.map((result, index) => ({
      ...chanceMetric(`p_${result}`, RESULT_LABELS[index], "result", (it) => it === index),
      meaning: result === "stalemate" ? "neither side has won when the turns run out" : undefined,
      ...(index < SIDES.length ? winOf(index) : {}),
    })),
    {
      name: "mean_turns",
      label: "mean turns",
      type: "mean",
      read: ({ odds, trials, facts }) => mean(odds.turns as Odds, trials, facts.turn_limit as number),
    },
    ...SIDES.flatMap(sideMetrics),
    ESCAPED,
    ...SIDES.flatMap(ordnanceMetrics),
  ],
  headline: ["p_red", "p_blue", "p_mutual", "p_stalemate", "mean_turns", "points_red", "points_blue"],
  measures: MEASURES,
  loneCharts: { before: [WINNER], after: MEASURES.slice(1) },
  atBreakEven: { trait: "points_ratio", between: pointsRatioBetween },
  labelFields: NAME_FIELDS,
  methods: ["simulate"],
  trials: 100_000,
  replays: true,
  defaultsFor: (given, isTyped) =>
    battleDefaults(
      isTyped,
      SIDES.flatMap((side) => designsOf(given, side)),
    ),
  alternatives: BATTLE_ALTERNATIVES,
  fittedTo,
  resolve: resolveBattle,
  rulings: (cells) => battleRulings(cells, (given) => SIDES.map((side) => designsOf(given, side))),
  remarks: (run) => [howTheyFlew(run), lossRemarks(run)].filter((it) => it.length > 0).map((it) => it.join(" ")),
  lastColumns(tally) {
    const { typical, upset } = notableTrials(tally);
    return { typical_trial: typical, upset_trial: upset, ...flewColumns(tally) };
  },
  pages: async () => (await import("./pages.js")).BATTLE_PAGES,
};
