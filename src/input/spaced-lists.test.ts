import { join } from "node:path";
import { expect, test } from "vitest";
import { ask } from "../index.js";
import { anorak, folderWith } from "../testing/helpers.js";
import { planFor } from "../testing/plans.js";

const REQUIRED = {
  salvo: { weapons: "C" },
  battle: { red: "scout", blue: "scout" },
  opposed: { attack: "d6", defence: "d6" },
  armour: { weapon: "MDC/3", armour: 3 },
};

async function valuesOf(kind, name, text, more) {
  const { cells } = await planFor(kind, { ...REQUIRED[kind], [name]: text }, more);
  return cells.all.map(({ given }) => given[name]);
}

test.each([
  ["salvo", "rules", "fma classic", ["fma", "classic"]],
  ["salvo", "screens", "0 1 2", [0, 1, 2]],
  ["salvo", "range", "1..2 5..6 9", [1, 2, 5, 6, 9]],
  ["salvo", "range", "6 in 12 in", [6, 12]],
  ["salvo", "range", "1 000", [1000]],
  ["salvo", "ecm", "none d4..d6", ["none", "d4", "d6"]],
  ["armour", "weapon", "MDC/1..2 GMS/H", ["MDC/1", "MDC/2", "GMS/H"]],
  ["opposed", "attack", "d8 d12", ["d8 d12"]],
  ["battle", "red", "heavy cruiser", ["heavy-cruiser"]],
  ["battle", "red", "5 destroyer", ["5 destroyer"]],
])("%s: the %s %j is %j", async (kind, name, text, values) => {
  expect(await valuesOf(kind, name, text)).toEqual(values);
});

test.each([
  ["range", "6 12 120", /could be the list "6", "12 120" or the list "6", "12", "120"/],
  ["rules", "fma clasic", /unknown ruleset "fma clasic"/],
  ["range", "1,000", /write 1000 and not 1,000/],
  ["screens", "1 000", /"1 000" is not accepted/],
  ["ecm", "d6 - d8", /is not dice/],
  ["boxes", "5 - 10", /is not accepted/],
])("the %s %j is refused", async (name, text, cause) => {
  await expect(valuesOf("salvo", name, text)).rejects.toThrow(cause);
});

test("a fleet or a battery that may lack a plus is refused", async () => {
  const folder = folderWith({ "s.yaml": "kind: battle\nsetup: {red: 2 destroyer 3 frigate, blue: scout}" });
  expect((await anorak("check s.yaml", folder)).stderr).toMatch(/s.yaml:2.*Write "2 destroyer \+ 3 frigate" to have/s);
  await expect(ask("salvo", { weapons: "A 3B" })).rejects.toThrow(/"A \+ 3B" to have.*"A, 3B" to try/);
  await expect(ask("battle", { red: "heavy cruiser 2..3 destroyer", blue: "scout" })).rejects.toThrow(/lacks a sign/);
  expect((await ask("salvo", { weapons: "A", rules: "fma classic" })).notes).toEqual([]);
});

test("a user's own names can make a list doubtful", async () => {
  const hulk = { mass: 10, thrust: 2 };
  const ours = { ships: { heavy: hulk, cruiser: hulk } };
  expect(await valuesOf("battle", "red", "heavy cruiser", ours)).toEqual(["heavy-cruiser"]);
  await expect(valuesOf("battle", "red", "scout heavy cruiser", ours)).rejects.toThrow(/could be the list/);
});

test("such lists count towards the limit of cells", async () => {
  const setup = { weapons: "C", range: "1..200 2000", boxes: "1 2 3 4 5 6 7 8 9", screens: "0 1 2 3" };
  const more = { crew: "green regular veteran", hull: "escort cruiser capital", rear: "yes no" };
  await expect(planFor("salvo", { ...setup, ...more })).rejects.toThrow(/limit of 100,000 cells/);
});

test.each([
  ["rules screens", ["rules", "screens"]],
  ["weapon dice", ["weapon_dice"]],
  ["fire controls rules", ["firecons", "rules"]],
])("per %j is %j", async (per, names) => {
  const setup = { weapons: "C", rules: "fma classic", screens: "0 1" };
  expect((await planFor("salvo", setup, { solve: "mean=1", per })).goal.per).toEqual(names);
});

test("include takes a list of files, unless the whole text names one", async () => {
  const race = (name) => `races: {${name}: {beam: d4}}`;
  const folder = folderWith({ a: race("ant"), b: race("bee"), "my c": race("cat"), "b a": race("bat") });
  const racesIn = async (text) =>
    (await anorak(["list", "races", "--include", text], folder)).stdout.match(/\b(ant|bee|cat|bat)\b/g);
  expect(await racesIn("a b")).toEqual(["ant", "bee"]);
  expect(await racesIn("a,my c")).toEqual(["ant", "cat"]);
  expect(await racesIn("b a")).toEqual(["bat"]);
  expect((await anorak(["list", "--include", "my c b a"], folder)).stderr).toMatch(/include: .* could be the list/);
  await expect(ask("opposed", REQUIRED.opposed, { include: `${join(folder, "a")} z` })).rejects.toThrow(/a z: there/);
});

test("the help tells Windows users to quote", async () => {
  expect((await anorak("opposed --help")).stdout).toMatch(/On\s+Windows,\s+put\s+quotes/);
});
