import { readFileSync } from "node:fs";
import { exactOdds } from "../engine/exact.js";
import { Simulator } from "../engine/simulate.js";
import { compiled } from "../formula/compile.js";
import { formulaOf } from "../formula/formula.js";

const read = (file) => readFileSync(new URL(file, import.meta.url));

export const MECHANICS = JSON.parse(read("reference/mechanics.json"));

const simulator = new Simulator(new WebAssembly.Module(read("../../dist/engine/kernel.wasm")));
const key = Int32Array.of(1, 2, 3, 4, 5, 6, 7, 8);

export const simulated = (measures, trials) => simulator.count(measures, { key, first: 0, trials });

export const compiledText = (text) => compiled(formulaOf(text), [new Map()]);

export const rollOf = (text, output = "result") => compiledText(text).outputs[0].get(output).roll;

export const oddsOf = (text, output = "result") => exactOdds(rollOf(text, output));

export const meanOf = ({ low, weights }) => weights.reduce((sum, weight, at) => sum + weight * (low + at), 0);
