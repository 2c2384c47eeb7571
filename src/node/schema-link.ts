import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DISK } from "./files.js";

export const SCHEMA = "scenario.schema.json";
const INSTALLED = fileURLToPath(new URL(`../../docs/${SCHEMA}`, import.meta.url));

export const schemaBytes = (): Buffer => readFileSync(INSTALLED);

/** The folder's own copy if it has a true one, and otherwise the package's. */
function linkFrom(file: string, folder: string): string {
  const copy = join(folder, SCHEMA);
  const schema = DISK.isFile(copy) && readFileSync(copy).equals(schemaBytes()) ? copy : INSTALLED;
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
