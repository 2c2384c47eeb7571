import { whileReading } from "../../../core/errors.js";
import { parseInches } from "../../../core/values.js";
import { wordKey } from "../../../core/words.js";
import { DIE, rising, some } from "../../../input/fields.js";
import { described, mapOf, placed, type RecordOf, recordOf, scalar } from "../../../input/shape.js";
import { DIRTSIDE_WEAPONS, MOST_LEVELS, RANGES } from "./data.js";
import { parseSizedWeapon } from "./hit.js";
import { COVERS, QUALITIES, type ToHitRules } from "./to-hit-data.js";

const BANDS = rising(some(scalar(parseInches, { type: ["number", "string"] }), RANGES.length));

/** The keys of a house rule that change the roll to hit. */
export const TO_HIT_KEYS = {
  fire_control_dice: recordOf(QUALITIES, DIE),
  signature_dice: described("The target's die for each signature, from 1 up", some(DIE, MOST_LEVELS)),
  cover_dice: recordOf(COVERS, DIE),
  ecm_dice: recordOf(["none", ...QUALITIES] as const, DIE),
  pds_dice: recordOf(QUALITIES, DIE),
  range_bands: described("By Dirtside weapon: where close, medium and long range end", mapOf(placed(BANDS))),
};

type Changes = RecordOf<typeof TO_HIT_KEYS>;

const nameOf = (typed: string): string =>
  DIRTSIDE_WEAPONS.find(({ name }) => wordKey(name) === wordKey(typed))?.name ??
  parseSizedWeapon(typed, MOST_LEVELS).name;

function extendedBands(parent: ToHitRules["rangeBands"], written: Changes["range_bands"]): ToHitRules["rangeBands"] {
  const own = new Map(
    written?.map(({ key, value }) => [whileReading("range_bands", value.place, () => nameOf(key)), value.value]),
  );
  // Bands for a whole type replace those that the parent has for each of its sizes.
  const kept = Object.entries(parent).filter(([name]) => !own.has(name.split("/")[0]));
  return Object.fromEntries([...kept, ...own]);
}

export const extendedToHit = (parent: ToHitRules, changes: Changes): ToHitRules => ({
  ...parent,
  fireControlDice: { ...parent.fireControlDice, ...changes.fire_control_dice },
  signatureDice: changes.signature_dice ?? parent.signatureDice,
  coverDice: { ...parent.coverDice, ...changes.cover_dice },
  ecmDice: { ...parent.ecmDice, ...changes.ecm_dice },
  pdsDice: { ...parent.pdsDice, ...changes.pds_dice },
  rangeBands: extendedBands(parent.rangeBands, changes.range_bands),
});
