import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { anorak, folderWith } from "../testing/helpers.js";

const printed = async (line, folder) => (await anorak(line, folder)).stdout;
const LINE = "battle --movement line --trials 2k";

describe("a lone battle", () => {
  test.each([
    [
      "--red battleship --blue corvette",
      /^Red is the favourite: it wins all of the fights and blue none, but red has 447/,
    ],
    ["--red frigate --blue destroyer", /^Blue is the favourite: it wins \d\d% of the fights and red \d+%/],
    [
      "--red frigate --blue frigate --seed 2",
      /^It is too close to call: \w+ wins 5\d% of the fights and \w+ [45]\d%\.\n/,
    ],
    [
      "--red frigate --blue corvette --turn-limit 4",
      /: it wins \d+% of the fights and blue [^,]+, while \d+% end in a stalemate/,
    ],
    ["--red frigate --blue frigate --range 99 --closing 0", /^Neither side wins: all end in a stalemate\./],
  ])("says who wins: %s", async (flags, sentence) => expect(await printed(`${LINE} ${flags}`)).toMatch(sentence));

  test("fits a screen, and gives the rest on request", async () => {
    const [brief, whole] = await Promise.all(
      ["", "--verbose"].map((flag) => printed(`${LINE} --red "2 frigate" --blue destroyer ${flag}`)),
    );
    expect(brief.split("\n").length).toBeLessThan(20);
    for (const part of ["mean_overkill_red", "at least", "ecm none"])
      expect([part, brief.includes(part), whole.includes(part)]).toEqual([part, false, true]);
  });
});

test.each([
  ["salvo --weapons 3B", ["crew regular", "beam d8", "hull cruiser"], ["rear", "ecm", "ability", "screens"]],
  ["salvo --weapons 3B --rules classic", ["range 12"], ["crew", "beam", "firecons", "jackpot"]],
  ["salvo --weapons 3B --rules classic,fma", ["crew regular"], []],
  [
    `${LINE} --red frigate --blue frigate --rules classic`,
    ["closing 12"],
    ["crew", "doctrine", "targeting", "firing_order"],
  ],
  [`${LINE} --red frigate --blue frigate --targeting weakest`, ["targeting weakest"], []],
])("the footer of %s has %j, and not %j", async (line, named, unnamed) => {
  const [footer] = (await printed(line)).match(/^Settings: .*/m);
  expect([named.filter((it) => !footer.includes(it)), unnamed.filter((it) => footer.includes(it))]).toEqual([[], []]);
});

test.each([
  ["--weapons 3B", true],
  ["--weapons 3B --rules classic,fma", true],
  ["--weapons 3B --rules classic --jackpot 6", true],
  ["--weapons C", false],
  ["--weapons 3B --rules classic", false],
  ["--weapons missile-salvo", false],
])("salvo %s shows a jackpot: %s", async (flags, isShown) =>
  expect((await printed(`salvo ${flags}`)).includes("p_jackpot")).toBe(isShown),
);

describe("a histogram", () => {
  test.each([
    "salvo --weapons 2beam3+3beam2 --range 10",
    "salvo --weapons 3B",
    "armour --weapon HKP/3 --armour 3",
    "shot --weapon HKP/3 --armour 3 --inches 20",
    "attack --attacker medium-tank --target light-tank",
    "roll d100",
    "roll 'd6 >= 4'",
    "roll 'out a = d100; out b = 10d6'",
  ])("comes on request: %s", async (line) => {
    const [brief, whole] = await Promise.all([printed(line), printed(`${line} --verbose`)]);
    expect([brief.includes("█"), brief.includes("Add --verbose"), whole.includes("█")]).toEqual([false, true, true]);
    expect(brief.split("\n").length).toBeLessThan(32);
  });

  test.each(["3d6", `'table d6 {1: "miss", else: "hit"}'`])("is the answer to the short formula %s", async (formula) =>
    expect(await printed(`roll ${formula}`)).toContain("█"),
  );
});

