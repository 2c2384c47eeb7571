// Files that the user opens or drops.
import { limitOf, pastLimit } from "../../core/limits.js";
import { listed } from "../../core/words.js";
import { draftNamed, freeName, moveDraft, saveDraft } from "./drafts.js";
import { call } from "./engine.js";
import { complain, say } from "./notices.js";
import { go } from "./view.js";

export const ENDINGS = [".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".dice"];

/** A file takes the place of a draft of its name, as after an edit in a spreadsheet. The old text is kept beside it. */
function placeFor(name: string, text: string, told: string[]): string {
  const old = draftNamed(name);
  if (!old || old.text === text) return name;
  const aside = freeName(old, "-older");
  if (draftNamed(aside)) return name;
  if (!moveDraft({ ...old, isUsed: false }, aside)) return freeName({ name, text });
  told.push(`Your earlier ${name} is kept as ${aside}.`);
  return name;
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const opened: { name: string; isScenario: boolean; isKept: boolean }[] = [];
  const told: string[] = [];
  for (const file of files.toSorted((a, b) => a.lastModified - b.lastModified)) {
    try {
      if (file.size > limitOf("fileBytes"))
        throw new Error(`cannot read ${file.name}: it is ${pastLimit("fileBytes")}.`);
      const { text, notes, isScenario } = await call("decode", file.name, new Uint8Array(await file.arrayBuffer()));
      const name = placeFor(file.name, text, told);
      opened.push({ name, isScenario, isKept: saveDraft({ name, text, isUsed: !isScenario }) });
      told.push(...notes);
    } catch (error) {
      complain(error);
    }
  }
  const main = opened.find(({ isScenario }) => isScenario) ?? opened[0];
  if (!main) return;
  if (opened.length === files.length && opened.every(({ isKept }) => isKept))
    say([`Opened ${listed(opened.map(({ name }) => name))}.`, ...told].join(" "));
  go({ type: "file", name: main.name });
}
