import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { anorak, folderWith, ROOT, start, THOROUGH } from "./testing/helpers.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((it) => it.endsWith(".md"))
    .map((it) => `docs/${it.replaceAll(sep, "/")}`),
];

/** A command, the file that it is saved as, its comment, and the `# → text` lines under it. */
const EXAMPLE = /^(?:npx )?anorak (.*?)(?: > ([\w.-]+))?(?: +# (.*))?$((?:\n# → .*)*)/gm;

const folded = (text) => text.replace(/[^\S\n]+/g, " ");

/** A space may be a line break, since prose wraps. `…` and its spaces stay in one line, and so in one row of a table. */
const patternOf = (text) =>
  new RegExp(
    folded(text.trim())
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/(?<!…) (?!…)/g, "\\s+")
      .replaceAll("…", ".*"),
  );

async function checkProgram(code, folder) {
  const program = code.replace('"anorak"', JSON.stringify(pathToFileURL(join(ROOT, "dist/index.js"))));
  const printed = [...code.matchAll(/\/\/ → (.*)/g)].map((it) => `${it[1]}\n`).join("");
  expect(await start(process.execPath, ["--input-type=module", "-e", program], folder).done).toEqual({
    status: 0,
    stdout: printed,
    stderr: "",
  });
}

/** Whether a command fights battles, by its own name or by the scenario that it runs. */
function fights(command, folder) {
  const [verb, file] = command.split(" ");
  const isScenario = ["run", "check", "tune"].includes(verb) && /\.yaml$/.test(file) && existsSync(join(folder, file));
  const kind = isScenario ? /^kind: (\w+)/m.exec(readFileSync(join(folder, file), "utf8"))?.[1] : verb;
  return ["battle", "skirmish", "price", "exploit"].includes(kind);
}

async function checkCommands(code, folder, withBattles) {
  for (const [, command, saveAs, comment, under] of code.matchAll(EXAMPLE)) {
    const promised = under.split("\n# → ").filter((text) => /[^\s…]/.test(text));
    expect(promised, `anorak ${command} needs a line "# → what it prints" under it`).not.toEqual([]);
    if (!withBattles && fights(command, folder)) continue;
    const { status, stdout, stderr } = await anorak(command, folder);
    expect(status, `${command}\n${stderr}`).toBe(Number(comment?.match(/exits (\d)/)?.[1] ?? 0));
    // The manual writes its paths with slashes, whatever the system.
    const printed = folded(`${stdout}\n${stderr}`).replaceAll(sep, "/");
    for (const text of promised) expect(printed, command).toMatch(patternOf(text));
    if (saveAs) writeFileSync(join(folder, saveAs), stdout);
  }
}

test.each(PAGES)("%s: its files load, and its examples print what it says", async (page) => {
  const folder = folderWith();
  for (const [, language, file, code] of read(page).matchAll(/^```(\w+)(?: title=(\S+))?\n(.*?)^```/gms)) {
    if (file) writeFileSync(join(folder, file), code);
    if (language === "js") await checkProgram(code, folder);
    // Battles take seconds each, so the quick run fights only those of one page.
    if (language === "sh") await checkCommands(code, folder, THOROUGH || page === "docs/movement.md");
  }
});

/** The names by which GitHub links to a page's headings. */
const anchorsOf = (text) =>
  [...text.replace(/^```.*?^```/gms, "").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("%s: its links lead somewhere", (page) => {
  for (const [, link, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = read(link ? join(dirname(page), link) : page);
    expect(target).not.toBe("");
    if (anchor) expect(anchorsOf(target), link).toContain(anchor);
  }
});
