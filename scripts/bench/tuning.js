import { runScenario } from "../../dist/index.js";
import { report, timed } from "./measure.js";

const DICE = "d4..d12";

const EXACT = {
  kind: "salvo",
  setup: { weapons: "3B", hull: ["escort", "cruiser", "capital"] },
  tune: {
    "rulesets.fma.hull_dice.escort": DICE,
    "rulesets.fma.hull_dice.capital": DICE,
    "rulesets.fma.hit_damage.minor": "1..8",
    "rulesets.fma.hit_damage.major": "1..10",
  },
  claims: [{ says: "Every hull takes about 8", metric: "mean", equals: 8, within: 1 }],
};

const BATTLES = {
  kind: "battle",
  setup: { red: ["7 frigate", "5 destroyer", "2 heavy-cruiser"], blue: ["battleship", "battlecruiser + frigate"] },
  tune: {
    "rulesets.fma.hull_dice.escort": DICE,
    "rulesets.fma.hull_dice.cruiser": "d4..d10",
    "rulesets.fma.hull_dice.capital": DICE,
  },
  claims: [{ says: "Equal points fight evenly", metric: "p_red", equals: "50%", within: "15%" }],
};

export async function benchTuning() {
  for (const [scenario, work, limit] of [
    [EXACT, "exact candidates, of three salvos each", 10],
    [BATTLES, "candidates, of six table battles each", 60],
  ]) {
    const { cpu, wall, result } = await timed(() => runScenario(scenario, { workers: 2 }));
    const figure = `${wall.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`;
    report(`Tuning ${result.summary.length} ${work}`, figure, `${limit} s`, wall < limit);
  }
}
