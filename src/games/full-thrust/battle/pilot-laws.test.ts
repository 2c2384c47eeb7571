// What must hold of `pilot: best`, whatever its weights and styles.
import { describe, expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { battleFor } from "../../../testing/battles.js";
import { anorak, errorsFrom, THOROUGH } from "../../../testing/helpers.js";
import { movementOf } from "../rules/movement/movements.js";
import { Fight } from "./bridge/fight.js";
import { stylesFor } from "./players/styles.js";

const TRIALS = THOROUGH ? 4000 : 300;

const figuresOf = (row) => Object.fromEntries(Object.entries(row).filter(([name]) => /^(p|mean|flew)_/.test(name)));

/** Each turn's orders, by side, when red and blue fly these styles. */
function ordersIn(battle, styles, trial) {
  const turns = [];
  const notes = {
    turned: () => turns.push({ red: [], blue: [] }),
    moved: (unit, menu, choice, to) =>
      turns.length > 1 &&
      turns.at(-1)[unit < battle.sides[0].ships.length ? "red" : "blue"].push(menu.moves[choice].show(to.facing)),
  };
  const observer = new Proxy(notes, { get: (_, name) => (name === "isPatient" ? false : (notes[name] ?? (() => {}))) });
  const shares = styles.map((style) => stylesFor(movementOf(battle).orders).map((_, at) => Number(at === style)));
  new Fight(battle, { observer }).count({ key: new Int32Array(8).fill(7), first: trial, trials: 1 }, shares);
  return turns.slice(1);
}

describe.each(["cinematic", "vector"])("under %s movement", (movement) => {
  const fought = async (setup, ships = {}) =>
    figuresOf(
      (
        await runScenario(
          { kind: "battle", ships, setup: { movement, pilot: "best", turn_limit: 12, ...setup } },
          { trials: TRIALS, seed: 1, workers: 1 },
        )
      ).summary[0],
    );
  const FLEETS = { red: "2 frigate + light-cruiser", blue: "destroyer + escort-cruiser" };

  test("the order in which ships are typed changes nothing", async () => {
    const retyped = { red: "frigate + light-cruiser + frigate", blue: "escort-cruiser + destroyer" };
    expect(await fought(retyped)).toEqual(await fought(FLEETS));
  });

  test("ships' names change nothing", async () => {
    const ships = { zebra: { extends: "frigate" }, ant: { extends: "light-cruiser" }, yak: { extends: "destroyer" } };
    const renamed = { red: "frigate + zebra + ant", blue: "yak + escort-cruiser" };
    expect(await fought(renamed, ships)).toEqual(await fought(FLEETS));
  });

  test("swapping colours swaps the styles, and the figures to within their margins", async () => {
    const [usual, swapped] = [await fought(FLEETS), await fought({ red: FLEETS.blue, blue: FLEETS.red })];
    const stylesIn = (flew) =>
      flew
        .replace(/ in \d+%( of the battles)?/g, "")
        .split("; ")
        .sort();
    for (const [side, other] of [
      ["red", "blue"],
      ["blue", "red"],
    ]) {
      expect(stylesIn(swapped[`flew_${other}`])).toEqual(stylesIn(usual[`flew_${side}`]));
      for (const metric of ["p", "mean_losses", "mean_withdrawn"]) {
        const [ours, theirs] = [`${metric}_${side}`, `${metric}_${other}`];
        const margin = Math.hypot(
          usual[`${ours}_high`] - usual[`${ours}_low`],
          swapped[`${theirs}_high`] - swapped[`${theirs}_low`],
        );
        // The whole width of an interval is about four standard errors.
        expect(Math.abs(usual[ours] - swapped[theirs]), ours).toBeLessThan(margin);
      }
    }
  });

  test.each(THOROUGH ? ["2 destroyer", "fb-frigate + fb-destroyer"] : ["destroyer"])(
    "%s is an even match for itself",
    async (fleet) => {
      const { p_red, p_blue } = await fought({ red: fleet, blue: fleet, turn_limit: 25 });
      expect(errorsFrom(p_red / (p_red + p_blue), 0.5, TRIALS * (p_red + p_blue))).toBeLessThan(4);
    },
  );

  test.runIf(THOROUGH)("the number of workers changes nothing", async () => {
    const line = `battle --red "2..3 frigate" --blue destroyer --movement ${movement} --turn-limit 12 --trials 3000 --format json`;
    const [one, two] = [await anorak(`${line} --workers 1`), await anorak(`${line} --workers 2`)];
    expect(JSON.parse(one.stdout)).toHaveLength(2);
    expect(two.stdout).toBe(one.stdout);
  });

  describe.each([FLEETS, { red: "fb-frigate + fb-destroyer", blue: "fb-light-cruiser" }])("$red", (fleets) => {
    const setup = { ...fleets, movement, range: 20, turn_limit: 2 };

    test.each(["red", "blue"])("%s's first orders do not depend on the enemy's style", async (side) => {
      const battle = await battleFor(setup);
      const styles = stylesFor(movementOf(battle).orders);
      const leaks = [];
      for (const [own, { name }] of styles.entries())
        for (let trial = 0; trial < (THOROUGH ? 40 : 2); trial++) {
          const against = (other) =>
            `${ordersIn(battle, side === "red" ? [own, other] : [other, own], trial)[0][side]}`;
          const usual = against(0);
          for (const [other, it] of styles.entries())
            if (against(other) !== usual) leaks.push(`${name} sees ${it.name}`);
        }
      expect([...new Set(leaks)]).toEqual([]);
    });

    test("orders do not depend on the dice to come", async () => {
      // Under the other order of fire the set-up is the same, and the dice fall to other shots.
      const battles = await Promise.all(["alternate", "simultaneous"].map((fire) => battleFor({ ...setup, fire })));
      const later = [];
      for (const style of stylesFor(movementOf(battles[0]).orders).keys())
        for (let trial = 0; trial < 4; trial++) {
          const [one, other] = battles.map((battle) => ordersIn(battle, [style, style], trial));
          expect(other[0]).toEqual(one[0]);
          later.push(JSON.stringify(one[1]) === JSON.stringify(other[1]));
        }
      expect(later).toContain(false);
    });
  });
});
