import { expect, test } from "vitest";
import { unnamedText } from "../../../../core/plain.js";
import { d } from "../../../../dice/roll/die.js";
import { runScenario } from "../../../../index.js";
import { entryOf } from "../../../../input/entry.js";
import { settingsReader } from "../../../../study/settings/cell-settings.js";
import { movingBy, storiesOf } from "../../../../testing/battles.js";
import { catalogWith, planFor } from "../../../../testing/plans.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { withKit } from "../../rules/ships/kit.js";
import { BATTLE_ALTERNATIVES } from "./alternatives.js";
import { battleBetween, battleOf } from "./cell.js";

const variants = (own) => ({ a: { extends: "destroyer", ...own }, b: { extends: "heavy-cruiser", ...own } });

test.each([
  [{ crew: "veteran" }, { red_crew: "green" }, { red_crew: "veteran" }],
  [{ race: "minbari" }, { red_race: "vorlon" }, { red_race: "minbari" }],
  [{ race: "narn", crew: "green" }, {}, { red_race: "narn", red_crew: "green" }],
  [{ race: "vorlon" }, { red_crew: "green", red_ecm: "none" }, { red_crew: "green", red_beam: "d12" }],
])("ships that all have %j, on a side with %j, fight the battle of a side with %j", async (own, side, same) => {
  const cases = [
    { red: "2 a + b", ...side },
    { red: "2 destroyer + heavy-cruiser", ...same },
  ];
  const setup = { blue: "battleship", movement: "line, vector" };
  const { works, cells } = await planFor("battle", setup, { ships: variants(own), cases });
  expect([cells.all.length, works.length]).toEqual([4, 2]);
  expect(cells.all[0].settings.red_crew).toBe(cells.all[2].settings.red_crew);
});

test.each(["line", "vector"])("under %s movement each ship throws its own dice", async (movement) => {
  const ships = Object.fromEntries(
    ["earth", "centauri", "vorlon"].map((race) => [race, { extends: "frigate", race, boxes: 200 }]),
  );
  const fleet = "earth + centauri + vorlon";
  const setup = { red: fleet, blue: fleet, ...movingBy(movement), range: 10, turn_limit: 1, fire: "simultaneous" };
  const FIRES = { earth: /^d8 \+ \d*d6 /, centauri: /^d8 \+ \d*d8 /, vorlon: /^d10 \+ \d*d12 / };
  const ECM = { earth: /against d\d+$/, centauri: /against d\d+\D+d4\b/, vorlon: /against d\d+\D+d10\b/ };
  const seen = new Set();
  for (const red of [fleet, "centauri + vorlon + earth", "vorlon + earth + centauri"]) {
    for (const { events, units } of await storiesOf({ ...setup, red, targeting: "in-order" }, 3, { ships })) {
      for (const { unit, target, dice } of events.filter(({ event }) => event === "fire")) {
        expect(dice).toMatch(FIRES[units[unit].ship]);
        expect(dice).toMatch(ECM[units[target].ship]);
        seen.add(units[target].ship);
      }
    }
  }
  expect(seen.size).toBe(3);
});

test("rules that ignore a fighter's own crew say so, and fight the same battle", async () => {
  const scenario = {
    kind: "battle",
    ships: { ace: { extends: "starfury", crew: "veteran" } },
    setup: { pilot: "pursue", red: "ace + starfury, 2 starfury", blue: "2 narn-fighter" },
  };
  const { summary, notes } = await runScenario(scenario, { trials: 50, workers: 1 });
  expect(summary[0].mean_turns).toBe(summary[1].mean_turns);
  expect(notes).toEqual([expect.stringMatching(/classic rules take no account of crew quality/i)]);
});

test("a battle between ships is the battle between the fleets that name them", () => {
  const catalog = catalogWith(entryOf({ ships: variants({ race: "minbari" }) }));
  const { ships } = catalog.from(SHIPYARD);
  const given = settingsReader(catalog)({ blue_crew: "green" });
  const refit = withKit(ships.get("destroyer"), { beam: d(10), ecm: d(8) });
  const made = battleBetween(given, [refit, ships.get("scout")], [ships.get("b")]);
  expect(unnamedText(made)).toBe(unnamedText(battleOf(given.with({ red: "scout + a", blue: "b" }))));
});

test("the other readings of Minbari ECM reach a ship's own race", () => {
  const catalog = catalogWith(entryOf({ ships: variants({ race: "minbari" }) }));
  const given = settingsReader(catalog)({ red: "2 a", blue: "scout" });
  const reading = BATTLE_ALTERNATIVES.find(({ label }) => label === "minbari ecm d6");
  expect(battleOf(reading.change(given)).sides[0].ecm).toEqual(d(6));
});
