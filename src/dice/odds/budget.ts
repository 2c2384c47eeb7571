import { InputError } from "../../core/errors.js";

/** Counted in multiplications, never in time, so that a roll is refused on every machine or on none. */
const BUDGET = 300_000_000;

/** Of shared values that are fixed one inside another. Any more could overflow the stack. */
const MOST_FIXED = 1000;

/** What else would work depends on who asked, so the message leaves that to them. */
export class TooManyStates extends InputError {
  constructor() {
    super("this roll has too many states to work out exactly.");
  }
}

/** What the exact odds of one roll may cost. */
export class Budget {
  spent = 0;
  private fixed = 0;

  spend(work: number): void {
    this.spent += work;
    if (this.spent > BUDGET) throw new TooManyStates();
  }

  goDeeper(): void {
    if (++this.fixed > MOST_FIXED) throw new TooManyStates();
  }

  comeBack(): void {
    this.fixed--;
  }
}
