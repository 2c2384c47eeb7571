import { Forbidden, InputError } from "../../../core/errors.js";
import { groupBy, total } from "../../../core/lists.js";
import { counted, listed, Names } from "../../../core/words.js";
import { draw } from "../../../dice/roll/fold.js";
import type { Roll } from "../../../dice/roll/roll.js";
import { inPlural } from "../../../study/contract/faces.js";
import {
  type ChitPot,
  COLOURS,
  type Colour,
  type DirtsideRules,
  OUTCOMES,
  SPECIAL_CHITS,
  type SpecialChit,
  VALIDITY,
} from "./data.js";
import { type Hit, levelStruck, scaleOf, validityOf } from "./hit.js";
import { type DamageRule, LASTING, VOID } from "./rule.js";

/** A hit resolved to a draw from the pot. */
interface ChitDraw {
  readonly pot: ChitPot;
  readonly count: number;
  readonly valid: readonly Colour[];
  readonly scale: number;
  readonly armour: number;
}

/** A numbered chit's score, or what a special one does. */
type Effect = number | "special" | SpecialChit;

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

/** Only a firefight tells a Mobility chit from a Target one. */
function chitsOf({ pot, valid }: ChitDraw, inFull = false): Chit[] {
  const numbered = COLOURS.flatMap((colour) =>
    pot[colour].map((count, value) => ({
      name: `${colour}${value}`,
      count,
      effect: valid.includes(colour) ? value : 0,
    })),
  );
  const specials = SPECIAL_CHITS.map(
    (name): Chit => ({
      name,
      count: pot[name],
      effect: inFull || name === "boom" || name === "firer" ? name : "special",
    }),
  );
  return [...numbered, ...specials].filter((chit) => chit.count > 0);
}

/** Chits that do the same thing are one kind, which keeps the draw small. */
const kindsOf = (drawn: ChitDraw, inFull = false): Chit[][] => [
  ...groupBy(chitsOf(drawn, inFull), (chit) => chit.effect).values(),
];

const FLAGS = ["numbered", "special", "boom", "firer", "mobility", "target"] as const;

type Hand = { readonly score: number } & Partial<Record<(typeof FLAGS)[number], boolean>>;

function drawOf(chits: ChitDraw, kinds: readonly Chit[][], finish: (hand: Hand) => number): Roll {
  const { armour, scale } = chits;
  const pot = kinds.map((kind) => total(kind.map((chit) => chit.count)));
  return draw<Hand>(pot, chits.count, "chits", {
    start: { score: 0 },
    step(hand, kind) {
      const [{ effect }] = kinds[kind];
      if (typeof effect !== "number") return { ...hand, [effect]: true };
      return { ...hand, numbered: true, score: Math.min(armour + 1, hand.score + effect * scale) };
    },
    key: (hand) => FLAGS.reduce((key, flag) => 2 * key + (hand[flag] ? 1 : 0), 2 * hand.score),
    finish,
  });
}

function harmOf({ score, numbered, boom }: Hand, { armour }: ChitDraw): "destroyed" | "damaged" | undefined {
  if (boom || score > armour) return "destroyed";
  return score === armour && numbered ? "damaged" : undefined;
}

const chitOutcome = (chits: ChitDraw, onFirer: number): Roll =>
  drawOf(chits, kindsOf(chits), (hand) =>
    hand.firer ? onFirer : OUTCOMES.indexOf(harmOf(hand, chits) ?? (hand.special ? "special" : "none")),
  );

const lastingChits = (chits: ChitDraw): Roll =>
  drawOf(chits, kindsOf(chits, true), (hand) => {
    if (hand.firer) return LASTING.firerDown;
    const harm = harmOf(hand, chits);
    return (harm ? LASTING[harm] : 0) + (hand.mobility ? LASTING.immobile : 0) + (hand.target ? LASTING.down : 0);
  });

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
  lasting: lastingChits,
  show: showChitDraw,
  faces: (drawn, thrown) =>
    new Map(
      [...inPlural(thrown, "chits")].map(([label, chits]) => [
        label,
        label === "chits" ? namedKinds(drawn, chits) : [],
      ]),
    ),
};
