import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { battleFor, movingBy } from "../../../../testing/battles.js";
import { ROOT, start } from "../../../../testing/helpers.js";
import { BATTLE_CONTEST } from "../tournament/tournament.js";
import { isFull, keep } from "./cache-size.js";

test("a huge ship's battles fit in a small heap", async () => {
  const ships = { star: { mass: 2000, thrust: 2, weapons: "40A+20B+20C+10PT", screens: 3 } };
  const setup = await battleFor({ movement: "line", red: "star", blue: "star" }, { ships });
  // Unbounded, these trials would keep more than the heap may hold, and the process would die.
  const script = `
    const { BATTLE_CONTEST } = await import(${JSON.stringify(pathToFileURL(join(ROOT, "dist/games/full-thrust/battle/tournament/tournament.js")))});
    const count = BATTLE_CONTEST.counter(v8.deserialize(Buffer.from("${serialize(setup).toString("hex")}", "hex")));
    console.log(count({ key: new Int32Array(8), first: 0, trials: 20 }).counts.result.weights.reduce((a, b) => a + b));`;
  const flags = ["--max-old-space-size=90", "--input-type=module"];
  expect(await start(process.execPath, [...flags, "-e", script]).done).toMatchObject({ status: 0, stdout: "20\n" });
});

test.each(["line", "vector"])("what was kept from other battles changes no result: %s", async (movement) => {
  const setup = {
    red: "battleship + 2 heavy-cruiser",
    blue: "superdreadnought + 4 frigate",
    ...movingBy(movement),
    unplayed: "ignore",
  };
  const counterFor = async (more) => BATTLE_CONTEST.counter(await battleFor({ ...setup, ...more }));
  const stretch = { key: new Int32Array(8).fill(3), first: 0, trials: 100 };
  const count = await counterFor({});
  keep(1e9);
  const fresh = count(stretch);
  for (const more of [{ doctrine: "split" }, { targeting: "weakest" }, { range: 9 }, { blue_ecm: "d8" }])
    (await counterFor(more))(stretch);
  expect(count(stretch)).toEqual(fresh);

  // With only a little room left, all is let go part of the way through.
  keep(1e9);
  count({ ...stretch, trials: 1 });
  while (!isFull()) keep(1e4);
  keep(-3e4);
  expect(count(stretch)).toEqual(fresh);
});

test("a salvo too big for a battle is refused by name, with a remedy that works", async () => {
  const battleWith = (minor, major) =>
    runScenario(
      {
        kind: "battle",
        trials: 5,
        weapons: { nova: { bands: [48], dice: 1, minor, major, points: 1 } },
        ships: { monitor: { mass: 100, thrust: 2, weapons: "3 nova" } },
        setup: { movement: "line", red: "monitor", blue: "battleship" },
      },
      { workers: 1 },
    );
  await expect(battleWith("10d100", "100d100")).rejects.toThrow(
    /^monitor cannot fire 3 nova in a battle: .*Give nova a small fixed damage, or fewer and smaller damage dice\.$/,
  );
  await expect(battleWith(1, 20_000)).rejects.toThrow(/^monitor cannot fire 3 nova .*limit of 32,767/);
  for (const remedy of [battleWith(50, 500), battleWith("d10", "10d10")])
    expect((await remedy).summary).toHaveLength(1);
});
