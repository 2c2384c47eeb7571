// Writes the manual's lists of rulings from the built code: `node scripts/rulings.js`.
// A page asks for some lists by name, between <!-- rulings: salvo battle --> and <!-- end -->.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  BELL_RULINGS,
  CHITS_RULING,
  DIRTSIDE_RULINGS,
  FIREFIGHT_RULINGS,
} from "../dist/games/dirtside/questions/rulings.js";
import { SHOT_RULINGS } from "../dist/games/dirtside/questions/shot-rulings.js";
import { FLEET_BOOK_RULINGS } from "../dist/games/full-thrust/rules/fleet-book/rulings.js";
import { ENDING_RULINGS, ORDNANCE_RULINGS } from "../dist/games/full-thrust/rules/ordnance/rulings.js";
import { RULINGS } from "../dist/games/full-thrust/rules/rulings.js";
import { SKIRMISH_RULINGS } from "../dist/skirmish/questions/rulings.js";

const { manoeuvre, cinematic, ...others } = RULINGS;

export const PAGES = {
  "docs/rules.md": others,
  "docs/movement.md": { manoeuvre, cinematic },
  "docs/fleet-book.md": FLEET_BOOK_RULINGS,
  "docs/ordnance.md": ORDNANCE_RULINGS,
  "docs/endings.md": ENDING_RULINGS,
  "docs/skirmishes.md": SKIRMISH_RULINGS,
  "docs/firefights.md": { firefight: FIREFIGHT_RULINGS },
  "docs/dirtside.md": {
    shot: SHOT_RULINGS.map(([ruling]) => ruling),
    chits: [CHITS_RULING],
    dice: DIRTSIDE_RULINGS,
    bell: BELL_RULINGS,
  },
};

const bullet = (ruling) => `- ${ruling.match(/\S.{0,117}(?= |$)/g).join("\n  ")}\n`;

/** A page's text with its lists written afresh. Every list must have a place in it. */
export function withRulings(text, lists) {
  const unplaced = new Set(Object.keys(lists));
  const fresh = text.replace(/<!-- rulings: (.*?) -->.*?<!-- end -->/gs, (_, names) => {
    const rulings = names.split(" ").flatMap((name) => {
      if (!unplaced.delete(name)) throw new Error(`The list of rulings "${name}" is unknown, or is asked for twice.`);
      return lists[name];
    });
    return `<!-- rulings: ${names} -->\n\n${rulings.map(bullet).join("")}\n<!-- end -->`;
  });
  if (unplaced.size) throw new Error(`Add <!-- rulings: ${[...unplaced].join(" ")} --> and <!-- end --> to the page.`);
  return fresh;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [page, lists] of Object.entries(PAGES)) {
    const file = new URL(`../${page}`, import.meta.url);
    writeFileSync(file, withRulings(readFileSync(file, "utf8"), lists));
  }
}
