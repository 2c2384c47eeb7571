import { expect, test } from "vitest";
import { ask, runScenario } from "../../index.js";
import { anorak, folderWith } from "../../testing/helpers.js";

const lead = async (line, files = {}) => (await anorak(line, folderWith(files))).stdout.split("\n")[0];

const SHIPS = {
  "ships.yaml": `ships:
  odd: { edition: fleet-book, mass: 30, thrust: 4, weapons: beam2, unplayed: [nova cannon] }
  picket: { mass: 20, thrust: 4, weapons: B, adaf: 1 }`,
};

test.each([
  ["battle --red odd --blue fb-frigate", "odd carries nova cannon"],
  ["battle --red picket --blue starfury", "picket carries 1 ADAF"],
  ["price --ships odd,fb-frigate", "odd carries nova cannon"],
  ["exploit --blue odd", "odd carries nova cannon"],
])("what is not played gets no answer: %s", async (line, cause) => {
  const { status, stdout, stderr } = await anorak(`${line} --include ships.yaml`, folderWith(SHIPS));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(new RegExp(`${cause}.*set unplayed to ignore`));
});

test.each([
  "battle --movement line --red odd --blue fb-frigate --trials 200",
  "price --movement line --ships odd,fb-frigate --budget 400 --trials 1k",
  "exploit --movement line --blue odd --mass 10 --weapons beam1 --budget 200 --trials 500",
])("with ignore, the answer's own sentence says what was left out: %s", async (line) => {
  const [sentence] = (await lead(`${line} --unplayed ignore --include ships.yaml`, SHIPS)).split(". ");
  expect(sentence).toContain("odd fights without its nova cannon");
});

test("so do a verdict, and the notes beside bare rows", async () => {
  const ships = { nova: { extends: "fb-battleship", unplayed: "nova cannon" } };
  const setup = { movement: "line", red: "5 fb-destroyer", blue: "nova", unplayed: "ignore" };
  const claims = [{ says: "Red can win", metric: "p_red", above: 0.01 }];
  const { verdicts, notes } = await runScenario({ kind: "battle", trials: 200, ships, setup, claims });
  const left = "nova fights without its nova cannon.";
  expect(verdicts[0].evidence).toContain(`but red has 500 points against blue's 399 and ${left}`);
  expect(notes).toContain(`Note that ${left}`);
});

test("such a ship still lists, and an ADAF with no fighters to meet is no matter", async () => {
  expect(await lead("list ships --include ships.yaml", SHIPS)).toContain("name");
  expect(
    await lead("battle --movement line --red picket --blue picket --trials 100 --include ships.yaml", SHIPS),
  ).not.toContain("but");
});

test("every shipped warship gets a price, carriers too", async () => {
  const { summary } = await ask("price", { movement: "line", budget: 600 }, { trials: 500, workers: 1 });
  expect(summary.filter(({ fair }) => fair > 0)).toHaveLength(12);
});

test.each([
  ['--red "1200pts destroyer" --blue "1200pts battleship"', "but red has 1,196 points against blue's 894."],
  ['--red "2..5 destroyer" --blue battleship', "but red has 41% to 103% of blue's points."],
])("the sentence gives unequal points: %s", async (fleets, words) => {
  expect(await lead(`battle ${fleets} --movement line --trials 200`)).toContain(words);
});

test("a verdict says which of its values the sweep does not have", async () => {
  const claims = [{ says: "Beams hurt", metric: "mean", of: { screens: "0..3" }, above: 0 }];
  const scenario = { kind: "salvo", method: "exact", setup: { weapons: "A", screens: "0..1" }, claims };
  expect((await runScenario(scenario)).verdicts[0].evidence).toContain("but the sweep has no screens 2, 3 to judge.");
});

test("a verdict says which of its cells could not be played", async () => {
  const weapons = { lance: { bands: [36], dice: 1, to_hit: 6, major: 6 } };
  const claims = [undefined, { weapons: "B" }].map((of) => ({ says: `${of}`, metric: "mean", of, above: 1.5 }));
  const setup = { weapons: ["B", "lance"] };
  const { verdicts } = await runScenario({ kind: "salvo", method: "exact", weapons, setup, claims });
  expect(verdicts[0].evidence).toContain(
    "but 1 more case could not be played (fma rules do not read the to_hit of lance).",
  );
  expect(verdicts[1].evidence).not.toContain("could not be played");
});

test("a price list that cannot even its ships leads with that, and is not called fair", async () => {
  // Each beats one of the others at any price: screens stop beams, torpedoes ignore screens, and beams outrange torpedoes.
  const ours = `weapons:
  ray: { bands: [48], dice: 3, faces: { 0: [2, 2, 2, 2, 2, 2], 1: [0, 0, 0, 0, 0, 0] }, mass: 1, points: 10 }
  ram: { bands: [6], dice: 1, to_hit: 1, major: 10, screens: no, mass: 1, points: 10 }
  pin: { bands: [6], dice: 1, to_hit: 4, major: 1, screens: no, mass: 1, points: 10 }
ships:
  sniper: { mass: 20, thrust: 4, weapons: ray, cost: 100 }
  rammer: { mass: 20, thrust: 4, weapons: ram, cost: 100 }
  turtle: { mass: 20, thrust: 4, weapons: pin, screens: 1, cost: 100 }`;
  const line = "price --ships sniper,rammer,turtle --rules classic --movement line --budget 800 --trials 10k";
  const { stdout } = await anorak(`${line} --include ours.yaml`, folderWith({ "ours.yaml": ours }));
  expect(stdout).toMatch(/^No one price list evens these ships: even at the best prices/);
  expect(stdout).toMatch(/ship +today +best fit +change/);
});

test("unequal points are told in the designer's own words for the sides", async () => {
  const { verdicts } = await runScenario({
    kind: "battle",
    trials: 100,
    labels: { red: "the pack", blue: "the capital ship" },
    setup: { movement: "line", red: "5 destroyer", blue: "battlecruiser" },
    claims: [{ says: "So", metric: "p_red", above: 0.01 }],
  });
  expect(verdicts[0].evidence).toContain("but the pack has 460 points against the capital ship's 381");
});
