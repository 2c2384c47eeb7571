import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { parseInches, parseTrials, parseWhole } from "../core/values.js";
import { showDice } from "../dice/roll/die.js";
import { parseDice } from "../dice/roll/notation.js";
import { SHIP_COLUMNS } from "../games/full-thrust/files/keys/ships.js";
import { parseOrders } from "../games/full-thrust/rules/movement/vector-orders.js";
import { GAMES } from "../games/index.js";
import { InputError, runScenario } from "../index.js";
import { kindsOf } from "../study/contract/game.js";
import { parseRolled } from "../study/run/rolled.js";
import { settingsReader } from "../study/settings/cell-settings.js";
import { sweep } from "../study/sweep/sweep.js";
import { anorak, cell, folderWith, THOROUGH } from "../testing/helpers.js";
import { catalogWith, loader } from "../testing/plans.js";
import { entryOf } from "./entry.js";
import { parseSheet } from "./sheet.js";
import { parseYaml } from "./yaml.js";

const utf16 = (text) => Buffer.from(text, "utf16le");
const SAVED_AS = {
  "a BOM": (text) => `\ufeff${text}`,
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "UTF-16 without a BOM": utf16,
  "UTF-16, big-endian": (text) => utf16(`\ufeff${text}`).swap16(),
  "Windows-1252": (text) => Buffer.from(text.replace(/’/g, "\x92"), "latin1"),
  CRLF: (text) => text.replace(/\n/g, "\r\n"),
  CR: (text) => text.replace(/\n/g, "\r"),
  "non-breaking spaces": (text) => text.replace(/ /g, "\u00a0"),
};

describe("a scenario as people save it", () => {
  const clean = `kind: salvo
method: exact
setup:
  weapons: "A+3B"
  range: [14, 24]
  rear: true
claims:
  - says: "Zoë’s claim: it hurts"
    metric: mean
    above: 1
`;
  const run = (content) => runScenario(join(folderWith({ "my study.yaml": content }), "my study.yaml"));

  test.each(
    Object.entries({
      ...SAVED_AS,
      tabs: (text) => text.replace(/ {2}/g, "\t"),
      "tabs among spaces": (text) => text.replace(/^ {2}/gm, "\t"),
      "curly quotes": (text) => text.replace(/"(.*)"/g, "“$1”"),
      "other spellings": (text) =>
        text
          .replace("kind: salvo", "Kind: SALVO")
          .replace("[14, 24]", '[14", 24 in]')
          .replace("true", "Yes")
          .replace("A+3B", "a + 3 x b"),
    }),
  )("with %s", async (_, save) => {
    const [got, wanted] = [await run(save(clean)), await run(clean)];
    expect(wanted.verdicts).toMatchObject([{ says: "Zoë’s claim: it hurts", verdict: "holds" }]);
    expect([got.summary, got.verdicts]).toEqual([wanted.summary, wanted.verdicts]);
  });

  const bomb = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`).join("\n");
  test.each([
    [
      "a mistyped value",
      clean.replace("rear: true", "hull: cruser"),
      /study\.yaml:6:9: hull: unknown value "cruser"\. Did you mean "cruiser"/,
    ],
    [
      "a mistyped key",
      clean.replace("rear", "raer"),
      /study\.yaml:6:3: unknown key "raer" in setup\. Did you mean "rear"/,
    ],
    ["a repeated key", `${clean}Method: both`, /:11:1: method is given twice/],
    ["an empty value", clean.replace("true", ""), /:6:\d+: rear: a value is missing/],
    ["a later format", `version: 2\n${clean}`, /reads format version 1, not 2/],
    ["broken YAML", clean.replace("24]", "24"), /study\.yaml:\d+:\d+: this is not valid YAML/],
    ["nothing", "# empty\n", /the file is empty/],
    ["a spreadsheet's own format", Buffer.from("PK\x03\x04\0\0abcdefghijklmnopqrstuvwxyz"), /not text/],
    ["an alias bomb", `a0: &a0 [x]\n${bomb}`, /limit of 600,000 values/],
    ["an alias of itself", "setup: &s {weapons: *s}", /refers to itself/],
    ["deep brackets", `setup: ${"[".repeat(1e6)}`, /limit of 32 levels/],
    ["deep lists", "- ".repeat(1e6), /limit of 32 levels/],
    ["over 5 MB", `#${"x".repeat(5.3e6)}`, /5 MB/],
    ["a vast sweep", clean.replace("[14, 24]", "0..99999999999"), /100,000,000,000 cells, past the limit of 100,000/],
  ])("%s is refused with its cause", async (_, content, cause) => {
    await expect(run(content)).rejects.toThrow(cause);
  });
});

