import { groupBy } from "../../../core/lists.js";
import type { Die } from "../../../dice/die.js";
import { toBeat } from "../../../dice/opposed.js";
import { beats, highest, lookUp, pick, type Roll, roll, sum } from "../../../dice/roll.js";
import type { Battery } from "../ships/weapons.js";
import { damageOf, type Hits, hasFixedDamage } from "./damage.js";
import type { FmaSalvo } from "./salvo.js";

export interface FmaHits extends Hits {
  readonly minor: Roll;
  readonly major: Roll;
}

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
    const defence = toBeat(highest(screens ? sum(hull, screens) : hull, ...ecm), salvo.ties);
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

export function fmaHits(salvos: readonly FmaSalvo[]): FmaHits {
  const parts = salvos.flatMap((salvo) =>
    salvo.fire === "fma"
      ? scoreTogether(salvo, handfulsOf(salvo.batteries))
      : salvo.batteries.flatMap((battery) =>
          battery.dice.flatMap((die) => scoreTogether(salvo, [{ battery, dice: [die] }])),
        ),
  );
  const all = (measure: keyof FmaHits): Roll => sum(...parts.map((part) => part[measure]));
  return { damage: all("damage"), hits: all("hits"), minor: all("minor"), major: all("major") };
}
