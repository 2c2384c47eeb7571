import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../core/errors.js";
import { causeOf } from "./causes.js";
import { statOf } from "./checksums.js";
import { SCHEMA, schemaBytes, withSchemaLink } from "./schema-link.js";
import { isFolder, scenarioFilesIn } from "./shipped.js";

/** The path itself, or the outermost folder above it that is not there yet. */
function outermostNew(path: string): string {
  const above = dirname(path);
  return above === path || existsSync(above) ? path : outermostNew(above);
}

/**
 * Copies a shipped file or folder, or writes a starter, with the schema beside it so that it can be moved or shared.
 * A failure leaves nothing behind. Returns the schema's path, if it wrote one.
 */
export function copyStudy(
  source: { path: string } | { text: string; files?: Readonly<Record<string, string>> },
  target: string,
): string | undefined {
  const made: string[] = [];
  try {
    if (statOf(target))
      throw new InputError(`${target} already exists, and will not be replaced. Move it, or choose another folder.`);
    // What is there already, such as a link that leads nowhere, is not ours to remove.
    const outermost = outermostNew(resolve(target));
    if (!statOf(outermost)) made.push(outermost);
    mkdirSync(dirname(target), { recursive: true });
    if ("path" in source) cpSync(source.path, target, { recursive: true, force: false, errorOnExist: true });
    else if (!source.files) writeFileSync(target, source.text, { flag: "wx" });
    else {
      mkdirSync(target);
      for (const [name, text] of Object.entries(source.files)) writeFileSync(join(target, name), text, { flag: "wx" });
    }

    const [folder, files] = isFolder(target) ? [target, scenarioFilesIn(target)] : [dirname(target), [target]];
    const schema = join(folder, SCHEMA);
    const addsSchema = !statOf(schema);
    if (addsSchema) {
      made.push(schema);
      writeFileSync(schema, schemaBytes(), { flag: "wx" });
    }
    for (const file of files) writeFileSync(file, withSchemaLink(readFileSync(file, "utf8"), file, folder));
    return addsSchema ? schema : undefined;
  } catch (error) {
    for (const path of made.filter(existsSync)) rmSync(path, { recursive: true, force: true, maxRetries: 5 });
    throw error instanceof InputError ? error : new InputError(`out: cannot write ${target}: ${causeOf(error)}.`);
  }
}
