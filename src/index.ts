// The library. Every name here is a promise, and docs/library.md documents each one.
export { InputError } from "./core/errors.js";
export { beats, highest, lowest, pick, type Roll, sum } from "./dice/roll.js";
export { type Distribution, die, exact, simulate } from "./library/rolls.js";
export { ask, type Results, type RunOptions, runScenario } from "./library/scenarios.js";
