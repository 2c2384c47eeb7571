// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a stranger would.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "anorak-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

const PROGRAM = `
import { ask, beats, die, exact, type Roll, simulate } from "anorak";
const roll: Roll = beats(die(8), die(6));
const { mean } = await simulate(roll, { trials: 1e6 });
const { summary } = await ask("opposed", { attack: "d8", defence: "d6" });
if (Math.abs(mean - exact(roll).mean) > 0.01 || Math.abs(Number(summary[0].p_minor) - 27 / 48) > 1e-12) throw new Error("wrong odds");
// @ts-expect-error The types must be real ones, not any.
export const wrong = () => ask("chess", {});
`;

run(`npm pack --pack-destination "${scratch}"`, root);
const sources = { tarball: join(scratch, readdirSync(scratch)[0]), git: `git+${pathToFileURL(root)}` };

for (const [name, source] of Object.entries(sources)) {
  const folder = join(scratch, `from ${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true, "type": "module"}');
  writeFileSync(join(folder, "use.ts"), PROGRAM);
  run(`npm install --no-audit --no-fund "${source}"`, folder);
  run("npx --no anorak run fire-control-cap", folder);
  if (!existsSync(join(folder, "reports/fire-control-cap/report.html")))
    throw new Error(`no report from the ${name} install`);
  for (const [command, says] of [
    ["roll 4d6kh3", "12.24"],
    ["price --ships frigate,destroyer --trials 1000", "Fresh fleets"],
    ["battle --red frigate --blue destroyer --trials 500", "Blue is the favourite"],
    ["init own-game", "Wrote own-game"],
    ['skirmish --red "4 knight" --blue militia --trials 200 --include own-game/own-game.yaml', "Red is the favourite"],
    ["tune dirtside-ladder --candidates 20 --format csv || echo", "place"],
    ["explore jackpot --no-open", "Wrote explorer.html"],
  ]) {
    if (!run(`npx --no -- anorak ${command}`, folder).includes(says)) throw new Error(`${command} failed from ${name}`);
  }
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(`node "${tsc}" --strict --module nodenext --target es2022 use.ts`, folder);
  run("node use.js", folder);
  console.log(`Installed from ${name}: the command runs, and the library imports with its types.`);
}
