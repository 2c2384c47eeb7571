import { readFileSync } from "node:fs";
import { exactOdds } from "../dice/exact/exact.js";
import { compiled } from "../dice/formula/compile.js";
import { FormulaError } from "../dice/formula/fault.js";
import { formulaOf } from "../dice/formula/formula.js";
import { Simulator } from "../dice/simulate/simulate.js";
import { checkAgreement } from "../statistics/agreement.js";

const read = (file) => readFileSync(new URL(file, import.meta.url));

export const MECHANICS = JSON.parse(read("reference/mechanics.json"));

const simulator = new Simulator(new WebAssembly.Module(read("../../dist/dice/simulate/kernel.wasm")));
const key = Int32Array.of(1, 2, 3, 4, 5, 6, 7, 8);

export const simulated = (measures, trials) => simulator.count(measures, { key, first: 0, trials });

export const compiledText = (text) => compiled(formulaOf(text), [new Map()], {});

export const rollOf = (text, output = "result") => compiledText(text).outputs[0].get(output).roll;

export const oddsOf = (text, output = "result") => exactOdds(rollOf(text, output));

export const meanOf = ({ low, weights }) => weights.reduce((sum, weight, at) => sum + weight * (low + at), 0);

/** The chance of one value. */
export const chanceIn = ({ low, weights }, value) => weights[value - low] ?? 0;

/** Where a simulation of a roll lies further from these odds than chance allows. */
export const simulationAgainst = (exact, roll, trials) =>
  checkAgreement([{ label: "", exact, counts: simulated({ roll }, trials).roll }]).disagreements;

/** What a formula is refused with, before any odds are asked for. */
export function refusalOf(text) {
  try {
    compiledText(text);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
  throw new Error(`${text} was not refused`);
}
