import { InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import { parseCounted } from "../../../../core/values.js";
import type { Names } from "../../../../core/words.js";
import type { Die } from "../../../../dice/roll/die.js";
import type { Damage } from "../ruleset.js";
import type { FighterGroup } from "./fighter-group.js";

export const TECH_LEVELS = ["low", "mid", "high"] as const;
export type Tech = (typeof TECH_LEVELS)[number];

/** Fore, port and starboard. Nothing but PDAF fires aft. */
export const ARCS = "FPS";

/** For each level of screens, the damage of each face of a d6; null for a level above 0 that is not given. */
export type Faces = readonly (readonly Damage[] | null)[];

/** How a weapon's damage meets armour under the Fleet Book. Only a beam rerolls. */
export const EFFECTS = ["beam", "normal", "warhead", "piercing"] as const;
export type Effect = (typeof EFFECTS)[number];

/** What is placed on the table as a marker, and not fired at a ship: a salvo, a heavy missile or a plasma bolt. */
export const ORDNANCE = ["salvo", "heavy", "bolt"] as const;
export type Ordnance = (typeof ORDNANCE)[number];

/** The ways of shooting at fighters and missiles: as a PDS, a class 1 beam, a class 1 K-gun or a scattergun. */
export const DEFENCES = ["pds", "beam", "kgun", "scattergun"] as const;
export type Defence = (typeof DEFENCES)[number];

export interface Weapon {
  readonly name: string;
  /** The far edge of each range band, in inches. */
  readonly bands: readonly number[];
  /** For each band, a number of the firing side's beam dice, or dice of the weapon's own. */
  readonly dice: readonly (number | readonly Die[])[];
  /** Under classic fire, the d6 needed in each band. Without it, the weapon fires like a beam. */
  readonly toHit?: readonly number[];
  /** Without these, the ruleset's hit damage applies. */
  readonly minor?: Damage;
  readonly major?: Damage;
  /** In place of `minor` or `major`, when it is not the same in every band. */
  readonly minorByBand?: readonly Damage[];
  readonly majorByBand?: readonly Damage[];
  /** Under classic fire, what each die does, in place of minor and major hits. */
  readonly faces?: Faces;
  /** How many times it can fire in a battle. Without it there is no limit. */
  readonly shots?: number;
  /** Set for a weapon that only the Fleet Book has, as are the next two. */
  readonly effect?: Effect;
  /** A hit's damage is doubled if a second d6 shows this or less. */
  readonly doublesOn?: number;
  /** Whether it fires without a fire control. */
  readonly selfAimed?: boolean;
  /** Such a weapon has one band, which is its reach. Its dice are its missiles or its strength, and each is one hit. */
  readonly ordnance?: Ordnance;
  /** Whether it is a launcher, whose salvos and reach come from a magazine. */
  readonly isLauncher?: boolean;
  /** Set for a gun that can be used as point defence instead. */
  readonly defence?: Defence;
  /** Set for a fighter group with its hangar. It is named, priced and bought as a weapon is, but is never mounted. */
  readonly group?: FighterGroup;
  readonly screened: boolean;
  /** Torpedoes form a salvo of their own, and fire forward unless told otherwise. */
  readonly torpedo: boolean;
  readonly mass: number;
  /** For one, two and three arcs. Null when the weapon has no price. */
  readonly points: readonly number[] | null;
  readonly checkDice: number;
  readonly tech: Tech;
}

/** A weapon as far as firing it goes. */
export interface Gun extends Omit<Weapon, "mass" | "points" | "tech"> {
  /** On a Fleet Book ship in a battle: what repairs go by, and against layers of armour its turn to resolve. */
  readonly dearness?: number;
  readonly turn?: number;
  /** On a launcher in a battle: the place of its magazine in the ship's list. */
  readonly magazine?: number;
}

/** `reach` is its move and the range of its attack. `points` are for the group and its hangar. */
export const groupWeapon = (
  name: string,
  group: FighterGroup,
  reach: number,
  mass: number,
  points: number,
): Weapon => ({
  name,
  group,
  bands: [reach],
  dice: [group.fighters],
  screened: group.type !== "torpedo",
  torpedo: false,
  mass,
  points: [...ARCS].map(() => points),
  checkDice: 0,
  tech: "low",
});

/** Whether it is fired at a ship, and is not launched or flown. */
export const isFired = ({ ordnance, group }: Gun): boolean => !ordnance && !group;

/** In the band in which it throws the most. */
export const mostDiceOf = ({ dice }: Pick<Weapon, "dice">): number =>
  Math.max(...dice.map((band) => (typeof band === "number" ? band : band.length)));

export const effectOf = ({ effect, toHit, faces, torpedo }: Gun): Effect =>
  effect ?? (torpedo ? "warhead" : toHit || faces ? "normal" : "beam");

/** The weapon's own damage for a kind of hit in a band, if it has any. */
export const ownDamage = (weapon: Gun, hit: "minor" | "major", band: number): Damage | undefined =>
  weapon[`${hit}ByBand`]?.[band] ?? weapon[hit];

/** A weapon that ignores screens has only level 0. Any other is refused before it fires at a level that it lacks. */
export const facesAgainst = (faces: Faces, screens: number): readonly Damage[] =>
  faces[screens] ?? (faces[0] as readonly Damage[]);

/** Some identical weapons. Empty arcs stand for the default. */
export interface Mount<Arm = Weapon> {
  readonly count: number;
  readonly weapon: Arm;
  readonly arcs: string;
  /** For launchers: the place of their magazine in the ship's list. By default, the first. */
  readonly magazine?: number;
}

const MAGAZINE = /\bmagazine ?(\d+)$/i;

function magazineIn(detail: string, { name, isLauncher }: Weapon): Pick<Mount, "magazine"> {
  const [, number] = MAGAZINE.exec(detail) ?? [];
  if (number && !isLauncher) throw new InputError(`${name} is no launcher, and draws on no magazine.`);
  return number && number !== "1" ? { magazine: Number(number) - 1 } : {};
}

/** Reads `A+3B`, `2A:FP+2A:FS+B` or `missile-launcher:FP/F/FS magazine 2`. */
export function parseMounts(text: string, weapons: Names<Weapon>, arcsFrom: (text: string) => string): Mount[] {
  const mounts = parseCounted(text, weapons).map(({ count, thing, detail }) => ({
    count,
    weapon: thing,
    arcs: arcsFrom(detail.replace(MAGAZINE, "")),
    ...magazineIn(detail, thing),
  }));
  withinLimit("dice", total(mounts.map((mount) => mount.count)));
  return mounts;
}

export function showMounts(mounts: readonly Mount<Gun>[]): string {
  const shown = mounts.map(({ count, weapon, arcs, magazine }) => {
    const prefix = count > 1 ? `${count}${/^[A-Z]+$/.test(weapon.name) ? "" : " "}` : "";
    return `${prefix}${weapon.name}${arcs ? `:${arcs}` : ""}${magazine ? ` magazine ${magazine + 1}` : ""}`;
  });
  return shown.join("+");
}
