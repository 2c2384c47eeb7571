import { InputError } from "../../core/errors.js";
import { UNPRINTABLE } from "../../core/words.js";

/** A mistake at some place in a formula's text. `located` turns it into what the user sees. */
export class Fault extends InputError {
  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

/** A mistake in a formula, as the user sees it. The line and the column are within the formula's own text. */
export class FormulaError extends InputError {
  constructor(
    message: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(message);
  }
}

/** Runs `work`, and gives a complaint that has no place yet this one. */
export function faultingAt<T>(at: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof Fault) ? new Fault(error.message, at) : error;
  }
}

const SHOWN_EITHER_SIDE = 45;

/** Runs `work`, and gives a fault its line and column, and the line itself with a mark under the place. */
export function located<T>(text: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const lines = text.slice(0, error.at).split("\n");
    const before = lines[lines.length - 1];
    const [after] = text.slice(error.at).split("\n");
    const start = before.length > SHOWN_EITHER_SIDE ? `…${before.slice(-SHOWN_EITHER_SIDE)}` : before;
    const end = after.length > SHOWN_EITHER_SIDE ? `${after.slice(0, SHOWN_EITHER_SIDE)}…` : after;
    const line = (start + end).replace(UNPRINTABLE, " ").toWellFormed().trimEnd();
    const message = error.message.replace(/(?<![.?])$/, ".");
    const shown = line ? `\n  ${line}\n  ${" ".repeat(start.length)}^` : "";
    const column = before.length + 1;
    throw new FormulaError(`line ${lines.length}, column ${column}: ${message}${shown}`, lines.length, column);
  }
}
