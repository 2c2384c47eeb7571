import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { ROOT, start } from "../../../testing/helpers.js";
import { planFor } from "../../../testing/plans.js";

test("a huge ship's battles fit in a small heap", async () => {
  const ships = { star: { mass: 2000, thrust: 2, weapons: "40A+20B+20C+10PT", screens: 3 } };
  const { setup } = (await planFor("battle", { red: "star", blue: "star" }, { ships })).works[0].subject();
  // Unbounded, these trials would keep more than the heap may hold, and the process would die.
  const script = `
    const { BATTLE_CONTEST } = await import(${JSON.stringify(pathToFileURL(join(ROOT, "dist/games/full-thrust/battle/tally.js")))});
    const count = BATTLE_CONTEST.counter(v8.deserialize(Buffer.from("${serialize(setup).toString("hex")}", "hex")));
    console.log(count({ key: new Int32Array(8), first: 0, trials: 20 }).counts.result.weights.reduce((a, b) => a + b));`;
  const flags = ["--max-old-space-size=90", "--input-type=module"];
  expect(await start(process.execPath, [...flags, "-e", script]).done).toMatchObject({ status: 0, stdout: "20\n" });
});

test("a salvo too big for a battle is refused by name, with a remedy that works", async () => {
  const battleWith = (minor, major) =>
    runScenario(
      {
        kind: "battle",
        trials: 5,
        weapons: { nova: { bands: [48], dice: 1, minor, major, points: 1 } },
        ships: { monitor: { mass: 100, thrust: 2, weapons: "3 nova" } },
        setup: { red: "monitor", blue: "battleship" },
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