test.each([
  [`roll 'if d6 > 3 then "hit" else "miss"'`, 'The likeliest result is "miss" or "hit", at 50.0% each.'],
  [`roll 'if d6 > 2 then "hit" else "miss"'`, 'The likeliest result is "hit", at 66.7%.'],
  ["salvo --weapons 3C --rules classic --range 1,2", "The mean damage is 2.00 in both cases."],
  ["salvo --weapons 3C --rules classic --range 1..3", "The mean damage is 2.00 in all 3 cases."],
])("figures that tie are said to: %s", async (line, sentence) =>
  expect((await printed(line)).split("\n")[0]).toBe(sentence),
);

test("the list of ships fits a screen", async () => {
  const lines = (await printed("list ships")).split("\n");
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(120);
  expect(lines.length).toBeLessThan(40);
  expect(await printed("list ships --verbose")).toContain("advanced_drive");
});

describe("a sheet", () => {
  const scenario = `kind: salvo
method: exact
setup: { weapons: [A, lance], range: [6, 18] }
weapons: { lance: { bands: [9, 18], dice: [2, 1], major: 3, mass: 2, points: 8 } }
ships: { raider: { mass: 10, thrust: 4, weapons: lance, cost: 77 } }
roster: [all, frigate]
profiles: all
landscape: yes
sheet_text: |
  Ties go to the <attacker>.
  Second line.
`;

  test("holds a roster, weapon profiles and the designer's own text, on its side", async () => {
    const folder = folderWith({ "a.yaml": scenario });
    await anorak("run a.yaml --format csv --sheet a.html", folder);
    const html = readFileSync(join(folder, "a.html"), "utf8");
    const words = html
      .replace(/<[^>]+>/g, " ")
      .replace(/\s+/g, " ")
      .replaceAll("&quot;", '"')
      .replaceAll("&#34;", '"');
    for (const part of [
      "raider 77 10 4 5 lance",
      "frigate 65",
      'lance 8 2 2 dice to 9", 1 to 18" damage 3',
      "Second line.",
    ])
      expect(words).toContain(part);
    expect([html.includes("size: landscape"), html.includes("<attacker>")]).toEqual([true, false]);
  });

  test.each([
    ["--roster frigat --sheet a.html", 'Did you mean "frigate"'],
    ["--profiles all --sheet a.html", "you have defined no weapons"],
    ["--landscape", "Add --sheet"],
  ])("refuses %s", async (flags, cause) =>
    expect(await anorak(`salvo --weapons A ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    }),
  );
});

test("a verdict that flips under another model says so in its badge, wherever it is shown", async () => {
  // Out of reach of each other at 36", the two meet from 24".
  const folder = folderWith({
    "a.yaml": `kind: battle
trials: 300
setup: { red: destroyer, blue: scout, closing: 0, rules: classic }
claims: [{ says: Nobody wins, metric: p_stalemate, above: 0.5, robust: true }]`,
  });
  const badge = "Holds, but not in every model:";
  expect(await printed("run a.yaml", folder)).toContain(badge);
  for (const file of ["README.md", "index.html", "a/README.md", "a/report.html"])
    expect(readFileSync(join(folder, "reports", file), "utf8")).toContain(badge);
});

test("the front page leads with the studies that ask to, and links to the rest", async () => {
  const study = (name, more = "") => [
    `${name}.yaml`,
    `kind: opposed\nmethod: exact\ntitle: ${name}?\n${more}\nsetup: { attack: d6, defence: d6 }\nclaims: [{ says: ${name} hits, metric: p_minor, above: 0.1 }]`,
  ];
  const folder = folderWith(
    Object.fromEntries([study("a"), study("b", "front_page: 2"), study("c", "front_page: 1"), study("d")]),
  );
  await anorak("run a.yaml b.yaml c.yaml d.yaml", folder);
  const page = readFileSync(join(folder, "reports/README.md"), "utf8");
  expect(page.match(/^## .*/gm)).toEqual(["## [c?](c/README.md)", "## [b?](b/README.md)", "## More questions"]);
  expect(page).toContain("- [a?](a/README.md) Holds: a hits.");
});
