import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { STARTERS } from "../../dist/games/starters.js";
import { ask } from "../../dist/index.js";
import { alternating, anorak, nodeProcess, pathTo, report } from "./measure.js";

const gameFile = (name) => pathTo(`../../src/testing/games/${name}.yaml`);

const SIX_MORE = `include: starter.yaml
units:
  crossbow: { extends: archer, skill: 5, reach: 12 }
  pikeman: { extends: spearman, reach: 2 }
  scout: { extends: archer, move: 9, reach: 9 }
  berserker: { extends: militia, attacks: 3, nerve: 6 }
  troll: { extends: ogre, hp: 6, skill: 5 }
  paladin: { extends: knight, save: 3 }
`;

function filesIn(folder) {
  const write = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return {
    write,
    starter: write("starter.yaml", STARTERS.get("own-game").text),
    twelve: write("twelve.yaml", SIX_MORE),
  };
}

const timing = ({ wall, cpu }) => `${wall.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`;

export async function benchSkirmishes(folder) {
  const { write, starter, twelve } = filesIn(folder);
  for (const [game, red, blue, ...more] of [
    ["the starter game", "4 spearman + 4 archer + 2 knight", "5 veteran + 5 archer", "--include", starter],
    ["a game without ranges", "5 imp + 5 sorcerer", "6 imp + 4 vampire", "--include", gameFile("arcana")],
    ["Dirtside under the chits", "10 medium-tank", "10 light-tank", "--rules", "chits"],
    ["Dirtside under Martin's dice", "10 medium-tank", "10 light-tank"],
  ]) {
    const median = await alternating({ run: () => anorak("skirmish", "--red", red, "--blue", blue, ...more) });
    const run = { wall: median((it) => it.run.wall), cpu: median((it) => it.run.cpu) };
    report(`100,000 skirmishes of ten against ten, in ${game}`, timing(run), "3 s", run.wall < 3);
  }
  const run = anorak("price", "--game", "border-war", "--include", twelve);
  report("Pricing twelve units", timing(run), "20 s", run.wall < 20);

  const huge = write("huge.yaml", "games: {g: {attack: d(1 + my.hp / 20) + target.hp % 2}}\nunits: {a: {hp: 1000}}");
  const question = `["skirmish", { red: "5 a", blue: "5 a" }, { include: ${JSON.stringify(huge)} }]`;
  const refusal = nodeProcess([
    "-e",
    `import(${JSON.stringify(`${new URL("../../dist/index.js", import.meta.url)}`)}).then(({ ask }) => ask(...${question}))
      .then(() => process.exit(1), ({ message }) => process.exit(Number(!/too many states/.test(message))))`,
  ]);
  report("Refusing a game of a million states", `${timing(refusal)}, ${refusal.megabytes.toFixed(0)} MB`, "");
}

const TRIALS = 4000;
const TACTICS = ["best", "advance", "hold"];

const pairingsIn = (starter) => [
  [starter, "3 knight + 6 archer", "10 spearman + 10 militia", "knight"],
  [starter, "2 ogre + 9 archer", "4 veteran + 3 knight", "archer"],
  [starter, "12 archer", "2 knight + 7 spearman", "archer"],
  [starter, "3 ogre", "3 knight", "ogre"],
  [gameFile("sail"), "5 sloop + 2 frigate + privateer", "3 third-rate", "sloop"],
  [gameFile("sail"), "3 frigate", "third-rate + 3 privateer", "frigate"],
  [gameFile("squads"), "4 rifles + 2 gun-team", "4 conscripts + 3 half-track", "rifles"],
  [gameFile("squads"), "6 commandos", "3 half-track + 3 rifles", "commandos"],
  [undefined, "4 medium-tank", "6 light-tank"],
  [undefined, "2 heavy-tank + 4 scout-car", "2 grav-tank + missile-carrier"],
];

/** The most that either side gains by giving up `best`, whatever the other is playing. */
async function gainIn(include, red, blue) {
  const settings = { red, blue, red_tactics: TACTICS, blue_tactics: TACTICS };
  const { summary } = await ask("skirmish", settings, { include, trials: TRIALS });
  const gainOf = (row, side, other) =>
    row[`p_${side}`] -
    summary.find((it) => it[`${side}_tactics`] === "best" && it[`${other}_tactics`] === row[`${other}_tactics`])[
      `p_${side}`
    ];
  return Math.max(...summary.flatMap((row) => [gainOf(row, "red", "blue"), gainOf(row, "blue", "red")]));
}

/** The most that red loses when one of its units has more of a stat. */
async function lossIn(include, red, blue, unit, stat, values) {
  const { summary } = await ask(
    "skirmish",
    { red, blue },
    { include, trials: TRIALS, vary: { [`units.${unit}.${stat}`]: values } },
  );
  const wins = summary.map(({ p_red }) => p_red);
  return Math.max(...wins.map((chance, at) => Math.max(...wins.slice(0, at + 1)) - chance));
}

export async function benchTactics(folder) {
  const pairings = pairingsIn(filesIn(folder).starter);
  const [gains, losses] = [[], { move: [], reach: [] }];
  for (const [include, red, blue, unit] of pairings) {
    gains.push(await gainIn(include, red, blue));
    if (unit) losses.move.push(await lossIn(include, red, blue, unit, "move", [2, 4, 5, 6, 9, 12]));
    if (unit && include !== gameFile("sail"))
      losses.reach.push(await lossIn(include, red, blue, unit, "reach", [1, 3, 8, 12, 18, 24]));
  }
  const worst = (all) => 100 * Math.max(...all);
  report(
    `Most that other tactics gain on best, in ${gains.length} pairings`,
    worst(gains).toFixed(1),
    "5",
    worst(gains) <= 5,
  );
  // The worst of so many differences at these trials is about 3 by luck alone.
  for (const [stat, all] of Object.entries(losses))
    report(`Most that more ${stat} loses, in ${all.length} pairings`, worst(all).toFixed(1), "3", worst(all) <= 3);
}
