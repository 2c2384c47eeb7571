import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mapOf } from "../../games/full-thrust/questions/battle/map.js";
import { runScenario } from "../../index.js";
import { onThreads } from "../../node/runners.js";
import { conclude, simulatePlan } from "../../study/run/run.js";
import { anorak, folderWith } from "../../testing/helpers.js";
import { planFor } from "../../testing/plans.js";
import { pageOf } from "../pages/page.js";
import { looksFor } from "./looks.js";
import { pageChartsOf } from "./page-charts.js";

async function resultOf({ kind, setup, ...more }) {
  const plan = await planFor(kind, setup, more);
  return conclude(plan, await simulatePlan(plan, onThreads(1)));
}

const chartsOf = async (scenario) => pageChartsOf(await resultOf(scenario));
const salvo = (setup, more) =>
  chartsOf({ kind: "salvo", method: "exact", setup: { weapons: "3C", ...setup }, ...more });
const CRUISERS = { movement: "line", red: "heavy-cruiser", blue: "heavy-cruiser" };

function coloursOf({ spec }) {
  const { domain, range } = spec.concat[0].layer.find((it) => it.encoding.color).encoding.color.scale;
  return Object.fromEntries(domain.map((name, at) => [name, range[at]]));
}

describe("colours", () => {
  test("a ruleset keeps its own, whatever is beside it", async () => {
    const charts = [{ type: "distribution", colour: "rules" }];
    const rulesets = { mine: { extends: "fma", ties: "attacker" } };
    const one = coloursOf((await salvo({ rules: ["classic", "fma", "fma-unshared"] }, { charts })).lead);
    const other = coloursOf((await salvo({ rules: ["mine", "fma"] }, { charts, rulesets })).lead);
    expect(other.fma).toBe(one.fma);
    expect(Object.values(one)).not.toContain(other.mine);
  });

  test("eight values get eight colours and markers, even when most are spoken for", () => {
    const values = ["constructor", ..."bcdefgh"];
    const looks = looksFor(values, values, { fixed: { h: "blue" }, first: ["red"] }, ["green", "sky", "amber", "pink"]);
    expect(["colour", "shape"].map((key) => new Set(looks.map((it) => it[key])).size)).toEqual([8, 8]);
  });

  test("the winners are red and blue", async () => {
    const { lead } = await chartsOf({ kind: "battle", trials: 20, setup: CRUISERS });
    expect(coloursOf(lead)).toMatchObject({ red: "#c62828", blue: "#0072b2" });
  });
});

test("range bands are steps that end at the weapon's edges, with a gap for a band that was not swept", async () => {
  const { lead } = await salvo({ weapons: "PT", range: [6, 7, 20] });
  const path = lead.spec.concat[0].data.values;
  expect(path.map(({ x, run }) => `${run}:${x}`).join(" ")).toBe("0:0 0:6 0:6 0:12 1:18 1:24");
  for (let at = 0; at < path.length; at += 2) expect(path[at].value).toBe(path[at + 1].value);
});

test("a win matrix gives the draws, and shades by who is ahead", async () => {
  const setup = { ...CRUISERS, turn_limit: 4, red_race: ["earth", "minbari"], blue_race: "earth" };
  const charts = [{ type: "heatmap", x: "blue_race", y: "red_race" }];
  const { lead } = await chartsOf({ kind: "battle", trials: 2000, setup, charts });
  const [mirror] = lead.spec.concat[0].data.values;
  expect(mirror).toMatchObject({ draw: expect.stringMatching(/^draw \d\d%/), shade: expect.closeTo(0, 1) });
  expect(mirror.value).toBeLessThan(0.45);
});

