import { alternating, pathTo, report, times } from "./measure.js";
import { baseline, product } from "./rivals.js";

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
