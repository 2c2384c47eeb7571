/** A place in a user's file. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export const showPlace = ({ file, line, column }: Place): string => (line ? `${file}:${line}:${column}` : file);

/** The start of a message about something that may have a place. */
export const placeOf = ({ place }: { readonly place?: Place }): string => (place ? `${showPlace(place)}: ` : "");

/** The user's mistake rather than ours. Its message names the cause; the command exits with status 2. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(placeOf({ place }) + message);
    this.place = place;
  }
}

/** Valid values that the rules do not allow together. A sweep skips such a cell and says why. */
export class Forbidden extends InputError {}

/** Runs `read`, and tells a complaint that has no place yet which setting and place it is about. */
export function whileReading<T>(subject: string, place: Place | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.place) throw error;
    throw new InputError(subject ? `${subject}: ${error.message}` : error.message, place);
  }
}

/** What `read` gives, or undefined when it refuses its input. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
