// Files that the user opens or drops.
import { limitOf, pastLimit } from "../../core/limits.js";
import { listed } from "../../core/words.js";
import { draftNamed, freeName, saveDraft } from "./drafts.js";
import { call } from "./engine.js";
import { complain, say } from "./notices.js";
import { go } from "./view.js";

/** Replacing is the user's choice: it is what they want after an edit in a spreadsheet, and it loses the old text. */
function nameFor(name: string, text: string): string {
  const old = draftNamed(name);
  if (!old || old.text === text || confirm(`Replace your draft ${name}? Cancel keeps both.`)) return name;
  return freeName({ name, text });
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const opened: { name: string; text: string; isScenario: boolean }[] = [];
  const told: string[] = [];
  for (const file of files) {
    try {
      if (file.size > limitOf("fileBytes"))
        throw new Error(`cannot read ${file.name}: it is ${pastLimit("fileBytes")}.`);
      const { text, notes, isScenario } = await call("decode", file.name, new Uint8Array(await file.arrayBuffer()));
      const name = nameFor(file.name, text);
      // Two versions of one file would define everything twice.
      saveDraft({ name, text, isUsed: !isScenario && name === file.name });
      opened.push({ name, text, isScenario });
      told.push(...notes);
    } catch (error) {
      complain(error);
    }
  }
  const main = opened.find(({ isScenario }) => isScenario) ?? opened[0];
  if (!main) return;
  if (opened.length === files.length) say([`Opened ${listed(opened.map(({ name }) => name))}.`, ...told].join(" "));
  if (/\.dice$/i.test(main.name)) go({ type: "question", kind: "roll", pairs: [["formula", main.text]] });
  else go({ type: "file", name: main.name });
}
