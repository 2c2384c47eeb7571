import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ask } from "../../dist/index.js";
import { alternating, pathTo, report, timed, times } from "./measure.js";

export const FIRST_SALVO = { weapons: "A+3B", range: 14, crew: "veteran", firecons: 2, hull: "capital", screens: 2 };
const HIT = { weapon: "HKP/3", armour: 3 };

/** `mean` is the figure that the baselines print, which shows that all three do the same work. */
const ROLLS = {
  salvo: {
    label: "d12 + 5d8 against d6+2",
    ask: ["salvo", FIRST_SALVO],
    trials: 3e9,
    target: 3,
    mean: (row) => row.mean,
  },
  dirtside: {
    label: "Dirtside dice",
    ask: ["armour", HIT],
    trials: 3e9,
    target: 2.5,
    mean: (row) => row.p_damaged + 2 * row.p_destroyed,
  },
  chits: {
    label: "Three chits",
    ask: ["armour", { ...HIT, rules: "chits" }],
    trials: 6e8,
    target: 1,
    mean: (row) => row.p_special + 2 * row.p_damaged + 3 * row.p_destroyed,
  },
  torpedoes: {
    label: "Two torpedoes",
    ask: ["salvo", { weapons: "2PT", range: 6, hull: "capital" }],
    trials: 6e8,
    target: 1,
    mean: (row) => row.mean,
  },
};

/** The compiled C baseline, or undefined when there is no compiler. */
export function compileBaseline(folder) {
  const program = join(folder, "baseline.exe");
  const compiles = (compiler) =>
    spawnSync(compiler, ["-O3", "-march=native", pathTo("baseline.c"), "-o", program]).status === 0;
  return [process.env.CC, "cc", "gcc", "clang"].filter(Boolean).some(compiles) ? program : undefined;
}

function baseline(command, name, trials) {
  const [seconds, mean] = execFileSync(command[0], [...command.slice(1), name, `${trials}`], { encoding: "utf8" })
    .split(" ")
    .map(Number);
  return { rate: trials / seconds, mean };
}

async function product(kind, settings, trials) {
  const { cpu, result } = await timed(() => ask(kind, settings, { trials, workers: 1 }));
  return { rate: trials / cpu, row: result.summary[0] };
}

export async function benchDice(program) {
  for (const [name, roll] of Object.entries(ROLLS)) {
    const middle = await alternating({
      ours: () => product(...roll.ask, roll.trials),
      script: () => baseline([process.execPath, pathTo("baseline.js")], name, 1e7),
      c: () => program && baseline([program], name, 1e8),
    });
    const rivals = program ? ["script", "c"] : ["script"];
    for (const rival of rivals) {
      if (middle((it) => Math.abs(it[rival].mean - roll.mean(it.ours.row))) > 0.01)
        throw new Error(`the ${rival} baseline rolls another ${name}`);
    }
    const [overScript, overC] = rivals.map((rival) => middle((it) => it.ours.rate / it[rival].rate));
    const rate = `${Math.round(middle((it) => it.ours.rate) / 1e6)} million a CPU-second`;
    report(
      roll.label,
      `${rate}: ${overC ? `${times(overC)} C, ` : ""}${times(overScript)} JavaScript`,
      `${roll.target}× C`,
      overC && overC >= roll.target,
    );
  }
}

export async function benchBattles(program) {
  const pack = { red: "5 destroyer", blue: "battleship", range: 10, closing: 0, targeting: "in-order" };
  const middle = await alternating(
    {
      split: () => product("battle", { ...pack, doctrine: "split" }, 1e7),
      c: () => program && baseline([program], "salvo", 2e8),
      best: () => product("battle", pack, 1e7),
    },
    3,
  );
  const salvos = program && middle((it) => it.c.rate / it.split.rate);
  const each = `${Math.round(1e9 / middle((it) => it.split.rate))} ns a battle`;
  report(
    "5 destroyers against a battleship, `split`",
    salvos ? `${each}: ${Math.round(salvos)} C salvos` : each,
    "120 C salvos",
    salvos && salvos <= 120,
  );
  const slower = middle((it) => it.split.rate / it.best.rate);
  report("The same, `best`", `${times(slower)} the time of \`split\``, "2×", slower <= 2);

  for (const fighter of ["starfury", "narn-fighter"]) {
    const rate = (await alternating({ ours: () => product("battle", { red: fighter, blue: fighter }, 2e5) }, 3))(
      (it) => it.ours.rate,
    );
    report(
      `Dogfight, ${fighter} against its like`,
      `${(Math.round(rate / 1000) * 1000).toLocaleString("en")} a CPU-second`,
      "25,000",
      rate >= 25_000,
    );
  }
}
