import { designsIn } from "../../../../balance/sides/fleets.js";
import {
  mainOf,
  measuresOf,
  RESULT_METRICS,
  sideMetrics,
  TWO_SIDES,
  WINNER,
} from "../../../../balance/sides/metrics.js";
import { notableTrials } from "../../../../balance/sides/notables.js";
import { allOf } from "../../../../balance/sides/settings.js";
import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import { NAME_FIELDS } from "../../../../core/plain.js";
import { mean } from "../../../../statistics/statistics.js";
import type { Kind } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { KindDescription } from "../../../../study/settings/description.js";
import { factMetric, type Metric } from "../../../../study/settings/metrics.js";
import type { Cell } from "../../../../study/sweep/cells.js";
import type { Ship } from "../../rules/ships/ship.js";
import { creditsFor } from "../shared/editions.js";
import { BATTLE_ALTERNATIVES } from "./alternatives.js";
import { resolveBattle } from "./cell.js";
import { battleDefaults } from "./editions.js";
import { flewColumns, howTheyFlew } from "./flying.js";
import { lossRemarks, ordnanceMetrics } from "./losses.js";
import { pointsLost } from "./points.js";
import { battleRulings } from "./rulings.js";
import { BATTLE_SETTINGS, BATTLE_TRAITS, CONVOYS, SIDE_SETTINGS } from "./settings.js";

const LOSS_WORDS = {
  units: "ships",
  withdrew: "withdrew",
  meaning: "those of its losses that left the table or the fight, or surrendered, and were not destroyed",
};

const MEASURES = measuresOf("ships");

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
  return { metrics: [...BATTLE.metrics, ...sizes], headline, main: mainOf(headline) };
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
    leading: ["rules"],
    openingsFor: () => [
      { red: "4 destroyer", blue: "battleship" },
      { red: "4 fb-destroyer", blue: "fb-battleship" },
      { red: "starfury", blue: "narn-fighter" },
    ],
    about: {
      key: "ships",
      label: "Fight these ships",
      questions: (own, others) =>
        [...others.slice(-1), ...own.slice(1, 2), own[0]].map((blue) => ({ red: own[0], blue })),
    },
  },
  credits: creditsFor,
  ...TWO_SIDES,
  settings: [
    ...Object.values(BATTLE_SETTINGS),
    ...Object.values(CONVOYS),
    ...Object.values(SIDE_SETTINGS).flatMap(allOf<unknown>),
  ],
  traits: BATTLE_TRAITS,
  metrics: [
    ...RESULT_METRICS,
    ...SIDES.flatMap((side) => sideMetrics(side, LOSS_WORDS, pointsLost)),
    ESCAPED,
    ...SIDES.flatMap(ordnanceMetrics),
  ],
  measures: MEASURES,
  loneCharts: { before: [WINNER], after: MEASURES.slice(1) },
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
