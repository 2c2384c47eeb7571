import { InputError, type Place } from "../../../../core/errors.js";

/** Something written for a ship that cannot count. The ship loads and lists, and is refused where this would matter. */
export interface Fault {
  /** A fault of design matters to every question. */
  readonly about: "design" | "race" | "crew" | "price";
  /** What is wrong, and the fix. */
  readonly cause: string;
  /** The crew or race that is not known, as it was written. */
  readonly word?: string;
  readonly place?: Place;
}

interface Faulty {
  readonly name: string;
  readonly faults?: readonly Fault[];
}

/** Refuses a ship that has a fault about any of these. */
export function checkShips(ships: readonly Faulty[], ...matters: readonly Fault["about"][]): void {
  for (const { name, faults = [] } of ships) {
    const fault = faults.find(({ about }) => matters.includes(about));
    if (fault) throw new InputError(`${name} cannot be used here: ${fault.cause}.`, fault.place);
  }
}

export const withFaults = <T extends Pick<Faulty, "faults">>(ship: T, faults: readonly Fault[]): T =>
  faults.length ? { ...ship, faults: [...(ship.faults ?? []), ...faults] } : ship;
