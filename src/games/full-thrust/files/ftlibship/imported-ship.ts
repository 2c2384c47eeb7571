// A ship of ours as an ftLibShip file's systems are added to it.
import { parseAmount } from "../../../../core/values.js";
import { Names } from "../../../../core/words.js";
import type { LooseRecord } from "../../../../input/loose.js";
import { scalar, sentence } from "../../../../input/shape.js";

import type { FighterGroup } from "../../rules/ships/fighter-group.js";
import type { Magazine } from "../../rules/ships/fleet-book-hull.js";

import { FITTINGS } from "./data.js";

const COUNTED = [
  "screens",
  "pdaf",
  "adaf",
  "firecons",
  "shroud",
  "hangars",
  "bay_mass",
  "other_mass",
  "other_points",
] as const;

/** A weapon that is played. */
export interface FittedGun {
  readonly name: string;
  arcs: string;
  /** For a launcher: the place of its magazine among those that are played. */
  magazine?: number;
}

/** What a turret needs to know of a weapon. */
export interface TurretWeapon {
  readonly mass: number;
  readonly gun?: FittedGun;
}

/** For a better or worse sort of something that is played. */
export const playedAsStandard = (name: string): string => `${name} (played as standard)`;

/** Adds one entry of a file's lists to a ship. */
export type SystemReader = (ship: ImportedShip, system: LooseRecord) => TurretWeapon | undefined;

/** Only the difference from what our own keys charge goes into `other_mass` and `other_points`. */
export class ImportedShip {
  readonly counts = Object.fromEntries(COUNTED.map((key) => [key, 0])) as Record<(typeof COUNTED)[number], number>;
  readonly guns: FittedGun[] = [];
  readonly fighterGroups: FighterGroup[] = [];
  /** By their entries in the file. */
  readonly magazines = new Map<LooseRecord, Magazine>();
  /** One entry for each thing that could affect a battle. */
  readonly unplayed: string[] = [];
  /** Those that the builder does not know either, by the file's words. */
  readonly unknown: string[] = [];
  /** Weapons, by their ids. */
  readonly weaponsById = new Map<string, TurretWeapon>();
  /** What its fighter groups cost. */
  readonly groups = { npv: 0, cpv: 0 };
  drive: { thrust: number; advanced_drive: boolean } | undefined;
  ftl = false;
  otherCpv = 0;
  /** The mass that the CPV does not charge for, beyond what `hangars` and `bay_mass` come to. */
  otherIdleMass = 0;
  isPriced = true;

  constructor(
    readonly mass: number,
    readonly isBeta: boolean,
    /** Every system of one name, since some prices depend on what else is aboard. */
    readonly aboard: (name: string) => readonly LooseRecord[],
  ) {}

  pay(mass: number, points: number, cpv = points): void {
    this.counts.other_mass += mass;
    this.counts.other_points += points;
    this.otherCpv += cpv;
  }

  /** For something that we have no key for. Without a name it is idle. */
  carry(mass: number, points: number, unplayed?: string): TurretWeapon {
    if (unplayed) this.unplayed.push(unplayed);
    this.pay(mass, points);
    return { mass };
  }

  /** For something that we can neither play nor price. */
  stow(name: string): undefined {
    this.unknown.push(name);
    this.isPriced = false;
  }

  /** The key of `sorts` that a word names. A word that the builder lacks is stowed. */
  sortOf<Sort extends string>(word: string, sorts: Readonly<Record<Sort, unknown>>, noun: string): Sort | undefined {
    return Names.words(noun, Object.keys(sorts) as Sort[]).exactly(word) ?? this.stow(`${noun} ${word}`);
  }

  /** The same for the word under a key. The first sort is the default. */
  chosen<Sort extends string>(system: LooseRecord, key: string, sorts: Readonly<Record<Sort, unknown>>): Sort {
    const word = system.maybe(key, sentence);
    return (word ? this.sortOf(word, sorts, key) : undefined) ?? (Object.keys(sorts)[0] as Sort);
  }
}

export const readersFor = <T>(
  table: Readonly<Record<string, T>>,
  readerOf: (row: T) => SystemReader,
): Record<string, SystemReader> =>
  Object.fromEntries(Object.entries(table).map(([name, row]) => [name, readerOf(row)]));

const MOST_CAPACITY = 100_000;

/** A program wrote it, so 1.125 is never a thousand and more. */
export const AMOUNT = scalar((text) =>
  Number(text) >= 0 && Number(text) <= MOST_CAPACITY ? Number(text) : parseAmount(text, 0, MOST_CAPACITY),
);

export const capacityOf = (system: LooseRecord): number => system.maybe("capacity", AMOUNT) ?? FITTINGS.usualCapacity;
