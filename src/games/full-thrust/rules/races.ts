import { type Die, d } from "../../../dice/roll/die.js";
import type { Crew } from "./ruleset.js";

export interface Race {
  readonly name: string;
  readonly beam: Die;
  readonly ecm: Die | null;
  readonly crew: Crew;
  readonly source: string;
}

export const NO_RACE: Race = { name: "none", beam: d(8), ecm: null, crew: "regular", source: "the standard dice" };

export const MINBARI: Race = {
  ...NO_RACE,
  name: "minbari",
  beam: d(10),
  ecm: d(8),
  source: "BJ Cantwell; the size of the ECM die is our ruling",
};

export const RACES: readonly Race[] = [
  { ...NO_RACE, name: "earth", beam: d(6), source: "BJ Cantwell" },
  { ...NO_RACE, name: "narn", beam: d(6), crew: "veteran", source: "our suggestion" },
  { ...NO_RACE, name: "centauri", beam: d(8), ecm: d(4), source: "our suggestion" },
  MINBARI,
  { name: "vorlon", beam: d(12), ecm: d(10), crew: "veteran", source: "our suggestion" },
];
