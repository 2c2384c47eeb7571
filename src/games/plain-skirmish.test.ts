import { expect, test } from "vitest";
import { runScenario } from "../index.js";
import { skirmish } from "../testing/games/index.js";
import { errorsFrom, reference, THOROUGH } from "../testing/helpers.js";
import { plainDirtside } from "../testing/oracles/plain-dirtside.js";
import { diceFrom, plainSkirmish } from "../testing/oracles/plain-skirmish.js";

const TRIALS = THOROUGH ? 20_000 : 1200;

test.each(reference("own-games"))("$red against $blue, $fire from $range, is as the reference has it", async (row) => {
  const { p_red, p_blue, p_mutual, ...settings } = row;
  const found = await skirmish("reference", settings, 8 * TRIALS);
  for (const [name, chance] of Object.entries({ p_red, p_blue, p_mutual })) {
    if (Number(chance) === 0) expect(found[name]).toBe(0);
    else expect(errorsFrom(found[name], Number(chance), 8 * TRIALS), name).toBeLessThan(4);
  }
});

const count = (dice, passes) => Array.from({ length: dice }).filter(passes).length;

const PLAIN = {
  raiders: {
    canChange: (my, _target, { range }) => range <= my.reach && my.ammo > 0,
    attack(my, target, { went, friends }, d) {
      const hits = count(my.guns, () => d(6) + (friends > 2) >= 4 + (went > 0));
      return {
        damage: Math.max(0, hits - target.shield),
        target: { shield: Math.max(0, target.shield - hits) },
        my: { ammo: my.ammo - 1 },
      };
    },
    upkeep: (my, { losses, turn }, d) => ({
      my: { shield: Math.min(my.most, my.shield + 1), ammo: my.ammo + (turn % 2) },
      flees: d(8) + losses > 9,
    }),
  },
};

const RAIDERS = {
  stats: { guns: 1, reach: 12, shield: 0, most: 0, ammo: 2 },
  attack: `hits = if range > my.reach or my.ammo == 0 then 0 else count((my.guns)d6 >= 4 + moved - (friends > 2))
    out damage = max(0, hits - target.shield)
    out target.shield = max(0, target.shield - hits)
    out my.ammo = my.ammo - 1`,
  upkeep: `out my.shield = min(my.most, my.shield + 1)
    out my.ammo = my.ammo + turn % 2
    out flees = d8 + losses > 9`,
};

const UNITS = {
  heavy: { cost: 9, hp: 3, move: 4, guns: 3, attacks: 2, reach: 12, shield: 1, most: 1, ammo: 3 },
  light: { cost: 4, hp: 2, move: 7, guns: 2, reach: 8, shield: 0, most: 0, ammo: 2 },
  quick: { cost: 3, hp: 1, move: 7, guns: 1, reach: 15, shield: 0, most: 0, ammo: 2, initiative: 1 },
  tower: { cost: 9, hp: 4, move: 0, guns: 3, reach: 14, shield: 1, most: 1, ammo: 2 },
  lancer: { game: "dirtside", size: 3, armour: 3, weapon: "HKP/3" },
  sabre: { game: "dirtside", size: 2, armour: 2, weapon: "MDC/2", backups: true },
  twin: { game: "dirtside", size: 3, armour: 2, weapon: "MDC/2", barrels: 2 },
};

/** Each force lists its most dangerous units first, as they go. */
async function agree(game, red, blue, settings) {
  const setup = { red, blue, tactics: "hold", targeting: "in-order", ...settings };
  const [found] = (
    await runScenario({ kind: "skirmish", games: { raiders: RAIDERS }, units: UNITS, setup, trials: 4 * TRIALS })
  ).summary;
  const forces = [red, blue].map((force) =>
    force.split(" + ").flatMap((part) => {
      const [number, name] = part.split(" ");
      return Array(Number(number)).fill({ move: 12, ...UNITS[name] });
    }),
  );
  const d = diceFrom(7);
  const ends = Array.from({ length: TRIALS }, () => plainSkirmish(game, forces, setup, d));
  const figures = {
    ...Object.fromEntries(
      ["red", "blue", "mutual", "stalemate"].map((it) => [`p_${it}`, ({ result }) => Number(result === it)]),
    ),
    mean_turns: ({ turn }) => turn,
    mean_losses_red: ({ losses }) => losses[0],
    mean_losses_blue: ({ losses }) => losses[1],
  };
  for (const [name, read] of Object.entries(figures)) {
    const mean = ends.reduce((sum, end) => sum + read(end), 0) / TRIALS;
    const variance = ends.reduce((sum, end) => sum + (read(end) - mean) ** 2, 1) / TRIALS;
    expect(Math.abs(found[name] - mean), `${name}: ${found[name]} and ${mean}`).toBeLessThan(
      4 * Math.sqrt((1.25 * variance) / TRIALS),
    );
  }
  // A fight that one side always wins would agree whatever the rules.
  expect(Math.min(found.p_red, found.p_blue)).toBeGreaterThan(0.03);
}

test.each([
  ["2 heavy + 1 light", "4 light + 3 quick", { tactics: "advance" }],
  ["2 heavy + 1 light", "5 light + 2 quick", { tactics: "advance", fire: "sides", group: 3, targeting: "cheapest" }],
  ["1 heavy + 2 quick", "5 light", { range: 8, group: 2, first: "fewer", breaks_at: 0.5 }],
  ["6 light", "2 tower", { tactics: "advance", fire: "simultaneous", targeting: "weakest" }],
  ["2 heavy", "2 tower", { range: 10, fire: "simultaneous", group: 4, turn_limit: 6 }],
])("%s against %s agrees with a plain skirmish, with %j", (red, blue, settings) =>
  agree(PLAIN.raiders, red, blue, settings),
);

test.each([
  ["chits", "3 lancer", "5 sabre", { range: 40, tactics: "advance" }],
  ["chits", "2 twin", "2 lancer", { range: 20, turn_limit: 12 }],
  ["bell", "3 lancer", "5 sabre", { range: 30, tactics: "advance" }],
  ["dice", "2 lancer", "2 twin", { range: 12, turn_limit: 20 }],
])("under %s, %s against %s agrees with a plain firefight", (rules, red, blue, settings) =>
  agree(plainDirtside(rules), red, blue, { rules, group: 4, first: "fewer", ...settings }),
);
