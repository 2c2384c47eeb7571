import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { EXPLORER, EXPLORER_START, type Opening, withOpening } from "../report/pages/explorer.js";
import { FRONT_PAGE } from "../report/pages/links.js";
import type { Warn } from "../study/definitions/definitions.js";
import { checkOwn, isOurs, type Sort, writeOwn } from "./own-file.js";

const PAGE: Sort = { option: "out", noun: "explorer page", start: EXPLORER_START };

/** Writes the page, to open on something of the user's if it is given any. */
export async function writeExplorer(path: string, warn: Warn, opening?: Opening): Promise<void> {
  checkOwn(PAGE, path);
  const plain = readFileSync(new URL(`../${EXPLORER}`, import.meta.url), "utf8");
  await writeOwn(PAGE, path, opening ? withOpening(plain, opening) : plain, warn);
}

/** Puts the page in a folder of reports. False when the user has a file of that name there, which stays. */
export const placeExplorer = (out: string, warn: Warn): Promise<boolean> =>
  writeExplorer(join(out, EXPLORER), warn, { reports: FRONT_PAGE }).then(
    () => true,
    (error) => (error instanceof InputError ? false : Promise.reject(error)),
  );

export const hasExplorer = (out: string): boolean => isOurs(PAGE, join(out, EXPLORER));
