import { attempt, InputError, whileReading } from "../../../../core/errors.js";
import { limitOf } from "../../../../core/limits.js";
import { repeated } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { parseAmount, parseInches, parseWhole } from "../../../../core/values.js";
import { counted, quoted } from "../../../../core/words.js";
import { compiled } from "../../../../dice/formula/compile.js";
import { formulaOf } from "../../../../dice/formula/formula.js";
import { parseDice, parseTotal } from "../../../../dice/roll/notation.js";
import { count, rising, some, YES_NO } from "../../../../input/fields.js";
import { described, oneOf, record, refined, SCALAR, type Shape, scalar, sentence } from "../../../../input/shape.js";
import { readingSource, SOURCE } from "../../../../study/definitions/formulas.js";
import { D6, type Damage } from "../../rules/ruleset.js";
import { ARCS, DEFENCES, EFFECTS, mostDiceOf, ORDNANCE, TECH_LEVELS, type Weapon } from "../../rules/ships/weapons.js";
import { bracketAwareList } from "./bracketed.js";
import { facesShape } from "./faces.js";

const MOST_BANDS = 20;
export const MOST_CHECK_DICE = 10;

/** As for an A battery, which has the most. */
const USUAL_MOST_CHECK_DICE = 3;

/** A formula is tried at once, so that a mistake is found where it was written. */
function parseDamage(text: string): Damage {
  if (/^[\d\s.,+-]*$/.test(text)) return parseWhole(text, 0, limitOf("value"));
  // Dice with a space between them, or with "x" after their count, add up here but are no formula.
  const dice = attempt(() => parseTotal(text));
  if (dice) return dice;
  const [first, ...others] = compiled(formulaOf(text), [new Map()]).outputs[0].values();
  if (others.length > 0 || first.words) throw new InputError(`${quoted(text)} must come to one number of boxes.`);
  return { formula: text };
}

export const DAMAGE: Shape<Damage> = {
  schema: SCALAR,
  read(entry, name) {
    // A formula's lines end its comments, so they must not be tidied into one.
    if (entry.type !== "text" || !entry.text.trim().includes("\n")) return scalar(parseDamage).read(entry, name);
    const source = SOURCE.read(entry, name);
    return whileReading(name, entry.place, () => readingSource(source, name, () => parseDamage(source.text)));
  },
};

const amount = scalar((text) => parseAmount(text, 0, 100_000));

const WRITTEN = record(
  {
    name: sentence,
    bands: described("The far edge of each range band, in inches", rising(some(scalar(parseInches), MOST_BANDS))),
    dice: described(
      "For each band: a number of the firer's beam dice, or dice of its own such as 2d10",
      some(scalar((text) => (/d/i.test(text) ? parseDice(text) : parseWhole(text, 0, "dice")))),
    ),
    minor: described(
      "Damage of a minor hit: a number, dice or a formula, or one for each band",
      bracketAwareList(DAMAGE),
    ),
    major: described(
      "Damage of a major hit: a number, dice or a formula, or one for each band",
      bracketAwareList(DAMAGE),
    ),
    faces: described("Under classic rules: the damage of each face of the d6, by level of screens", facesShape(DAMAGE)),
    shots: described("How many times it can fire in a battle (default no limit)", count(1, limitOf("turns"))),
    screens: described("Whether screens apply (default true)", YES_NO),
    torpedo: described("Whether it fires in the torpedoes' salvo (default false)", YES_NO),
    to_hit: described("Under classic rules: the d6 needed in each band, for a major hit", some(count(1, D6.sides))),
    effect: described("For a Fleet Book weapon: how its damage meets armour. Only a beam rerolls", oneOf(EFFECTS)),
    doubles_on: described("With an effect: a hit is doubled if a second d6 shows this or less", count(0, D6.sides)),
    self_aimed: described("With an effect: whether it fires without a fire control (default false)", YES_NO),
    ordnance: described(
      "With an effect: it is placed as a marker, as a salvo, a heavy missile or a bolt",
      oneOf(ORDNANCE),
    ),
    launcher: described("For a missile: whether it draws on the ship's magazine (default false)", YES_NO),
    point_defence: described("With an effect: how it fires at fighters and missiles", oneOf(DEFENCES)),
    mass: amount,
    points: described("One price, or three: for one, two and three arcs", some(amount, ARCS.length)),
    check_dice: described("Dice of the check that it forces on a fighter", count(0, MOST_CHECK_DICE)),
    tech: described("The least tech of a fighter that carries it", oneOf(TECH_LEVELS)),
  },
  ["bands", "dice"],
);

