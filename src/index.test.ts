import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { RULINGS } from "./games/full-thrust/rulings.js";
import { KINDS } from "./games/index.js";
import * as library from "./index.js";
import { shippedScenarios } from "./node/shipped.js";
import { scenarioSchema } from "./study/scenario.js";
import { anorak, folderWith, ROOT, start } from "./testing/helpers.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const flat = (text) => text.replace(/`/g, "").replace(/\s+/g, " ");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((it) => it.endsWith(".md"))
    .map((it) => `docs/${it}`),
];

describe("imports run one way", () => {
  const LAYERS = [
    "index.ts",
    "cli",
    "library",
    "report",
    "study",
    "input",
    "batch",
    "battle",
    "rules",
    "engine",
    "dice",
    "core",
  ];
  const src = join(ROOT, "src");
  const layerOf = (path) => LAYERS.indexOf(relative(src, path).split(sep)[0]);
  const files = readdirSync(src, { recursive: true }).filter(
    (it) => /(?<!\.test)\.ts$/.test(it) && !it.startsWith("testing"),
  );

  test("down the layers, and nothing below the worker pool needs Node", () => {
    const faults = files.flatMap((file) => {
      const from = layerOf(join(src, file));
      const imports = [...read(`src/${file}`).matchAll(/(?:from |import\()"([^"]+)"/g)].map((it) => it[1]);
      const wrong = (name) =>
        name.startsWith(".")
          ? layerOf(join(src, dirname(file), name)) < from
          : name.startsWith("node:") && from > LAYERS.indexOf("batch");
      return from < 0 ? `${file} is in no layer` : imports.filter(wrong).map((name) => `${file} imports ${name}`);
    });
    expect([files.length > 100, faults]).toEqual([true, []]);
  });
});

describe("the manual", () => {
  test.each(PAGES)("%s: its files load, its commands and programs run, and its links lead somewhere", async (page) => {
    const folder = folderWith();
    for (const [, language, file, code] of read(page).matchAll(/^```(\w+)(?: title=(\S+))?\n(.*?)^```/gms)) {
      if (file) writeFileSync(join(folder, file), code);
      if (language === "js") {
        const program = code.replace('"anorak"', JSON.stringify(pathToFileURL(join(ROOT, "dist/index.js"))));
        const printed = [...code.matchAll(/\/\/ → (.*)/g)].map((it) => `${it[1]}\n`).join("");
        expect(await start(process.execPath, ["--input-type=module", "-e", program], folder).done).toEqual({
          status: 0,
          stdout: printed,
          stderr: "",
        });
      }
      for (const [, command, saveAs, comment] of language === "sh"
        ? code.matchAll(/^(?:npx )?anorak (.*?)(?: > (\S+))?(?: +# (.*))?$/gm)
        : []) {
        const { status, stdout, stderr } = await anorak(command, folder);
        expect(status, `${command}\n${stderr}`).toBe(comment?.includes("exits 1") ? 1 : 0);
        if (saveAs) writeFileSync(join(folder, saveAs), stdout);
      }
    }
    for (const [, link] of read(page).matchAll(/\]\((?!http)([^)#]+)/g))
      expect(read(join(dirname(page), link))).not.toBe("");
  });

  test("documents every name that the library exports, and no other", () => {
    const documented = [...read("docs/library.md").matchAll(/^\| `(\w+)[(`]/gm)].map((it) => it[1]);
    expect(documented.sort()).toEqual(Object.keys(library).sort());
  });

  test("lists every ruling, setting and metric", () => {
    for (const ruling of Object.values(RULINGS).flat()) expect(flat(read("docs/rules.md"))).toContain(ruling);
    for (const { name } of KINDS.values().flatMap((kind) => [...kind.settings, ...kind.metrics, ...kind.traits])) {
      expect(read("docs/commands.md")).toContain(
        `\`${name
          .replace(/^blue_/, "red_")
          .replace(/^red_(?!class|ships)/, "")
          .replace(/_blue$/, "_red")}\``,
      );
    }
  });
});

describe("shipped scenarios", () => {
  test("every one runs, with no warning about its own definitions", async () => {
    const { status, stdout, stderr } = await anorak("run --trials 50 --format json");
    expect([status, stderr]).toEqual([0, expect.not.stringMatching(/\.yaml/)]);
    expect(new Set(JSON.parse(stdout).map((row) => row.scenario))).toEqual(new Set(shippedScenarios().names()));
  });

  test("the published schema is current, accepts them, and rejects a wrong key", () => {
    expect(JSON.parse(read("docs/scenario.schema.json")), "run: anorak schema > docs/scenario.schema.json").toEqual(
      scenarioSchema(),
    );
    const validate = new Ajv({ strict: false }).compile(scenarioSchema());
    for (const file of shippedScenarios().values())
      expect([validate(parse(readFileSync(file, "utf8"))), validate.errors], file).toEqual([true, null]);
    expect(validate({ kind: "salvo", setup: { armour: 3 } })).toBe(false);
  });
});

test("the library refuses a roll that it cannot build", () => {
  const { die, pick, sum, InputError } = library;
  for (const build of [
    () => die(0),
    () => die("2d6"),
    () => sum(die(6), 0.5),
    () => pick(die(6), [1, 2]),
    () => sum(die(6), 40_000),
  ]) {
    expect(build).toThrow(InputError);
  }
});
