import { type Block, heading } from "../core/blocks.js";
import { Names } from "../core/words.js";
import { showDice, showDie } from "../dice/die.js";
import { DIRTSIDE_WEAPONS, RANGES } from "../games/dirtside/data.js";
import { modelName } from "../games/dirtside/hit.js";
import { shipRow } from "../games/full-thrust/definitions/ships.js";
import { showDamage } from "../games/full-thrust/fire/damage.js";
import type { Catalog } from "../games/full-thrust/shipyard.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { plainTable } from "../report/summary.js";
import { catalogFor } from "../study/question.js";
import { type Row, type Rows, rowsOf } from "../study/rows.js";
import { showDieOrNone } from "../study/settings.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { show, warn } from "./output.js";

const SHAPES = only("include", "format", "csv_style");

function weaponRows({ weapons }: Catalog): Row[] {
  const fullThrust = weapons.values().map((weapon) => ({
    name: weapon.name,
    game: "full-thrust",
    bands: weapon.bands.join(" "),
    dice: weapon.dice.map((band) => (typeof band === "number" ? band : showDice(band))).join(" / "),
    minor: weapon.minor === undefined ? null : showDamage(weapon.minor),
    major: weapon.major === undefined ? null : showDamage(weapon.major),
    screens: weapon.screened,
    mass: weapon.mass,
    points: weapon.points?.join(" / ") ?? null,
  }));
  const dirtside = DIRTSIDE_WEAPONS.flatMap((type) =>
    (type.models ? Object.keys(type.models).map((model) => modelName(type, model)) : [type.name]).map((name) => ({
      name,
      game: "dirtside",
      bands: RANGES.join(" "),
      chits: type.valid.join(" / "),
    })),
  );
  return [...fullThrust, ...dirtside];
}

async function studyRows(): Promise<Row[]> {
  const [{ loadScenarios }, { shippedStudies }] = await Promise.all([
    import("../study/load.js"),
    import("../node/shipped.js"),
  ]);
  const studies = shippedStudies();
  return studies.names().map((name) => {
    const scenarios = loadScenarios([studies.get(name)], {}, () => {});
    const main = scenarios.find((scenario) => scenario.name === name) ?? scenarios[0];
    return { name, title: main.title, scenarios: scenarios.map((scenario) => scenario.name).join(" ") };
  });
}

const LISTS = new Names<(catalog: Catalog) => Row[] | Promise<Row[]>>("list", [
  ["ships", ({ ships }) => ships.values().map(shipRow)],
  ["weapons", weaponRows],
  [
    "races",
    ({ races }) =>
      races.values().map(({ name, beam, ecm, crew, source }) => ({
        name,
        beam: showDie(beam),
        ecm: showDieOrNone(ecm),
        crew,
        source,
      })),
  ],
  ["rules", ({ rulesets }) => rulesets.values().map(({ name, game, description }) => ({ name, game, description }))],
  ["studies", studyRows],
]);

const TOPICS = Names.words("list", LISTS.names());

async function list({ words, flags }: Invocation): Promise<number> {
  const options = record(SHAPES).read(entryOf(flags), "");
  const topics = words.length ? [TOPICS.find(`${words[0]}s`) ?? TOPICS.get(words[0])] : LISTS.names();
  const { catalog } = await catalogFor(options, warn);
  const lists = await Promise.all(topics.map((topic) => LISTS.get(topic)(catalog)));
  const one = topics.length === 1;
  const rows = (): Rows =>
    rowsOf(one ? lists[0] : lists.flatMap((all, at) => all.map(({ name }) => ({ list: topics[at], name }))));
  const blocks = (): Block[] =>
    lists.flatMap((all, at) => [...(one ? [] : [heading(topics[at])]), plainTable(rowsOf(all))]);
  await show(options, rows, blocks);
  return 0;
}

export const LIST: Command = {
  name: "list",
  summary: `Show what exists: ${LISTS.names().join(", ")}`,
  words: { usage: "[what]", most: 1 },
  flags: optionFlags(SHAPES),
  examples: ["studies", "ships --format csv", "ships --include our-fleet.csv"],
  run: list,
};
