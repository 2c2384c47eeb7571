import { Names } from "../core/words.js";
import { OWN_GAME } from "./own/starter.js";

const MY_STUDY = `# Edit this file, then:
#   anorak check my-study.yaml    prints the verdicts
#   anorak run my-study.yaml      writes reports/my-study/report.html
version: 1
title: A house rule for escorts
kind: salvo

# Lists and spans are swept. Each combination is a cell.
setup:
  rules: [fma, nimble-escorts]
  weapons: A+3B
  range: [12, 24]
  hull: [escort, cruiser, capital]
  screens: 0..2

rulesets:
  nimble-escorts:
    extends: fma
    hull_dice: {escort: d12}

claims:
  - says: Escorts take less damage under the house rule
    metric: mean
    of: {rules: nimble-escorts, hull: escort}
    below: {rules: fma}
`;

const HOUSE_RULE = `# Full Thrust FMA, written as a formula. Change it, then:
#   anorak run house-rule.yaml    compares it with FMA, in reports/house-rule/report.html
#   anorak battle --red "5 destroyer" --blue battleship --rules fma,mine --include house-rule.yaml
version: 1
title: My fire rule against FMA
kind: salvo

rulesets:
  mine:
    extends: fma
    # Given: dice, beam, minor, major, screens, band, torpedo, crew, hull, ecm, grade, class, firecons, rear, coasting.
    # Try (dice)d(beam)! for exploding dice, or (2)d(...)kl1 for a defender who keeps the lower of two.
    salvo: |
      score = max(d(shift(hull, coasting - rear)) + screens, d(ecm))
      aim = d(shift(crew, firecons - 1))
      out damage = sum(for w in (dice)d(beam): table (w > score) + (aim > score) {0: 0, 1: minor, 2: major})
    # What acts once on the whole salvo, such as armour or a cap, goes here:
    # total: out damage = max(0, damage - 1)

# Lists and spans are swept. Each combination is a cell.
setup:
  rules: [fma, mine]
  weapons: A+3B
  range: [12, 24]
  hull: [escort, cruiser, capital]
  screens: 0..2

against: rules=fma

claims:
  - says: My rule does about as much damage as FMA
    metric: mean
    of: {rules: mine}
    equals: {rules: fma}
    within: 0.25
`;

const MY_SHIPS = `# Your own things, for any question or scenario that includes this file.
version: 1

weapons:
  graser: { bands: [18, 36], dice: [2d10, d10], screens: no, mass: 4, points: [14, 18, 22] }

ships:
  raider: { mass: 24, thrust: 6, weapons: "graser:F + 2B", screens: 1, pdaf: 1 }
  elite-raider: { extends: raider, crew: veteran, cost: 220 }

races:
  drazi: { beam: d6, ecm: d4, crew: veteran }
`;

interface Starter {
  readonly name: string;
  readonly label: string;
  /** As one file. */
  readonly text: string;
  /** For one that `init` writes as a folder instead: its files, by name. */
  readonly files?: Readonly<Record<string, string>>;
}

/** What `init` writes, by the name of its file. */
export const STARTERS = Names.of<Starter>("starter", [
  { name: "my-study", label: "A scenario with a claim", text: MY_STUDY },
  { name: "house-rule", label: "A fire rule of your own", text: HOUSE_RULE },
  { name: "my-ships", label: "Ships and weapons", text: MY_SHIPS },
  OWN_GAME,
]);

/** What the explorer's grid starts from. */
export const SHIP_SHEET = {
  name: "my-fleet.csv",
  label: "Ships in a grid",
  text: "name,mass,thrust,weapons,screens,pdaf\npicket,12,6,B+2C,0,1\nwarden,32,4,A+3B,1,1\n",
};
