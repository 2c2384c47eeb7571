import { alternating, anorak, report, times } from "./measure.js";
import { baseline, product } from "./rivals.js";

const PACK = { red: "5 destroyer", blue: "battleship", movement: "line" };
const PLAIN = { ...PACK, range: 10, closing: 0, targeting: "in-order", doctrine: "split" };
const MIXED = {
  red: "battleship + 2 heavy-cruiser + 3 destroyer",
  blue: "superdreadnought + light-cruiser + 6 frigate",
  movement: "line",
};

/** A target is in C battles. The trials take some seconds, so that a worker's start counts for little. */
const BATTLES = [
  { label: '5 destroyers against a battleship, `split` at 10"', settings: PLAIN, trials: 1e7, target: 1 },
  { label: "The same fleets in line, with every other default", settings: PACK, trials: 4e6, target: 2.5 },
  { label: "Six ships against eight, with fighter groups, in line", settings: MIXED, trials: 3e5, target: 12 },
  {
    label: "5 destroyers against a battleship, `vector` and `pursue`",
    settings: { ...PACK, movement: "vector", pilot: "pursue" },
    trials: 2e5,
    target: 70,
  },
  ...["cinematic", "vector"].map((movement) => ({
    label: `5 destroyers against a battleship, \`${movement}\` and \`best\``,
    settings: { ...PACK, movement },
    trials: 5e4,
    target: 120,
  })),
];

/** Five standard errors of the gap between two shares of ten million battles. */
const MOST_GAP = 5 * Math.sqrt(0.5 / 1e7);

const CARRIER_FLEETS = [
  ...["--red", "2 fb-carrier + 2 fb-missile-cruiser + fb-escort-cruiser"],
  ...["--blue", "fb-carrier + fb-battleship + 2 fb-missile-cruiser + 2 fb-escort-cruiser"],
];

export function benchOrdnance() {
  const [few, many] = ["10k", "100k"].map((trials) => anorak("battle", ...CARRIER_FLEETS, "--trials", trials));
  report(
    "10,000 battles of two 1,800-point fleets with carriers and missiles",
    `${few.wall.toFixed(1)} s`,
    "10 s",
    few.wall < 10,
  );
  const memory = `${few.megabytes.toFixed(0)} MB, and ${many.megabytes.toFixed(0)} MB for ten times as many`;
  report("Their peak memory", memory, "flat", many.megabytes < 1.25 * few.megabytes);
}

export async function benchSimultaneous() {
  for (const [label, settings, trials] of [
    ["5 destroyers against a battleship", PACK, 1e6],
    ["six ships against eight", MIXED, 2e5],
  ]) {
    const under = (fire) => () => product("battle", { ...settings, fire, doctrine: "best" }, trials);
    const middle = await alternating({ alternate: under("alternate"), together: under("simultaneous") }, 3);
    const each = `${(1e6 / middle((it) => it.together.rate)).toPrecision(2)} µs`;
    const cost = middle((it) => it.alternate.rate / it.together.rate);
    report(`Simultaneous fire under \`best\`, ${label}`, `${each}: ${times(cost)} alternate fire`, "3×", cost <= 3);
  }
}

export async function benchBattles(program) {
  for (const { label, settings, trials, target } of BATTLES) {
    const middle = await alternating({
      ours: () => product("battle", settings, trials),
      c: () => program && baseline([program], "battle", 1e7),
    });
    if (program && settings === PLAIN && middle((it) => Math.abs(it.c.mean - it.ours.row.p_red)) > MOST_GAP)
      throw new Error("the C baseline fights another battle");
    const each = `${(1e6 / middle((it) => it.ours.rate)).toPrecision(2)} µs`;
    const cost = program && middle((it) => it.c.rate / it.ours.rate);
    report(label, cost ? `${each}: ${times(cost)} the C battle` : each, `${target}×`, cost && cost <= target);
  }

  for (const fighter of ["starfury", "narn-fighter"]) {
    const middle = await alternating(
      { ours: () => product("battle", { red: fighter, blue: fighter, pilot: "pursue" }, 2e5) },
      3,
    );
    const rate = middle((it) => it.ours.rate);
    report(
      `Dogfight, ${fighter} against its like`,
      `${(Math.round(rate / 1000) * 1000).toLocaleString("en")} a CPU-second`,
      "25,000",
      rate >= 25_000,
    );
  }
}
