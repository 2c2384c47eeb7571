import { Forbidden } from "../../../../core/errors.js";
import { groupBy, total } from "../../../../core/lists.js";
import { counted } from "../../../../core/words.js";
import type { Die } from "../../../../dice/roll/die.js";
import { d, shift, showDice, showDie } from "../../../../dice/roll/die.js";
import { beats, highest, lookUp, pick, type Roll, roll, sum } from "../../../../dice/roll/roll.js";
import { type Ties, toBeat } from "../../../../dice/roll/ties.js";
import { allHits, damageOf, hasFixedDamage, MAJOR, MINOR, mostFrom } from "./damage.js";
import { type Battery, diceIn, type FireRule, type Hits, type Salvo } from "./rule.js";

const NO_FIGHTERS = "there are no FMA rules for fighters, which use classic fire";

interface FmaSalvo extends Salvo {
  readonly crew: Die;
  readonly hull: Die;
  readonly screens: number;
  readonly ecm: Die | null;
  /** Whether the screens add to the ECM die as well, which comes to adding them to the better die. */
  readonly screenedEcm: boolean;
  readonly ties: Ties;
}

type FmaHits = Hits & { readonly minor: Roll; readonly major: Roll };

/** Weapon dice that are scored alike. */
interface Handful {
  readonly battery: Battery;
  readonly dice: readonly Die[];
}

function scoreHandful({ battery, dice }: Handful, crewBeats: Roll, defence: Roll): FmaHits[] {
  const winners = dice.map((die) => beats(roll(die, "weapons"), defence));
  if (!hasFixedDamage(battery)) {
    return winners.map((weaponBeats) => {
      const hit = sum(crewBeats, weaponBeats);
      const [hits, minor, major] = [pick(hit, [0, 1, 1]), pick(hit, [0, 1, 0]), pick(hit, [0, 0, 1])];
      return { damage: damageOf(hit, battery), hits, minor, major };
    });
  }
  // With fixed damage, all that matters is whether the crew die won and how many weapon dice did.
  const won = sum(...winners);
  const worth = (minor: number, major: number): Roll =>
    lookUp([crewBeats, won], (crew, count) => (crew ? major * count + minor * (dice.length - count) : minor * count));
  return [{ damage: worth(battery.minor, battery.major), hits: worth(1, 1), minor: worth(1, 0), major: worth(0, 1) }];
}

/** Every weapon die is paired with the same crew die, against the same defence dice. */
function scoreTogether(salvo: FmaSalvo, handfuls: readonly Handful[]): FmaHits[] {
  const hull = roll(salvo.hull, "defence");
  const ecm = salvo.ecm ? [roll(salvo.ecm, "ecm")] : [];
  const crew = roll(salvo.crew, "crew");
  const byScreens = groupBy(handfuls, ({ battery }) => (battery.screened ? salvo.screens : 0));
  return [...byScreens].flatMap(([screens, alike]) => {
    const screened = (die: Roll): Roll => (screens ? sum(die, screens) : die);
    const score = salvo.screenedEcm ? screened(highest(hull, ...ecm)) : highest(screened(hull), ...ecm);
    const defence = toBeat(score, salvo.ties);
    const crewBeats = beats(crew, defence);
    return alike.flatMap((handful) => scoreHandful(handful, crewBeats, defence));
  });
}

function handfulsOf(batteries: readonly Battery[]): Handful[] {
  const handfuls: { battery: Battery; dice: Die[] }[] = [];
  for (const battery of batteries) {
    const last = handfuls.at(-1);
    const { minor, major, screened } = last?.battery ?? {};
    const alike = minor === battery.minor && major === battery.major && screened === battery.screened;
    if (last && alike) last.dice.push(...battery.dice);
    else handfuls.push({ battery, dice: [...battery.dice] });
  }
  return handfuls;
}

function addedUp(parts: readonly FmaHits[]): FmaHits {
  const all = (measure: "minor" | "major"): Roll => sum(...parts.map((part) => part[measure]));
  const { damage, hits } = allHits(parts);
  return { damage, hits, minor: all("minor"), major: all("major") };
}

function show({ batteries, crew, hull, screens, ecm, screenedEcm }: FmaSalvo): string {
  const plus = (die: Die, more: number): string => showDie(d(die.sides, die.plus + more));
  const attack = `${showDie(crew)} + ${showDice(([] as Die[]).concat(...batteries.map(({ dice }) => dice)))}`;
  return `${attack} against ${plus(hull, screens)}${ecm ? ` and ECM ${plus(ecm, screenedEcm ? screens : 0)}` : ""}`;
}

export const FMA_FIRE: FireRule<FmaSalvo> = {
  edition: "second",
  keys: () => ["screens", "hit_damage", "crew_dice", "hull_dice", "ladder", "ties", "screens_add_to"],
  screens: "bonus",
  reads: (given) => given !== "band",
  fighters: { refused: NO_FIGHTERS },
  arm: (dice) => ({ dice, toHit: undefined }),
  aim({ batteries, firecons }, crew, target, rules) {
    if (target.hull === "fighter") throw new Forbidden(NO_FIGHTERS);
    const screens = batteries.some((battery) => battery.screened) ? rules.screenBonus[target.screens] : 0;
    return {
      batteries,
      crew: shift(rules.crewDice[crew], firecons - 1, rules.ladder),
      hull: shift(rules.hullDice[target.hull], Number(target.coasting) - Number(target.rear), rules.ladder),
      screens,
      screenedEcm: rules.screensAddTo === "best" && target.ecm !== null && screens !== 0,
      ecm: target.ecm,
      ties: rules.ties,
    };
  },
  score: (salvos) => addedUp(salvos.flatMap((salvo) => scoreTogether(salvo, handfulsOf(salvo.batteries)))),
  mostDamage: ({ batteries }) => total(batteries.map((battery) => mostFrom(battery, [MINOR, MAJOR]))),
  show,
};

const scoreApart = (salvo: FmaSalvo): FmaHits[] =>
  salvo.batteries.flatMap((battery) => battery.dice.flatMap((die) => scoreTogether(salvo, [{ battery, dice: [die] }])));

/** The control for the jackpot effect: crew and defence are rolled afresh for each weapon die. */
export const UNSHARED_FIRE: FireRule<FmaSalvo> = {
  ...FMA_FIRE,
  score: (salvos) => addedUp(salvos.flatMap(scoreApart)),
  show(salvo) {
    const dice = diceIn(salvo.batteries);
    return show(salvo) + (dice > 1 ? `, rolled ${counted(dice, "time")}` : "");
  },
};
