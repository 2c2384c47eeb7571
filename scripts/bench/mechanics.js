// Works out some formulas once each, from their text, and prints the CPU seconds that each took as JSON. Without any
// as arguments, they are the reference mechanics.
import { readFileSync } from "node:fs";
import { exactOdds } from "../../dist/dice/exact/exact.js";
import { compiled } from "../../dist/dice/formula/compile.js";
import { formulaOf } from "../../dist/dice/formula/formula.js";

const given = process.argv.slice(2).map((program) => ({ program, output: "result" }));
const mechanics = given.length
  ? given
  : JSON.parse(readFileSync(new URL("../../src/testing/reference/mechanics.json", import.meta.url)));

const figures = mechanics.map(({ name, program, output }) => {
  const before = process.cpuUsage();
  const [outputs] = compiled(formulaOf(program), [new Map()]).outputs;
  exactOdds(outputs.get(output).roll);
  const { user, system } = process.cpuUsage(before);
  return { name, cpu: (user + system) / 1e6 };
});
console.log(JSON.stringify(figures));
