import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "./games/index.js";
import { kindsOf } from "./study/contract/game.js";
import { ROOT } from "./testing/helpers.js";

const LAYERS =
  "index.ts cli library node web games skirmish balance report study statistics batch input dice core".split(" ");
const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);

const SOURCES = new Map(
  readdirSync(`${ROOT}/src`, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !/^testing/.test(file))
    .map((file) => [file, readFileSync(`${ROOT}/src/${file}`, "utf8")]),
);

const importsOf = (file) => [...SOURCES.get(file).matchAll(/(?:from |import\()"([^"]+)"/g)].map((it) => it[1]);
const filesUsedBy = (file) =>
  importsOf(file)
    .filter((name) => name.startsWith("."))
    .map((name) => posix.join(posix.dirname(file), name).replace(/(\.js)?$/, ".ts"))
    .map((path) => [path, `${path}x`, path.replace(/ts$/, "d.ts")].find((it) => SOURCES.has(it)));

/** The files at or below a layer of which `faults` finds any, each with what it found. */
function faultsFrom(layer, faults) {
  const files = [...SOURCES.keys()].filter((file) => layerOf(file) >= LAYERS.indexOf(layer));
  expect(files.length).toBeGreaterThan(50);
  return files.flatMap((file) => faults(file, SOURCES.get(file)).map((fault) => `${file}: ${fault}`));
}

test("imports run down the layers, so nothing below games/ imports a game", () => {
  expect([...SOURCES.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(faultsFrom("index.ts", (file) => filesUsedBy(file).filter((it) => layerOf(it) < layerOf(file)))).toEqual([]);
});

test("no game imports another", () => {
  const gameOf = (file) => /^games\/(.+?)\//.exec(file)?.[1];
  const foreign = (file) => filesUsedBy(file).filter((it) => gameOf(file) && gameOf(it) && gameOf(it) !== gameOf(file));
  expect(faultsFrom("games", foreign)).toEqual([]);
});

test("Node stays in node/, cli/ and library/", () => {
  const NODE = /"node:\w+|\b(setImmediate|Buffer|process\.\w+|import\.meta)\b|"(graceful-fs|@resvg|csv-\w+\/sync)/g;
  expect(faultsFrom("web", (_, text) => text.match(NODE) ?? [])).toEqual([]);
});

test("nothing below games/ names a kind", () => {
  const named = new RegExp(`"(${kindsOf(GAMES).names().join("|")})"`, "g");
  // The table of American spellings is about words, not kinds, and the engine's "roll" is any graph of dice.
  const isExempt = (file) => file === "core/words.ts" || file.startsWith("dice/");
  expect(faultsFrom("report", (file, text) => (isExempt(file) ? [] : (text.match(named) ?? [])))).toEqual([]);
});

/** Each way round a graph that comes back to where it was. */
function circlesIn(nodes, next) {
  const circles = [];
  const cleared = new Set();
  const visit = (node, trail) => {
    if (trail.includes(node)) circles.push([...trail.slice(trail.indexOf(node)), node].join(" > "));
    else if (!cleared.has(node)) {
      for (const used of next(node)) visit(used, [...trail, node]);
      cleared.add(node);
    }
  };
  for (const node of nodes) visit(node, []);
  return circles;
}

test("no file imports itself by way of others, even for types", () => {
  expect(circlesIn(SOURCES.keys(), filesUsedBy)).toEqual([]);
});

// At each depth a folder stands for all that is under it, so a circle cannot hide in subfolders.
test.each([1, 2, 3, 4, 5, 6])("no folder imports itself by way of others, at depth %i", (depth) => {
  const folderOf = (file) => posix.dirname(file).split("/").slice(0, depth).join("/");
  const uses = new Map([...SOURCES.keys()].map((file) => [folderOf(file), new Set()]));
  for (const file of SOURCES.keys()) for (const used of filesUsedBy(file)) uses.get(folderOf(file)).add(folderOf(used));
  expect(circlesIn(uses.keys(), (folder) => [...uses.get(folder)].filter((it) => it !== folder))).toEqual([]);
});

test("in the explorer, only the page starts workers, since Firefox can hang when a worker does", () => {
  const starters = [...SOURCES].filter(([file, text]) => file.startsWith("web/") && /new Worker\(/.test(text));
  expect(starters.map(([file]) => file).sort()).toEqual(["web/page/engine.ts", "web/page/threads.ts"]);
});
