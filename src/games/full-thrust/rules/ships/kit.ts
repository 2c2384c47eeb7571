import type { Die } from "../../../../dice/roll/die.js";
import { NO_RACE, type Race } from "../races.js";
import type { Crew } from "../ruleset.js";

/** What a ship fights with, apart from its design. */
export interface Kit {
  readonly race: Race;
  readonly crew: Crew;
  readonly beam: Die;
  readonly ecm: Die | null;
}

/** What was chosen for a ship or for a side. An `ecm` of null is a choice, of none. */
export type ChosenKit = Partial<Kit>;

/** Key by key, a ship's choice wins over its side's. The race then supplies whatever neither chose. */
export function kitOf(own: ChosenKit = {}, side: ChosenKit = {}): Kit {
  const race = own.race ?? side.race ?? NO_RACE;
  const ecm = own.ecm === undefined ? side.ecm : own.ecm;
  return {
    race,
    crew: own.crew ?? side.crew ?? race.crew,
    beam: own.beam ?? side.beam ?? race.beam,
    ecm: ecm === undefined ? race.ecm : ecm,
  };
}

/** The same ship with these as its own. Make one and repeat it, since sisters are known by being one object. */
export const withKit = <Ship extends { readonly own?: ChosenKit }>(ship: Ship, kit: ChosenKit): Ship => ({
  ...ship,
  own: { ...ship.own, ...kit },
});