function stretched<T>(key: string, values: readonly T[], size: number, what: string): readonly T[] {
  if (values.length === 1) return repeated(size, values[0]);
  if (values.length === size) return values;
  throw new InputError(`${key} has ${values.length} values. Give one, or one for each of its ${counted(size, what)}.`);
}

/** Damage that is the same in every band is one value however it was written, so that the dice fall alike. */
function banded(key: string, written: readonly Damage[] | undefined, bands: number): [Damage?, (readonly Damage[])?] {
  if (!written) return [];
  const byBand = stretched(key, written, bands, "band");
  return byBand.every((damage) => unnamedText(damage) === unnamedText(byBand[0])) ? [byBand[0]] : [undefined, byBand];
}

/** Point defence must be able to kill a whole salvo. */
const MOST_MISSILES = 12;

function checkOrdnance(written: ReturnType<typeof WRITTEN.read>): void {
  const { ordnance, launcher, effect, bands, dice, shots } = written;
  const refuse = (message: string): never => {
    throw new InputError(message);
  };
  if (!effect && (ordnance || written.point_defence))
    refuse("ordnance and point_defence are for Fleet Book weapons. Give it an effect, such as normal.");
  if (launcher && (!ordnance || ordnance === "bolt")) refuse("a launcher needs ordnance: salvo or heavy.");
  if (launcher && shots) refuse("a launcher's shots are in the ship's magazine. Remove shots.");
  if (!ordnance) return;
  if (bands.length > 1) refuse("ordnance has one band, which is its reach.");
  const most = ordnance === "heavy" ? 1 : MOST_MISSILES;
  if (!(Number(dice[0]) >= 1 && Number(dice[0]) <= most))
    refuse(
      `for ordnance, dice is the number of missiles or a bolt's strength: ${most > 1 ? `1 to ${most}` : "here, 1"}.`,
    );
  const idle = (["torpedo", "self_aimed", "point_defence"] as const).find((key) => written[key]);
  if (idle) refuse(`ordnance is not fired as a gun is, so ${idle} cannot count. Remove it.`);
}

export const WEAPON = refined(WRITTEN, (written): Omit<Weapon, "name"> => {
  const { bands, faces, shots, screens = true, torpedo = false, mass = 0, tech = "low" } = written;
  const dice = stretched("dice", written.dice, bands.length, "band");
  const [minor, minorByBand] = banded("minor", written.minor, bands.length);
  const [major, majorByBand] = banded("major", written.major, bands.length);
  if (faces && written.to_hit) {
    throw new InputError("faces and to_hit both say which faces hit under classic fire. Remove one of them.");
  }
  if (!screens && faces?.slice(1).some(Boolean)) {
    throw new InputError(
      "faces has a list for a screened target, but screens is no. Keep level 0 alone, or remove screens.",
    );
  }
  if (!written.effect && (written.doubles_on || written.self_aimed)) {
    throw new InputError("doubles_on and self_aimed are for Fleet Book weapons. Give it an effect, such as normal.");
  }
  checkOrdnance(written);
  return {
    effect: written.effect,
    ordnance: written.ordnance,
    isLauncher: written.launcher || undefined,
    defence: written.point_defence,
    doublesOn: written.doubles_on || undefined,
    selfAimed: written.self_aimed || undefined,
    bands,
    dice,
    minor,
    major,
    minorByBand,
    majorByBand,
    faces,
    shots,
    screened: screens,
    torpedo,
    mass,
    tech,
    toHit: written.to_hit && stretched("to_hit", written.to_hit, bands.length, "band"),
    points: written.points ? stretched("points", written.points, ARCS.length, "arc") : null,
    checkDice: written.check_dice ?? Math.min(USUAL_MOST_CHECK_DICE, mostDiceOf({ dice })),
  };
});