test("labels reach every part, and values that share one stay apart", async () => {
  const { lead } = await salvo(
    { rules: ["classic", "fma"], hull: ["escort", "capital"], screens: [0, 1], crew: ["green", "veteran"] },
    {
      labels: { rules: "edition", classic: "same", fma: "same", escort: "minnow", screens: "shields", green: "raw" },
      charts: [{ type: "bar", x: "hull", colour: "rules", panels: "screens", subtitle: "Mine", y_title: "boxes" }],
    },
  );
  expect(Object.keys(coloursOf(lead))).toEqual(["same (classic)", "same (fma)"]);
  expect(lead.spec.title.subtitle).toEqual(["Mine", "3C with raw crews. Exact odds."]);
  const text = JSON.stringify(lead.spec);
  for (const words of ['"title":"edition"', '"title":"boxes"', "shields: 1", "hull minnow"])
    expect(text).toContain(words);
  expect(text).not.toMatch(/escort|screens|\bcell\b(?!":)/);
});

describe("the lead", () => {
  const setup = { rules: ["classic", "fma"], hull: ["escort", "cruiser", "capital"], screens: "0..3" };
  const claim = { says: "So", metric: "p_zero", of: { rules: "fma", screens: 1 } };
  const marksOf = ({ spec }) => spec.concat.flatMap(({ data }) => data.values.map(({ x, series }) => `${x} ${series}`));

  test("shows the headline's cells and their twins, and the usual charts stay", async () => {
    const claims = [
      { ...claim, metric: "mean", above: 0 },
      { ...claim, above: { rules: "classic" }, headline: true },
    ];
    const { lead, others } = await salvo(setup, { claims });
    const usual = await salvo(setup);
    expect(lead.title).toBe("Chance of no damage, by hull and rules");
    expect(marksOf(lead).sort()).toEqual(setup.hull.flatMap((hull) => [`${hull} classic`, `${hull} fma`]).sort());
    expect(others.map(({ name }) => name)).toEqual([usual.lead, ...usual.others].map(({ name }) => name));
  });

  test("marks the claim's number, even beyond every figure", async () => {
    const { lead } = await salvo(setup, { claims: [{ ...claim, above: "90%" }] });
    for (const spec of [lead.spec, lead.narrow, lead.small]) expect(JSON.stringify(spec)).toMatch(/claim(\\n| )90%/);
  });

  test.each([
    [{ equals: "65%", within: "10%" }, [0.55, 0.75]],
    [{ equals: "95%", within: "10%" }, [0.85, 1]],
    [{ metric: "mean", equals: 0, within: 0.5 }, [-0.5, 0.5]],
    [{ below: "60%", by: "5%" }, [0.55]],
  ])("draws %o where it turns false", async (test, lines) => {
    const { lead } = await salvo(setup, { claims: [{ ...claim, ...test }] });
    const dashed = lead.spec.concat[0].layer.find(({ mark }) => mark.strokeDash);
    expect(dashed.data.values.map(({ value }) => value)).toEqual(lines);
  });
});

test("the sample battle is no mirror match, and says which side is which", async () => {
  const setup = { ...CRUISERS, red_race: ["earth", "vorlon"], blue_race: "earth" };
  const page = JSON.stringify(
    await pageOf(await resultOf({ kind: "battle", trials: 100, setup, charts: [] }), { companions: [] }),
  );
  expect(page).toContain("Red is a heavy-cruiser (race: vorlon). Blue is a heavy-cruiser (race: earth).");
});

test("a crowded battle has a panel a turn, and a long one says that turns are left out", () => {
  const units = ["red", "blue"].map((side) => ({ name: side, ship: "scout", side }));
  const mapFor = (turns) => {
    const move = (turn, unit) => ({ event: "move", turn, unit, x: unit, y: turn, speed: 1, facing: 12, orders: "" });
    const events = Array.from({ length: turns + 1 }, (_, turn) => [move(turn, 0), move(turn, 1)]).flat();
    return JSON.stringify(mapOf("map", "Map", { units, events }).spec);
  };
  expect([3, 11, 30].map((turns) => mapFor(turns).match(/"Turn \d+"/g)?.length)).toEqual([undefined, 11, 12]);
  expect(mapFor(30)).toMatch(/"Turn 30"/);
});

test("a character that the PNG font lacks is named once, and the small chart is small", async () => {
  const charts = ["Ñandú Ж 戦艦", "戦"].map((title) => ({ type: "distribution", title }));
  const scenario = { kind: "opposed", method: "exact", setup: { attack: "d8", defence: "d6" }, charts };
  const folder = folderWith({ "s.json": JSON.stringify(scenario) });
  const { stderr } = await anorak("run s.json --out out", folder);
  expect(stderr.match(/font lacks .*?,/g)).toEqual(["font lacks 戦 艦,"]);
  const { notes } = await runScenario({ ...scenario, charts: charts.slice(1) }, { out: join(folder, "more") });
  expect(notes).toContainEqual(expect.stringContaining("font lacks 戦,"));

  const [, width, height] = / width="(\d+)" height="(\d+)"/.exec(readFileSync(join(folder, "out/s/small.svg"), "utf8"));
  expect([width <= 330, height <= 180]).toEqual([true, true]);
});
