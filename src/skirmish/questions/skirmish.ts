import { mainOf, measuresOf, RESULT_METRICS, sideMetrics, TWO_SIDES, WINNER } from "../../balance/sides/metrics.js";
import { notableTrials } from "../../balance/sides/notables.js";
import { playedIn } from "../../balance/sides/remarks.js";
import { allOf, fleetTraits, POINTS_RATIO } from "../../balance/sides/settings.js";
import { SIDES } from "../../balance/sides/sides.js";
import type { Kind } from "../../study/contract/kind.js";
import { factMetric } from "../../study/settings/metrics.js";
import { LABEL_FIELDS } from "../engine/rules.js";
import { SAYINGS } from "../engine/styles.js";
import { UNITS_KEY } from "../units/keys.js";
import { FIELD } from "../units/settings.js";
import { alternativesFor } from "./alternatives.js";
import { gameIn, resolveSkirmish } from "./cell.js";
import { FORCE_WORDS, FORCES } from "./forces.js";
import { pointsLost, remarks } from "./losses.js";
import { SKIRMISH_RULINGS } from "./rulings.js";
import { forEachGame, GAME, type Games, leftOpen, outputFor, sidedIn } from "./shared.js";

const LOSS_WORDS = {
  units: "units",
  withdrew: "fled",
  meaning: "those of its losses that fled, and were not destroyed",
};

const METRICS = [...RESULT_METRICS, ...SIDES.flatMap((side) => sideMetrics(side, LOSS_WORDS, pointsLost))];
const MEASURES = measuresOf("units");

/** Where a budget decides how many units fight, the answer must say how many. */
const SIZES = SIDES.map((side) => factMetric(`units_${side}`, `units in ${side}'s force`));

export const skirmishKind = (games: Games): Kind => ({
  name: "skirmish",
  summary: "Whole fights between units, to the finish",
  examples: [
    '--red "2..5 cutter" --blue warden --solve p_red=0.5 --include starfleet.yaml',
    '--red "4 medium-tank" --blue "6 light-tank" --rules chits,dice,bell',
  ],
  form: {
    title: "Skirmish",
    main: ["game", "red", "blue", "range", "tactics", "rules"],
    opening: { red: "4 medium-tank", blue: "6 light-tank" },
    leading: ["game", "rules"],
    openingsFor: forEachGame((_, [red, blue = red]) => ({ red: `4 ${red}`, blue: `4 ${blue}` })),
    about: {
      key: UNITS_KEY,
      label: "Fight these units",
      questions: ([red, blue = red]) => [{ red: `4 ${red}`, blue: `4 ${blue}` }],
    },
    sides: SIDES,
  },
  ...TWO_SIDES,
  ...outputFor(SKIRMISH_RULINGS.skirmish),
  settings: [
    ...Object.values(FORCES),
    GAME,
    ...games.settings,
    ...Object.values(FIELD).map((setting) => leftOpen<unknown>(setting)),
    ...sidedIn(games).flatMap((setting) => allOf<unknown>(setting)),
  ],
  traits: [...SIDES.flatMap((side) => fleetTraits(side, FORCES[side], FORCE_WORDS)), POINTS_RATIO],
  metrics: METRICS,
  measures: MEASURES,
  loneCharts: { before: [WINNER], after: MEASURES.slice(1) },
  labelFields: LABEL_FIELDS,
  methods: ["simulate"],
  trials: 100_000,
  replays: true,
  alternatives: alternativesFor(games, gameIn, SIDES),
  fittedTo(cells) {
    const sizes = cells.some(({ facts }) => facts.has_budget) ? SIZES : [];
    const headline = [...TWO_SIDES.headline, ...sizes.map(({ name }) => name)];
    return { metrics: [...METRICS, ...sizes], headline, main: mainOf(headline) };
  },
  resolve: (given) => resolveSkirmish(given, games),
  remarks,
  lastColumns(tally) {
    const { typical, upset } = notableTrials(tally);
    const played = SIDES.map((side) => [`played_${side}`, playedIn(tally, side, SAYINGS)]);
    return { typical_trial: typical, upset_trial: upset, ...Object.fromEntries(played) };
  },
  pages: async () => (await import("./pages.js")).skirmishPages(games),
});
