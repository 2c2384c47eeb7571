// The library. Every name here is a promise, and docs/library.md documents each one.
export { InputError } from "./core/errors.js";
export type { Roll } from "./dice/roll/roll.js";
export { type Distribution, exact, simulate } from "./library/rolls.js";
export { ask, type Results, type RunOptions, runScenario } from "./library/scenarios.js";
export { beats, die, highest, lowest, pick, sum } from "./library/terms.js";
