import { parseWhole } from "../../core/values.js";
import type { Roll } from "../../dice/roll.js";
import type { Faces } from "../../engine/replay.js";
import { replayMeasures } from "../../engine/replay.js";
import { chanceMetric, type Kind, type Resolved, type Values } from "../../study/kind.js";
import { facesOf, remembered, rulesSetting, whole, words } from "../../study/settings.js";
import { type Catalog, rulesetsFor } from "../full-thrust/shipyard.js";
import { chitDraw, chitOutcome, namedKinds, showChitDraw } from "./chits.js";
import { ARMOUR_TYPES, DIRTSIDE_WEAPONS, FACINGS, OUTCOMES, RANGES } from "./data.js";
import { diceOutcome, fourDice, showFourDice } from "./dice.js";
import { type Hit, parseSizedWeapon } from "./hit.js";

type Thrown = ReadonlyMap<string, readonly string[]>;

/** Sizes and armour go as high as the longest `level_dice` of any ruleset. */
const topLevel = (catalog: Catalog): number =>
  Math.max(
    1,
    ...rulesetsFor(catalog, "dirtside")
      .values()
      .map((rules) => rules.levelDice.length),
  );

const PAIRS = new Map([
  ["attack", ["effectiveness", "size"]],
  ["defence", ["quality", "level"]],
]);

/** "attack 5 7" is short for "effectiveness 5; size 7". */
function fourFaces(thrown: Thrown): Faces {
  const named = [...thrown].flatMap(([label, faces]): [string, readonly string[]][] => {
    const [first, second] = PAIRS.get(label) ?? [];
    return first
      ? [
          [first, faces.slice(0, 1)],
          [second, faces.slice(1)],
        ]
      : [[label, faces]];
  });
  return facesOf(new Map(named));
}

function armourResolver(
  catalog: Catalog,
): (given: Values) => Resolved & { outcome(): Roll; faces(thrown: Thrown): Faces } {
  const rulesets = rulesetsFor(catalog, "dirtside");
  const weaponOf = remembered((text) => parseSizedWeapon(text, topLevel(catalog)));
  return (given) => {
    const rules = rulesets.get(given.rules as string);
    const weapon = weaponOf(given.weapon);
    const hit = {
      weapon,
      range: given.range,
      armour: given.armour,
      armourType: given.armour_type,
      facing: given.facing,
    } as Hit;
    const reading = (resolved: object, dice: string, outcome: () => Roll, faces: (thrown: Thrown) => Faces) => ({
      settings: { ...given, weapon_type: weapon.type.name, size: weapon.size },
      dice,
      outcome,
      faces,
      facts: {},
      key: JSON.stringify(resolved),
      subject: () => ({ measures: { outcome: outcome() } }),
    });
    if (rules.damage !== "chits") {
      const dice = fourDice(hit, rules);
      return reading(dice, showFourDice(dice), () => diceOutcome(dice), fourFaces);
    }
    const drawn = chitDraw(hit, rules);
    const kinds = (thrown: Thrown): Faces =>
      new Map([...thrown].map(([label, chits]) => [label, label === "chits" ? namedKinds(drawn, chits) : []]));
    return reading(drawn, showChitDraw(drawn), () => chitOutcome(drawn), kinds);
  };
}

const LABELS = {
  destroyed: "chance to destroy",
  damaged: "chance to damage",
  special: "chance of a special hit",
  none: "chance of no effect",
};

export const ARMOUR: Kind = {
  name: "armour",
  summary: "The odds of a Dirtside II hit",
  settings: [
    {
      name: "weapon",
      help: "The weapon and its size, such as MDC/3, GMS/H or IAVR",
      required: true,
      parse: (text, catalog) => parseSizedWeapon(text, topLevel(catalog)).name,
    },
    words("range", "The range band", RANGES, "medium"),
    {
      name: "armour",
      help: "The armour level at the front, 1 to 7",
      required: true,
      parse: (text, catalog) => parseWhole(text, 1, topLevel(catalog)),
      rank: Number,
    },
    words("armour_type", "The type of armour", ARMOUR_TYPES, "standard"),
    words("facing", "The side that is hit", FACINGS, "front"),
    rulesSetting("dirtside", "dice, dice-ranked, chits or a ruleset of yours", "dice"),
  ],
  traits: [
    {
      ...words(
        "weapon_type",
        "The weapon without its size",
        DIRTSIDE_WEAPONS.map((it) => it.name),
      ),
      from: ["weapon"],
    },
    { ...whole("size", "The weapon's size", 1, "dice"), from: ["weapon"] },
  ],
  metrics: OUTCOMES.map((outcome, index) =>
    chanceMetric(`p_${outcome}`, LABELS[outcome], "outcome", (it) => it === index),
  ).reverse(),
  headline: ["p_destroyed", "p_damaged", "p_special", "p_none"],
  measures: [{ name: "outcome", label: "outcome", words: OUTCOMES }],
  trials: 1_000_000,
  resolver: armourResolver,
  score(given, catalog, thrown) {
    const { outcome, faces } = armourResolver(catalog)(given);
    return { outcome: OUTCOMES[replayMeasures({ outcome: outcome() }, faces(thrown)).outcome] };
  },
};
