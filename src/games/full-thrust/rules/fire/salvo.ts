import { Forbidden } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { leastBy } from "../../../../core/lists.js";
import { type Battery, type Commitment, diceIn } from "./rule.js";

export const mostDiceFirst = (batteries: readonly Battery[]): Battery[] =>
  batteries.toSorted((a, b) => b.dice.length - a.dice.length);

/** Deals each battery to the salvo with the fewest dice so far. Spare fire controls go to the first salvo. */
export function deal(batteries: readonly Battery[], salvos: number, firecons: number): Commitment[] {
  if (salvos === 1) return [{ batteries: mostDiceFirst(batteries), firecons }];
  const allotments = Array.from({ length: salvos }, (): Battery[] => []);
  for (const battery of mostDiceFirst(batteries)) leastBy(allotments, diceIn).push(battery);
  return allotments.map((allotment, index) => ({
    batteries: allotment,
    firecons: index === 0 ? firecons - salvos + 1 : 1,
  }));
}

/** Shares fire controls between salvos of beams and a salvo of torpedoes. By default there is one a salvo. */
export function commit(batteries: readonly Battery[], beamSalvos: number, firecons?: number): Commitment[] {
  withinLimit("dice", diceIn(batteries));
  const beams = batteries.filter((battery) => !battery.torpedo);
  const torpedoes = batteries.filter((battery) => battery.torpedo);
  if (beamSalvos > Math.max(1, beams.length)) {
    throw new Forbidden("each salvo of beams needs a battery in range, and a battery never splits its dice");
  }
  // Weapons that aim themselves can join the torpedoes.
  const isOneSalvo = torpedoes.length > 0 && beamSalvos === 1 && beams.every(({ selfAimed }) => selfAimed);
  const needed = (beams.length && !isOneSalvo ? beamSalvos : 0) + (torpedoes.length ? 1 : 0);
  const committed = firecons ?? needed;
  if (committed < needed) {
    const torpedoNote = torpedoes.length ? ", and torpedoes are a salvo of their own" : "";
    throw new Forbidden(`each salvo needs a fire control${torpedoNote}`);
  }
  if (batteries.length === 0) return [];
  if (isOneSalvo) return [{ batteries, firecons: committed }];
  if (torpedoes.length === 0) return deal(beams, beamSalvos, committed);
  return [...deal(beams, beamSalvos, committed - 1), { batteries: torpedoes, firecons: 1 }];
}
