import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { EXPLORER, EXPLORER_START, type Opening, withOpening } from "../report/explorer.js";
import { checkOwn, isOurs, type Sort, writeOwn } from "./own-file.js";

const PAGE: Sort = { option: "out", noun: "explorer page", start: EXPLORER_START };

/** Writes the page, to open on something of the user's if it is given any. */
export async function writeExplorer(path: string, opening?: Opening): Promise<void> {
  checkOwn(PAGE, path);
  const plain = readFileSync(new URL(`../${EXPLORER}`, import.meta.url), "utf8");
  const page = opening ? withOpening(plain, opening) : plain;
  if (!isOurs(PAGE, path) || readFileSync(path, "utf8") !== page) await writeOwn(PAGE, path, page);
}

/** Puts the page in a folder of reports. False when the user has a file of that name there, which stays. */
export const placeExplorer = (out: string): Promise<boolean> =>
  writeExplorer(join(out, EXPLORER)).then(
    () => true,
    (error) => (error instanceof InputError ? false : Promise.reject(error)),
  );

export const hasExplorer = (out: string): boolean => isOurs(PAGE, join(out, EXPLORER));
