import { CLOCK } from "../../../rules/movement/clock";

const HEADINGS = memory.data(16 * (CLOCK + 1), 16);

/** The host gives the unit step for each clock point from 0 to 12. */
export function setHeading(point: i32, x: f64, y: f64): void {
  store<f64>(point * 16, x, HEADINGS);
  store<f64>(point * 16, y, HEADINGS + 8);
}

export function headingX(point: i32): f64 {
  return load<f64>(point * 16, HEADINGS);
}

export function headingY(point: i32): f64 {
  return load<f64>(point * 16, HEADINGS + 8);
}
