export interface Magazine {
  readonly salvos: number;
  readonly isExtended: boolean;
}

/** Extended-range missiles reach so many times as far. */
export const EXTENDED_RANGE = 1.5;

/** The salvos that a launcher is given where nobody has said. */
export const USUAL_SALVOS = 3;

export const showMagazines = (magazines: readonly Magazine[]): string =>
  magazines.map(({ salvos, isExtended }) => `${salvos}${isExtended ? " extended" : ""}`).join(" + ");

/** What a Fleet Book ship has that matters in a battle, beyond what every ship has. */
export interface FleetBookHull {
  /** The boxes in each layer, innermost first. */
  readonly armour: readonly number[];
  /** It loses a repair party each time that so many more hull boxes are filled. */
  readonly boxesPerParty: number;
  /** Whether its arcs are all turned 30° clockwise. */
  readonly beta: boolean;
  readonly advancedDrive: boolean;
  /** Unset for a ship that has none, as is the next. */
  readonly magazines?: readonly Magazine[];
  /** How many vapour shrouds it has. One that works is enough. */
  readonly shrouds?: number;
}

export interface FleetBookDesign extends FleetBookHull {
  readonly cpv: number | null;
  /** What it carries that could affect a battle and is not played, in words. */
  readonly unplayed: readonly string[];
  readonly civilian: boolean;
  readonly hangars: number;
  readonly bayMass: number;
  readonly otherMass: number;
  readonly otherPoints: number;
  /** Unset where they cost the same under both pricings. */
  readonly otherCpv?: number;
}
