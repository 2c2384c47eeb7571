import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { text } from "../core/blocks.js";
import { repeated } from "../core/lists.js";
import { d } from "../dice/roll/die.js";
import { beats, roll, sum } from "../dice/roll/roll.js";
import { count } from "../input/fields.js";
import { pairsOf } from "../input/shape.js";
import { chanceMetric, meanMetric } from "../study/settings/metrics.js";
import { named, whole } from "../study/settings/settings.js";
import { rollOf } from "../study/sweep/trial.js";
import { anorak as command, csv, folderWith } from "../testing/helpers.js";
import { GAMES } from "./index.js";

// A whole game: archers each throw a die, and hit if it beats the target's cover.
const RULEBOOK = {
  game: "archery",
  shipped: [{ game: "archery", name: "longbow", description: "A d6 an archer", sides: 6 }],
  keys: { sides: count(2, 20) },
  keysThatMatter: () => ["sides"],
  extend: (parent, changes) => ({ ...parent, ...changes }),
};

const ARCHERS = { ...whole("archers", "How many shoot", 1, 50), required: true };
const COVER = whole("cover", "The number to beat", 0, 20, 3);
const RULES = named("rules", "The bow", (catalog) => catalog.rulesets(RULEBOOK), "longbow");
const WIND = whole("wind", "Adds to the cover", 0, 3, 0);

const hitsOf = ({ archers, sides, cover }) => ({
  hits: sum(...repeated(archers, d(sides)).map((die) => beats(roll(die, "arrows"), cover))),
});

const VOLLEY = {
  name: "volley",
  summary: "The odds of a volley of arrows",
  examples: ["--archers 3 --cover 4"],
  credits: "Archery is by nobody in particular.",
  settings: [ARCHERS, COVER, RULES],
  traits: [],
  metrics: [meanMetric("mean", "mean hits", "hits"), chanceMetric("p_miss", "chance that all miss", "hits", (n) => !n)],
  headline: ["mean", "p_miss"],
  measures: [{ name: "hits", label: "hits" }],
  methods: ["exact", "simulate"],
  trials: 10_000,
  builtFor: (written) =>
    written.some((entry) => pairsOf(entry, "setup").some(({ key }) => key === "wind"))
      ? { ...VOLLEY, settings: [...VOLLEY.settings, WIND] }
      : VOLLEY,
  resolve(given) {
    const cover = given.get(COVER) + given.get(WIND);
    const dice = { archers: given.get(ARCHERS), sides: given.get(RULES).sides, cover };
    return {
      settings: given.values,
      dice: `${dice.archers}d${dice.sides}`,
      facts: {},
      trial: rollOf(dice, hitsOf),
    };
  },
  rulings: () => ["An arrow that only equals the cover misses."],
  pages: async () => ({
    chartNames: () => [],
    blocks: ({ cells }) => [text(`${cells.all.length} butts were set up.`)],
  }),
};

const ARCHERY = { kinds: [VOLLEY], rulebook: RULEBOOK };

const anorak = (line) => command(line, folderWith(), [...GAMES, ARCHERY]);

const STUDY = {
  kind: "volley",
  setup: { archers: "1..3", rules: ["longbow", "warbow"] },
  rulesets: { warbow: { extends: "longbow", sides: 12 } },
  claims: [{ says: "Warbows hit more", metric: "mean", of: { rules: "warbow" }, above: { rules: "longbow" } }],
};

test("it has a command, with help, flags and sweeps", async () => {
  expect((await anorak("--help")).stdout).toMatch(/anorak volley +The odds of a volley/);
  expect((await anorak("volley --help")).stdout).toMatch(/--cover +The number to beat \(default: 3\).*--archers 3/s);
  const rows = csv((await anorak("volley --archers 2 --cover 3..4 --format csv")).stdout, { cast: true });
  expect(rows).toMatchObject([
    { cover: 3, mean: expect.closeTo(1, 12), p_miss: expect.closeTo(1 / 4, 12) },
    { cover: 4, mean: expect.closeTo(2 / 3, 12), p_miss: expect.closeTo(4 / 9, 12) },
  ]);
  expect((await anorak("list rules")).stdout).toMatch(/longbow +archery/);
});

test("it is in the schema", async () => {
  const validate = new Ajv({ strict: false }).compile(JSON.parse((await anorak("schema")).stdout));
  expect([validate(STUDY), validate({ ...STUDY, setup: { weapons: "A" } })]).toEqual([true, false]);
});

test("its scenarios have house rules, claims and a report, with its rulings, blocks and credits", async () => {
  const folder = folderWith({ "bows.json": JSON.stringify(STUDY) });
  expect((await anorak(`check "${folder}"`)).status).toBe(0);
  expect((await anorak(`run "${folder}" --out "${folder}/out"`)).status).toBe(0);
  const page = readFileSync(join(folder, "out/bows/README.md"), "utf8");
  for (const words of [
    "**Holds:** Warbows hit more",
    "Simulation and exact odds agree",
    "(mean-by-archers-line.svg)",
    "6 butts were set up.",
    "An arrow that only equals the cover misses.",
    "Archery is by nobody in particular.",
  ]) {
    expect(page).toContain(words);
  }
});

test("its settings can depend on the scenario", async () => {
  const folder = folderWith({ "windy.yaml": "kind: volley\nmethod: exact\nsetup: {archers: 1, wind: 0..2}" });
  const rows = JSON.parse((await anorak(`run "${folder}" --format json`)).stdout);
  expect(rows.map(({ wind, mean }) => [wind, Math.round(6 * mean)])).toEqual([
    [0, 3],
    [1, 2],
    [2, 1],
  ]);
});
