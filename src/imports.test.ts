import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "./games/index.js";
import { kindsOf } from "./study/contract/game.js";
import { ROOT } from "./testing/helpers.js";

const LAYERS = "index.ts cli library node web games report study batch formula input engine dice core".split(" ");
const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);

const SOURCES = new Map(
  readdirSync(`${ROOT}/src`, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !/^testing|kernel\//.test(file))
    .map((file) => [file, readFileSync(`${ROOT}/src/${file}`, "utf8")]),
);

const importsOf = (file) => [...SOURCES.get(file).matchAll(/(?:from |import\()"([^"]+)"/g)].map((it) => it[1]);
const filesUsedBy = (file) =>
  importsOf(file)
    .filter((name) => name.startsWith("."))
    .map((name) => posix.join(posix.dirname(file), name).replace(/js$/, "ts"))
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
  const isExempt = (file) => file === "core/words.ts" || file.startsWith("engine/");
  expect(faultsFrom("report", (file, text) => (isExempt(file) ? [] : (text.match(named) ?? [])))).toEqual([]);
});

test("no file imports itself by way of others, even for types", () => {
  const circles = [];
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    else if (!cleared.has(file)) {
      for (const used of filesUsedBy(file)) visit(used, [...trail, file]);
      cleared.add(file);
    }
  };
  for (const file of SOURCES.keys()) visit(file, []);
  expect(circles).toEqual([]);
});
