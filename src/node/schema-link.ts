import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DISK } from "./files.js";

const NAME = "scenario.schema.json";
const INSTALLED = fileURLToPath(new URL(`../../docs/${NAME}`, import.meta.url));

/** Puts the schema in a folder, so that the scenarios there can be moved or shared. A file of that name is left alone. */
export function copySchemaTo(folder: string): string | undefined {
  const copy = join(folder, NAME);
  if (existsSync(copy)) return undefined;
  writeFileSync(copy, readFileSync(INSTALLED), { flag: "wx" });
  return copy;
}

/** The folder's own copy if it has a true one, and otherwise the package's. */
function linkFrom(file: string, folder: string): string {
  const copy = join(folder, NAME);
  const schema = DISK.isFile(copy) && readFileSync(copy).equals(readFileSync(INSTALLED)) ? copy : INSTALLED;
  const path = relative(dirname(file), schema).replaceAll(sep, "/");
  // An editor's comment ends at a space, and no relative path leads to another drive.
  return /^[\w./-]+$/.test(path) ? path : pathToFileURL(schema).href;
}

const LINKS = /^(# yaml-language-server: \$schema=|\$schema: ).*\r?\n/gm;

/** A YAML scenario's text, linked to the schema from `file` in `folder`. Some editors read only the comment. */
export function withSchemaLink(text: string, file: string, folder: string): string {
  const link = linkFrom(file, folder);
  return `# yaml-language-server: $schema=${link}\n$schema: ${link}\n${text.replace(LINKS, "")}`;
}
