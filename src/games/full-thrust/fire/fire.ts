import { total } from "../../../core/lists.js";
import type { Measures } from "../../../dice/roll.js";
import { classicBatteries, classicHits, possibleHits } from "./classic.js";
import { MAJOR, MINOR, mostOf } from "./damage.js";
import { fmaHits } from "./fma.js";
import { type ClassicSalvo, type FmaSalvo, type Salvo, salvoKey } from "./salvo.js";
import { type Listed, Volley, type Wound } from "./volley.js";

/** All the salvos that one ship or fighter fires at one target, resolved to dice. */
export interface Fire {
  readonly classic: boolean;
  readonly salvos: readonly Salvo[];
  /** What an ability adds to one beam die. */
  readonly nudge: number;
  /** Set when the target is a fighter. */
  readonly fighter?: { readonly boxes: number; readonly lostOn: number };
}

export const fireKey = ({ classic, salvos, nudge, fighter }: Fire): string =>
  `${classic} ${salvos.map(salvoKey).join("; ")} ${nudge} ${fighter?.boxes} ${fighter?.lostOn}`;

/** `damage` and `hits`; under FMA also `minor` and `major`; against a fighter also `kill`. */
export function fireMeasures({ classic, salvos, nudge, fighter }: Fire): Measures {
  if (!classic) return { ...fmaHits(salvos as FmaSalvo[]) };
  const batteries = classicBatteries(salvos as ClassicSalvo[]);
  if (!nudge && !fighter) return { ...classicHits(batteries) };
  const volley = new Volley(batteries, nudge);
  const hits = nudge ? { damage: volley.total("damage"), hits: volley.total("hits") } : classicHits(batteries);
  return fighter ? { ...hits, kill: volley.kill(fighter.boxes, fighter.lostOn) } : { ...hits };
}

export const fighterWounds = ({ salvos, nudge }: Fire, boxes: number): Listed<Wound> =>
  new Volley(classicBatteries(salvos as ClassicSalvo[]), nudge).wounds(boxes);

/** The most that these weapons could do to an unscreened target. */
export function mostDamage({ salvos }: Fire): number {
  const most = salvos.flatMap((salvo) =>
    salvo.batteries.map((battery) => {
      const hits = salvo.fire === "classic" ? possibleHits(battery, salvo) : [MINOR, MAJOR];
      const worth = [0, mostOf(battery.minor), mostOf(battery.major)];
      return battery.dice.length * Math.max(...hits.map((hit) => worth[hit]));
    }),
  );
  return total(most);
}
