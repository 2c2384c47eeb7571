import { expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { planFor } from "../../../testing/plans.js";

const weapons = {
  tenner: { bands: [12], dice: "d10", to_hit: [6], major: 1 },
  keen: { bands: [12], dice: "d6+1" },
  spray: { bands: [12], dice: "d6+2", to_hit: [4], major: 1 },
  fading: { bands: [6, 12, 18], dice: ["d10", "d8", "2d6"] },
  "big-pt": { bands: [6, 12, 18, 24], dice: ["d12", "d10", "d8", "d6"], to_hit: [3, 4, 5, 6], major: "2d6" },
};
const OURS = {
  weapons,
  ships: { raider: { mass: 20, thrust: 4, weapons: "keen" } },
  rulesets: { ours: { extends: "classic" } },
};
const notesOf = async (kind, setup, more = OURS) => (await planFor(kind, setup, more)).notes;
const swap = (rules, weapon, dice) =>
  expect.stringContaining(
    `Under ${rules} rules, ${weapon} throws a plain d6 in place of each ${dice}. To throw other dice`,
  );

test("each die that classic fire drops gets a warning", async () => {
  const setup = { rules: "classic", weapons: ["tenner", "keen", "spray"] };
  const { notes } = await runScenario({ kind: "salvo", method: "exact", weapons, setup });
  expect(notes).toEqual([
    swap("classic", "tenner", "d10"),
    swap("classic", "keen", "d6+1"),
    swap("classic", "spray", "d6+2"),
  ]);
});

test.each([
  [{ weapons: "fading", range: "1..18", rules: "ours" }, [swap("ours", "fading", "d10 or d8")]],
  [{ weapons: "fading", range: [18, 30], rules: "classic" }, []],
  [{ weapons: "A + PT + big-pt", range: 6, rules: ["classic", "fma"] }, []],
  [{ weapons: "keen", rules: "fma" }, []],
  [{ weapons: "tenner", rules: "fma" }, [expect.stringContaining("the to_hit of tenner is ignored")]],
  [{ weapons: "tenner", rules: "fma", range: 13 }, []],
  [{ weapons: "C", rules: "classic", beam: "d10" }, ["Under classic rules, the beam die is ignored."]],
  [{ weapons: "C", rules: "classic", crew: "green" }, ["Under classic rules, crew quality is ignored."]],
  [{ weapons: "C", rules: "classic", ecm: "d8" }, ["Under classic rules, ECM is ignored."]],
  [{ weapons: "C", rules: "classic", coasting: true }, ["Under classic rules, coasting is ignored."]],
  [{ weapons: "C", hull: "fighter", attacker: "minbari" }, ["Under classic rules, a race is ignored."]],
  [{ weapons: "C", rules: "classic", beam: "d6", crew: "regular", ecm: "none", defender: "none" }, []],
  [{ weapons: "C", rules: "fma", beam: "d10", crew: "green", ecm: "d8", attacker: "narn" }, []],
])("a salvo warns of what it ignores, and only of that: %j", async (setup, notes) => {
  expect(await notesOf("salvo", setup)).toEqual(notes);
});

test.each([
  [{ red: "scout", blue: "2 raider", rules: "classic" }, [swap("classic", "keen", "d6+1")]],
  [{ red: "scout", blue: "raider", rules: "fma", race: "narn" }, []],
  [{ red: "scout", blue: "scout", rules: "classic" }, []],
  [{ red: "starfury", blue: "starfury", blue_race: "minbari" }, ["Under classic rules, a race is ignored."]],
])("so does a battle: %j", async (setup, notes) => {
  expect(await notesOf("battle", setup)).toEqual(notes);
});

test("a battle also fires the weapons that stand for PDAF and for a fighter's torpedo", async () => {
  const ours = {
    weapons: { C: weapons.keen, PT: weapons.tenner },
    ships: {
      picket: { mass: 10, thrust: 4, weapons: "B", pdaf: 1 },
      bomber: { hull: "fighter", abilities: "torpedo" },
    },
  };
  expect(await notesOf("battle", { red: "picket", blue: "picket", rules: "classic" }, ours)).toEqual([]);
  expect(await notesOf("battle", { red: "picket", blue: "bomber" }, ours)).toEqual([
    swap("classic", "C", "d6+1"),
    swap("classic", "PT", "d10"),
  ]);
});
