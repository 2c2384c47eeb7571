import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ask } from "../../dist/index.js";
import { FIRST_SALVO } from "./dice.js";
import { alternating, anorak, MAIN, report, timed, times } from "./measure.js";

export async function benchWorkers() {
  const long = [
    ["a salvo", "salvo", FIRST_SALVO, 1.2e10],
    ["a battle", "battle", { red: "5 destroyer", blue: "battleship", movement: "line" }, 8e6],
    ["2,880 small cells", "salvo", { weapons: "1..24C", beam: "d4..d12", ecm: "none,d4..d12", screens: "0..3" }, 1e6],
  ];
  for (const [label, kind, settings, trials] of long) {
    const run = (workers) => () => timed(async () => void (await ask(kind, settings, { trials, workers })));
    const middle = await alternating({ one: run(1), two: run(2) }, 3);
    const gain = middle((it) => it.one.wall / it.two.wall);
    const busy = middle((it) => it.two.cpu / it.two.wall).toFixed(2);
    const isLongRun = trials > 1e6;
    report(
      `Two workers against one, ${label}`,
      `${times(gain)}, with ${busy} cores busy`,
      isLongRun ? "1.8×" : "",
      isLongRun ? gain >= 1.8 : undefined,
    );
  }
}

export async function benchExact() {
  // No two of these cells have the same dice, so none is answered from another's work.
  const settings = {
    weapons: "1..24C",
    crew: "green,regular,veteran",
    hull: "escort,cruiser,capital,supership",
    screens: "0..3",
    beam: "d4..d12",
    ecm: "none,d8",
  };
  const sweep = () => timed(async () => (await ask("salvo", settings)).summary.length);
  const rate = (await alternating({ sweep }))((it) => it.sweep.result / it.sweep.cpu);
  report(
    "Exact sweep, salvos of 1 to 24 dice",
    `${(Math.round(rate / 100) * 100).toLocaleString("en")} cells a CPU-second`,
    "5,000",
    rate >= 5000,
  );

  const whole =
    (...args) =>
    () =>
      timed(() => spawnSync(process.execPath, args));
  const middle = await alternating({ node: whole("-e", "0"), ours: whole(MAIN, "salvo", "--weapons", "A+3B") }, 31);
  const slower = middle((it) => it.ours.wall / it.node.wall);
  report(
    "One exact question, whole process",
    `${Math.round(1000 * middle((it) => it.ours.wall))} ms: ${times(slower)} \`node -e 0\``,
    "3.3×",
    slower <= 3.3,
  );
}

export async function benchGrowth() {
  const battle = ["battle", "--red", "5 destroyer", "--blue", "battleship", "--movement", "line", "--trials"];
  const cells = [
    "salvo",
    "--weapons",
    "1..25C",
    "--beam",
    "d4..d12",
    "--hull",
    "escort,cruiser,capital,supership",
    "--screens",
    "0..3",
    "--format",
    "csv",
    "--ecm",
  ];
  const steps = [
    ["trials of a salvo, 1e9 to 1e10", ["salvo", "--weapons", "A+3B", "--trials"], "1e9", "1e10"],
    ["battles, 1e6 to 1e7", battle, "1e6", "1e7"],
    ["cells, 10,000 to 100,000", cells, "d4..d12", "d4..d12+0..9"],
  ];
  for (const [label, args, few, many] of steps) {
    const middle = await alternating({ few: () => anorak(...args, few), many: () => anorak(...args, many) }, 1);
    const slower = middle((it) => it.many.cpu / it.few.cpu);
    const [small, large] = ["few", "many"].map((size) => Math.round(middle((it) => it[size].megabytes)));
    const [target, fits] = args === cells ? ["under 500 MB", large < 500] : ["memory flat", large < 1.25 * small];
    report(
      `Ten times the ${label}`,
      `${times(slower)} the time; ${small} MB, then ${large} MB`,
      `11×; ${target}`,
      slower <= 11 && fits,
    );
  }
  const [small, large] = ["1e5", "1e7"].map((trials) => Math.round(anorak(...battle, trials).megabytes));
  report("Memory at 1e5 and 1e7 battles", `${small} MB, then ${large} MB`, "flat", large < 1.25 * small);
}

export function benchStudies(folder) {
  const { wall, cpu } = anorak("run", "--out", join(folder, "reports"));
  report("`npm start`, once built", `${Math.round(wall)} s (${Math.round(cpu)} s of CPU)`, "180 s", wall <= 180);
}

export async function benchOutput() {
  const sweep =
    "--weapons 1..24C --hull escort,cruiser,capital --screens 0..3 --crew green,veteran --beam d6..d10".split(" ");
  const as = (format) => () => anorak("salvo", ...sweep, "--distribution", "--format", format);
  const slower = (await alternating({ csv: as("csv"), json: as("json") }))((it) => it.csv.cpu / it.json.cpu);
  report("A large distribution as CSV", `${times(slower)} the time of JSON`, "1.3×", slower <= 1.3);
}