describe("a spreadsheet as people save it", () => {
  const clean = "name,mass,thrust,weapons,screens,pdaf\nZoë’s Pride,32.5,4,A+3B,1,1\nGnat,6,8,2C,0,1\n";
  const load = (content) => anorak("list ships --format csv --include ships.csv", folderWith({ "ships.csv": content }));

  test.each(
    Object.entries({
      ...SAVED_AS,
      "semicolons and decimal commas": (text) => text.replace(/,/g, ";").replace(".", ","),
      tabs: (text) => text.replace(/,/g, "\t"),
      "a title, and empty rows": (text) => `sep=,\nOur fleet, by name,,\n\n${text.replace(/\n/g, "\n,,,,,\n\n")}`,
      "padded headers": (text) => text.replace("name,mass", " Name , MASS (t) ").replace("pdaf", "PDAF"),
      "reordered columns": (text) => text.replace(/^([^,]*),(.*)$/gm, "$2,$1"),
      "blanks for nought": (text) => text.replace("2C,0", "2 x C,"),
    }),
  )("with %s", async (how, save) => {
    const { stdout, stderr } = await load(save(clean));
    expect([stderr, ...stdout.replace(/,+$/gm, "").split("\n").slice(-3)]).toEqual([
      how === "Windows-1252" ? expect.stringContaining("read as Windows-1252") : "",
      "Zoe's Pride,32.5,4,A+3B,1,1,0,2,0,true,17,cruiser,,,231,true".replace("Zoe", "Zoë"),
      "Gnat,6,8,2C,0,1,0,1,0,true,3,escort,,,43,true",
      "",
    ]);
  });

  test.each([
    [clean.replace("pdaf", "pdaf,notes"), 0, /extra column "notes" is ignored/],
    [`${clean}Total,38.5,12,,1,2`, 0, /ships\.csv:4: this row of totals is ignored/],
    [clean.split("\n")[0], 0, /no rows/],
    [clean.replace("screens", "shields"), 2, /no column is named screens/],
    [clean.replace("pdaf", "pdaf,Mass"), 2, /two columns are named mass/],
    [clean.replace("32.5", "32,5"), 2, /ships\.csv:2:7: this row has 7 cells/],
    [clean.replace("32.5", "1.000"), 2, /ships\.csv:2:2: mass: .*decimal or thousands/],
    [clean.replace("2C", "2Q"), 2, /ships\.csv:3:1: ship Gnat: weapons: unknown weapon "Q"/],
  ])("what is doubtful is said: %#", async (content, status, cause) => {
    expect(await load(content)).toMatchObject({ status, stderr: expect.stringMatching(cause) });
  });
});

describe("words", () => {
  test.each([
    "5 heavy-cruiser",
    "5x Heavy Cruiser",
    "5 HEAVY_CRUISERS",
    "5×heavy cruisers",
    "heavy cruiser x5",
    "2 heavy-cruiser+3 heavy-cruiser",
  ])("the fleet %s", async (red) => {
    expect(
      (await cell("battle", { red, blue: "2 starfuries", movement: "line", unplayed: "ignore" }, { trials: 1 })).red,
    ).toBe("5 heavy-cruiser");
  });

  test.each([
    ["D8", "d8"],
    ["d12 + 2", "d12+2"],
    ["d12 + 5d8", "d12 + 5d8"],
    ["d12+2+2d6 d4 − 1", "d12+2 + 2d6 + d4-1"],
    ["d6+12d8", "d6 + 12d8"],
    ["2d6+1", "d6+1 + d6+1"],
  ])("the dice %s", (text, shown) => {
    expect(showDice(parseDice(text))).toBe(shown);
  });

  test.each([
    ["1e6", 1e6],
    ["1_000_000", 1e6],
    ["1,000,000", 1e6],
    ["5M", 5e6],
    ["10k", 1e4],
    ["1.1k", 1100],
    ["2,000", 2000],
  ])("%s trials", (text, trials) => {
    expect(parseTrials(text)).toBe(trials);
  });

  test.each(["abc", "0", "-5", "1.5", "1.000", "1e13", "0x10", ""])("%j is not a number of trials", (text) => {
    expect(() => parseTrials(text)).toThrow(InputError);
  });
});

describe("random text gives a result or a clear error", () => {
  const pieces = [
    ..."0123456789dDxABC+-.,:;/ \"'[]{}&*!#\n\t",
    "..",
    "PT",
    "MD",
    "MDC",
    "frigate",
    "1e9",
    "__proto__",
    "constructor",
    "name",
    "kind: ",
    "- ",
  ];
  const texts = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }), fc.string({ unit: "binary" }));
  const catalog = catalogWith();
  const KINDS = kindsOf(GAMES);
  const survives = (read) => {
    const law = fc.property(texts, (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    // Thousands of errors are thrown, and their stack traces would be most of the work.
    const { stackTraceLimit } = Error;
    onTestFinished(() => Object.assign(Error, { stackTraceLimit }));
    Error.stackTraceLimit = 0;
    fc.assert(law, { seed: 6, numRuns: THOROUGH ? 1500 : 60 });
  };
  const VALID = { weapons: "C", weapon: "IAVR", armour: 1, attack: "d6", defence: "d6", red: "scout", blue: "scout" };

  test.each(
    KINDS.values().flatMap((kind) =>
      kind.settings.filter(({ name }) => !/^(red|blue)_/.test(name)).map(({ name }) => [kind.name, name]),
    ),
  )("as %s %s", (name, setting) => {
    const kind = KINDS.get(name);
    const base = Object.fromEntries(kind.settings.map((it) => [it.name, it.required ? VALID[it.name] : undefined]));
    survives((text) =>
      sweep(kind, catalog, entryOf({ ...base, [setting]: text }), [])
        .slice(0, 3)
        .flatMap((values) => kind.cellsOf?.(settingsReader(catalog)(values))[0] ?? values)
        .map((values) => kind.resolve(settingsReader(catalog)(values))),
    );
  });

  test.each(
    Object.entries({
      orders: parseOrders,
      rolled: parseRolled,
      inches: parseInches,
      whole: (text) => parseWhole(text, 0, 9),
      yaml: (text) => loader.adopt(parseYaml(text, "f")),
      csv: (text) => {
        const items = parseSheet(`name,mass,thrust,weapons,screens,pdaf\nx,2,2,${text}`, "f", SHIP_COLUMNS, () => {});
        catalogWith({ type: "map", pairs: [{ key: "ships", value: { type: "list", items } }] });
      },
    }),
  )("as %s", (_, read) => survives(read));
});
