import { type Block, heading, text } from "../core/blocks.js";
import { distinct } from "../core/lists.js";
import { type Row, type Rows, rowsOf } from "../core/rows.js";
import { Names } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { profileTable } from "../report/tables/profiles.js";
import { plainTable } from "../report/tables/summary.js";
import { type Game, profilesOf } from "../study/contract/game.js";
import type { Catalog } from "../study/definitions/catalog.js";
import type { Host } from "../study/load/host.js";
import { catalogFor } from "../study/load/question.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { show } from "./output.js";

const SHAPES = only("include", "format", "csv_style", "verbose");

async function studyRows(host: Host): Promise<Row[]> {
  const [{ loadScenarios }, { shippedStudies }] = await Promise.all([
    import("../node/scenarios.js"),
    import("../node/shipped.js"),
  ]);
  const studies = shippedStudies();
  return studies.names().map((name) => {
    const scenarios = loadScenarios([studies.get(name)], {}, { ...host, warn: () => {} });
    const main = scenarios.find((scenario) => scenario.name === name) ?? scenarios[0];
    return { name, title: main.title, scenarios: scenarios.map((scenario) => scenario.name).join(" ") };
  });
}

const topicsOf = (games: readonly Game[]): string[] =>
  distinct([...games.flatMap((game) => Object.keys(game.lists ?? {})), "rules", "studies"]);

async function rowsFor(topic: string, catalog: Catalog, host: Host): Promise<Row[]> {
  if (topic === "studies") return studyRows(host);
  if (topic !== "rules") return host.games.flatMap((game) => game.lists?.[topic]?.(catalog) ?? []);
  return catalog.allRulesets.values().map(({ name, game, description }) => ({ name, game, description }));
}

async function list({ words, flags }: Invocation, host: Host): Promise<number> {
  const options = record(SHAPES).read(entryOf(flags), "");
  const known = Names.words("list", topicsOf(host.games));
  const topics = words.length ? [known.find(`${words[0]}s`) ?? known.get(words[0])] : known.names();
  const { catalog } = await catalogFor(options, host);
  const lists = await Promise.all(topics.map((topic) => rowsFor(topic, catalog, host)));
  const one = topics.length === 1;
  const rows = (): Rows =>
    rowsOf(one ? lists[0] : lists.flatMap((all, at) => all.map(({ name }) => ({ list: topics[at], name }))));
  const blocks = (): Block[] => {
    const profiles = topics.map((topic) => (options.verbose ? [] : profilesOf(host.games, topic, catalog)));
    const tables = topics.flatMap((topic, at) => [
      ...(one ? [] : [heading(topic)]),
      ...(profiles[at].length > 0 ? profiles[at].map(profileTable) : [plainTable(rowsOf(lists[at]))]),
    ]);
    const isCut = topics.some((_, at) => profiles[at].length > 0);
    return [...tables, ...(isCut ? [text("Add --verbose for every column.")] : [])];
  };
  await show(options, rows, blocks);
  return 0;
}

export const listCommand = (games: readonly Game[]): Command => ({
  name: "list",
  summary: `Show what exists: ${topicsOf(games).join(", ")}`,
  words: { usage: "[what]", most: 1 },
  flags: optionFlags(SHAPES),
  examples: ["studies", "ships --format csv", "ships --include our-fleet.csv"],
  run: list,
});
