const HEAD = ["name", "cost", "hp", "move", "attacks", "reach", "skill", "save", "nerve"];

const UNITS = [
  ["militia", 5, 1, 5, 1, 1, 5, 7, 3],
  ["spearman", 10, 1, 5, 1, 1, 4, 5, 4],
  ["archer", 10, 1, 5, 1, 18, 6, 7, 3],
  ["veteran", 15, 1, 5, 2, 1, 3, 4, 5],
  ["knight", 30, 2, 9, 2, 1, 3, 4, 5],
  ["ogre", 30, 4, 6, 3, 1, 4, 6, 4],
];

const scenario = (units: string): string => `# A whole game. Edit it and its units, then:
#   anorak check own-game.yaml    prints the verdicts
#   anorak attack --rows attacker --columns target --include own-game.yaml
#   anorak price --game border-war --include own-game.yaml
version: 1
title: Are knights worth their points?

games:
  border-war:
    description: Roll to hit, roll to save, and run when half of your side is gone
    # Each stat with its default. Every game also has hp, move, attacks and initiative.
    stats: {reach: 1, skill: 4, save: 7, nerve: 4}
    attack: |
      hit = range <= my.reach and d6 >= my.skill
      saved = d6 >= target.save
      out damage = hit and not saved
    upkeep: |
      out flees = losses >= friends and d6 > my.nerve
    # The price of a unit that has no cost of its own, and of the designs that exploit tries.
    cost: 2 * my.hp * (9 - my.save) + 2 * my.attacks * (7 - my.skill) + (my.move + my.reach) / 3 - 4

${units}

kind: skirmish
trials: 20000
setup:
  red: 3..5 knight
  blue: 12 spearman

claims:
  - says: Four knights are favourites against twelve spearmen, who cost the same
    metric: p_red
    of: {red: 4 knight}
    above: 50%
`;

const SHEET = [HEAD, ...UNITS]
  .map(([name, ...stats], at) => `${[name, at ? "border-war" : "game", ...stats]}\n`)
  .join("");

const WRITTEN_OUT = UNITS.map(
  ([name, ...stats]) => `  ${name}: {${stats.map((stat, at) => `${HEAD[at + 1]}: ${stat}`).join(", ")}}`,
);

export const OWN_GAME = {
  name: "own-game",
  label: "A whole game of your own",
  text: scenario(["units:", ...WRITTEN_OUT].join("\n")),
  files: { "own-game.yaml": scenario("include: units.csv"), "units.csv": SHEET },
};
