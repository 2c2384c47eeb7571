import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unnamedText } from "../../../../core/plain.js";
import { entryOf } from "../../../../input/entry.js";
import { settingsReader } from "../../../../study/settings/cell-settings.js";
import { sweep } from "../../../../study/sweep/sweep.js";
import { keyOf } from "../../../../study/sweep/trial.js";
import { THOROUGH } from "../../../../testing/helpers.js";
import { catalogWith, planFor } from "../../../../testing/plans.js";
import { unitsOf } from "../../battle/odds/ranks.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { BATTLE } from "./battle.js";
import { battleOf } from "./cell.js";

const DEFINED = entryOf({
  weapons: { lance: { bands: [9, 18], dice: ["2d10", 1], minor: 1, major: "d4", to_hit: [3, 5], points: 9 } },
  ships: { raider: { mass: 24, thrust: 6, weapons: "lance:F+2B", screens: 1, pdaf: 1 } },
});

/** The path to every single value in some data. */
const leavesOf = (data, path = []) =>
  typeof data === "object" && data !== null
    ? Object.entries(data).flatMap(([field, inner]) => leavesOf(inner, [...path, field]))
    : [path];

const OTHER_WORDS = { hull: "escort", fire: "fma-unshared", arcs: "P" };

function changed(data, [field, ...rest], step) {
  const old = data[field];
  const value = rest.length
    ? changed(old, rest, step)
    : typeof old === "string"
      ? (OTHER_WORDS[field] ?? `${old}${step}`)
      : typeof old === "boolean"
        ? !old
        : (old ?? 0) + step;
  return Array.isArray(data) ? data.with(field, value) : { ...data, [field]: value };
}

const SUBJECTS = {
  ship: (catalog) => [catalog.from(SHIPYARD).ships, "raider"],
  ruleset: (catalog) => [catalog.allRulesets, "fma"],
};

/** The key of one battle, after a resolved ship (with its weapons) or ruleset has been edited. */
function keyAfter(subject, edit) {
  const catalog = catalogWith(DEFINED);
  const [things, name] = SUBJECTS[subject](catalog);
  const [values] = sweep(
    BATTLE,
    catalog,
    entryOf({ red: "raider", blue: "2 frigate", ecm: "d6", movement: "vector", unplayed: "ignore" }),
    [],
  );
  things.set(name, edit(things.get(name)));
  return keyOf(BATTLE.resolve(settingsReader(catalog)(values)).trial, BATTLE.labelFields);
}

// By the rules, none of these reaches the dice in a battle without ordnance. A ruleset's name and game only serve to find it.
const IDLE = /^(name|description|mass|points|hasPoints|overMass|adaf|defence|fighterGroups|ftl|tech)$/;

describe.each(Object.keys(SUBJECTS))("a battle's key", (subject) => {
  const [things, name] = SUBJECTS[subject](catalogWith(DEFINED));
  const leaves = leavesOf(things.get(name)).filter(([field]) => subject === "ship" || !/^(game|name)$/.test(field));
  const before = keyAfter(subject, (it) => it);

  test(`changes with every field of a ${subject} that can affect the dice, and with no other`, () => {
    expect(leaves.length).toBeGreaterThan(50);
    const law = fc.property(fc.integer({ min: 1, max: 9 }), (step) => {
      for (const path of leaves) {
        const same = keyAfter(subject, (it) => changed(it, path, step)) === before;
        expect(same, path.join(".")).toBe(path.some((field) => IDLE.test(field)));
      }
    });
    fc.assert(law, { seed: 1, numRuns: THOROUGH ? 2 : 1 });
  });

  test(`changes with a field that is new to a ${subject}`, () => {
    expect(keyAfter(subject, (it) => ({ ...it, armour: 2 }))).not.toBe(before);
  });
});

test.each([
  [{ crew: "green,veteran", race: "earth,minbari", coasting: "no,yes" }, "rules", "classic", "fma"],
  [{ pilot: "pursue,joust", speed: "0,6" }, "movement", "line", "vector"],
  [{ closing: "6,12", closest: "1,6", coasting: "no,yes" }, "movement", "vector", "line"],
])("cells that differ only in what their battle ignores share their trials: %j", async (idle, name, ignores, heeds) => {
  const planned = (value) =>
    planFor("battle", { red: "frigate", blue: "scout", movement: "line", ...idle, [name]: value });
  await expect(planned(ignores)).rejects.toThrow("would do nothing");
  const [alone, both] = [await planned(heeds), await planned([heeds, ignores])];
  const added = [both.cells.all.length - alone.cells.all.length, both.works.length - alone.works.length];
  expect([added[0] > 3, added[1]]).toEqual([true, 1]);
});

test("plain data has the same text exactly when it is the same data", () => {
  const small = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, 11, "1", "1*1", ",", null, true),
      fc.array(tie("data"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b"), tie("data"), { noNullPrototype: true }),
    ),
  })).data;
  const seen = new Map();
  for (const data of fc.sample(small, { seed: 1, numRuns: 3000 })) {
    if (!seen.has(unnamedText(data))) seen.set(unnamedText(data), data);
    expect(data).toEqual(seen.get(unnamedText(data)));
  }
  expect(unnamedText({ a: [{}, {}], b: new Map([["name", 1]]) })).toBe(unnamedText({ b: [["name", 1]], a: [{}, {}] }));
});

describe("two ships with the same firepower at their best range", () => {
  const armed = (weapons) => ({ mass: 8, thrust: 2, weapons });
  const ships = { long: armed("A:FPS"), bow: armed("A:F"), short: armed("3C:FPS"), stub: armed("3C:F") };
  const fleets = ["long + short", "bow + short", "long + stub", "stub + bow"];

  test("fight one battle under line movement, whatever arcs they have beside the fore", async () => {
    const { works } = await planFor(
      "battle",
      { red: fleets, blue: "long + short", rules: "classic", movement: "line" },
      { ships },
    );
    expect(works).toHaveLength(1);
  });

  test.each(fleets)("are ranked by their reach, not their arcs: %s", (red) => {
    const catalog = catalogWith(entryOf({ ships }));
    const [values] = sweep(BATTLE, catalog, entryOf({ red, blue: "scout", rules: "classic", movement: "vector" }), []);
    const battle = battleOf(settingsReader(catalog)(values));
    const ranked = unitsOf(battle).filter(({ side }) => side === 0);
    expect(ranked.map(({ shipClass }) => shipClass.groups[0].count)).toEqual([1, 3]);
  });
});
