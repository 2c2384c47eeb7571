import { InputError } from "../../../core/errors.js";
import { distinct } from "../../../core/lists.js";
import { NAME_FIELDS } from "../../../core/plain.js";
import type { Kind, Resolved } from "../../../study/contract/kind.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { chanceMetric } from "../../../study/settings/metrics.js";
import { words } from "../../../study/settings/settings.js";
import { rollOf } from "../../../study/sweep/trial.js";
import { RANGES } from "../rules/data.js";
import { type Fire, fireMeasures, fireOf, type NoShot, scoreFire, showFire } from "../rules/fire.js";
import { bandsOf, rangeOf } from "../rules/to-hit.js";
import { dirtsideCredits, dirtsideRulings, otherDirtsideReadings } from "./rulings.js";
import { hitAtAnyRange, OUTCOME, OUTCOME_METRICS, RULES, rulesetsOf, WEAPON, weaponTraits } from "./shared.js";
import { OTHER_SHOT_READINGS, SHOT_RULINGS } from "./shot-rulings.js";
import { aimOf, SHOT_SETTINGS, unusedInShot } from "./shot-settings.js";

const OUT_OF_RANGE = "out-of-range";

const shotOf = (given: CellSettings): Fire | NoShot => fireOf(aimOf(given), hitAtAnyRange(given), given.get(RULES));

function resolve(given: CellSettings): Resolved {
  const { type, size } = given.get(WEAPON);
  const band = rangeOf(aimOf(given), given.get(RULES).toHit) ?? OUT_OF_RANGE;
  const shot = shotOf(given);
  const noShot = "why" in shot ? [`Where ${shot.why}, there is no shot. That counts as no effect.`] : [];
  return {
    settings: { ...given.values, weapon_type: type.name, weapon_size: size, band },
    dice: "why" in shot ? `no shot: ${shot.why}` : showFire(shot),
    facts: {},
    trial: rollOf("why" in shot ? null : shot, fireMeasures),
    unused: unusedInShot(given),
    notes: noShot,
  };
}

export const SHOT: Kind = {
  name: "shot",
  summary: "The odds of a Dirtside II shot, from the roll to hit to the damage",
  examples: [
    "--weapon HKP/3 --inches 35 --armour 3 --rules chits,dice,bell",
    "--weapon MDC/4 --inches 30,42,54 --armour 4 --cover none,soft,hull-down --rows cover --columns inches",
    "--weapon GMS/H --inches 40 --armour 4 --ecm basic --pds none,superior",
  ],
  form: {
    title: "Shot",
    main: ["weapon", "inches", "fire_control", "cover", "armour", "rules"],
    opening: { weapon: "HKP/3", inches: "30", armour: "3" },
    leading: ["rules"],
  },
  credits: (cells) => dirtsideCredits(rulesetsOf(cells)),
  settings: SHOT_SETTINGS,
  traits: [
    ...weaponTraits("weapon_size"),
    {
      ...words("band", "The range band", [...RANGES, OUT_OF_RANGE]),
      label: "range band",
      phrase: "in the % band",
      from: ["inches", "weapon"],
    },
  ],
  metrics: [
    { ...chanceMetric("p_hit", "chance to hit", "hits", (hits) => hits > 0), meaning: "that at least one barrel hits" },
    ...OUTCOME_METRICS.map((metric) => ({ ...metric, meaning: "out of all shots, those that miss included" })),
  ],
  headline: ["p_destroyed", "p_damaged", "p_special", "p_none", "p_hit"],
  measures: [OUTCOME, { name: "hits", label: "hits" }],
  banded: [
    { setting: "inches", edges: (given) => bandsOf(given.get(WEAPON), given.get(RULES).toHit) },
    { setting: "band" },
  ],
  labelFields: NAME_FIELDS,
  methods: ["exact", "simulate"],
  trials: 1_000_000,
  resolve,
  alternatives: [...otherDirtsideReadings(RULES), ...OTHER_SHOT_READINGS],
  rulings(cells) {
    const aims = cells.all.map((cell) => aimOf(cells.settingsOf(cell)));
    const toHit = SHOT_RULINGS.flatMap(([ruling, bearsOn]) => (aims.some(bearsOn) ? ruling : []));
    return distinct([...toHit, ...dirtsideRulings(rulesetsOf(cells))]);
  },
  score(given, thrown) {
    const shot = shotOf(given);
    if ("why" in shot) throw new InputError(`there is no shot to score, since ${shot.why}.`);
    return scoreFire(shot, thrown);
  },
};
