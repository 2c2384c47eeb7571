import { Forbidden, InputError } from "../../../core/errors.js";
import { groupBy, total } from "../../../core/lists.js";
import { counted, listed, Names } from "../../../core/words.js";
import { draw } from "../../../dice/roll/fold.js";
import type { Roll } from "../../../dice/roll/roll.js";
import { inPlural } from "../../../study/contract/faces.js";
import { type ChitPot, COLOURS, type Colour, type DirtsideRules, OUTCOMES, SPECIAL_CHITS, VALIDITY } from "./data.js";
import { type Hit, levelStruck, scaleOf, validityOf } from "./hit.js";
import { type DamageRule, VOID } from "./rule.js";

/** A hit resolved to a draw from the pot. */
interface ChitDraw {
  readonly pot: ChitPot;
  readonly count: number;
  readonly valid: readonly Colour[];
  readonly scale: number;
  readonly armour: number;
}

/** A numbered chit's score, or what a special one does. */
type Effect = number | "special" | "boom" | "firer";

interface Chit {
  readonly name: string;
  readonly count: number;
  readonly effect: Effect;
}

function chitDraw(hit: Hit, rules: DirtsideRules): ChitDraw {
  const { size } = hit.weapon;
  const armour = Math.max(0, levelStruck(hit, rules));
  const drawn = { pot: rules.chitPot, count: size, valid: VALIDITY[validityOf(hit)], scale: scaleOf(hit), armour };
  if (size > total(chitsOf(drawn).map((chit) => chit.count))) {
    throw new Forbidden(`the chit_pot of ${rules.name} holds fewer chits than the weapon draws`);
  }
  return drawn;
}

function chitsOf({ pot, valid }: ChitDraw): Chit[] {
  const numbered = COLOURS.flatMap((colour) =>
    pot[colour].map((count, value) => ({
      name: `${colour}${value}`,
      count,
      effect: valid.includes(colour) ? value : 0,
    })),
  );
  const specials = SPECIAL_CHITS.map(
    (name): Chit => ({ name, count: pot[name], effect: name === "boom" || name === "firer" ? name : "special" }),
  );
  return [...numbered, ...specials].filter((chit) => chit.count > 0);
}

/** Chits that do the same thing are one kind, which keeps the draw small. */
const kindsOf = (drawn: ChitDraw): Chit[][] => [...groupBy(chitsOf(drawn), (chit) => chit.effect).values()];

function chitOutcome(drawn: ChitDraw, onFirer: number): Roll {
  const kinds = kindsOf(drawn);
  const { armour, scale } = drawn;
  const pot = kinds.map((kind) => total(kind.map((chit) => chit.count)));
  return draw(pot, drawn.count, "chits", {
    start: { score: 0, numbered: false, special: false, boom: false, firer: false },
    step(hand, kind) {
      const [{ effect }] = kinds[kind];
      if (typeof effect !== "number") return { ...hand, [effect]: true };
      return { ...hand, numbered: true, score: Math.min(armour + 1, hand.score + effect * scale) };
    },
    key: (hand) => hand.score * 32 + Number(hand.numbered) + 2 * +hand.special + 4 * +hand.boom + 8 * +hand.firer,
    finish({ score, numbered, special, boom, firer }) {
      if (firer) return onFirer;
      if (boom || score > armour) return OUTCOMES.indexOf("destroyed");
      if (score === armour && numbered) return OUTCOMES.indexOf("damaged");
      return OUTCOMES.indexOf(special ? "special" : "none");
    },
  });
}

/** The kinds of the chits that a player names, such as `red2 green0 boom`. */
function namedKinds(drawn: ChitDraw, words: readonly string[]): number[] {
  const kinds = kindsOf(drawn);
  const names = Names.of("chit", kinds.flat());
  const chits = words.map((word) => names.get(word));
  // Each hit draws from a full pot.
  for (let first = 0; first < chits.length; first += drawn.count) {
    for (const [chit, copies] of groupBy(chits.slice(first, first + drawn.count), (it) => it)) {
      if (copies.length > chit.count) throw new InputError(`the pot holds only ${chit.count} of ${chit.name}.`);
    }
  }
  return chits.map((chit) => kinds.findIndex((kind) => kind.some(({ name }) => name === chit.name)));
}

function showChitDraw({ count, valid, scale, armour }: ChitDraw): string {
  const colours = valid.length === COLOURS.length ? "all colours" : listed(valid);
  const scaled = scale > 1 ? ", doubled" : scale < 1 ? ", halved" : "";
  return `${counted(count, "chit")} (${colours}${scaled}) against armour ${armour}`;
}

export const CHITS: DamageRule<ChitDraw> = {
  keys: () => ["level_dice", "rear_shift", "chit_pot"],
  resolve: chitDraw,
  outcome: (drawn) => chitOutcome(drawn, OUTCOMES.indexOf("none")),
  outcomeOrVoid: (drawn) => chitOutcome(drawn, VOID),
  show: showChitDraw,
  faces: (drawn, thrown) =>
    new Map(
      [...inPlural(thrown, "chits")].map(([label, chits]) => [
        label,
        label === "chits" ? namedKinds(drawn, chits) : [],
      ]),
    ),
};
