import { capitalised } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { SHIP_SHEET, STARTERS } from "../../games/starters.js";
import { catalogOf, definablesOf, rulebooksOf } from "../../study/contract/game.js";
import { nameOfFile } from "../../study/load/host.js";
import { Loader } from "../../study/load/load.js";
import { scenarioSchema } from "../../study/load/scenario.js";
import type { Contents, ShippedFile, Study, Word } from "../protocol.js";
import { PageFiles } from "./files.js";
import { openingOf } from "./form.js";

const quietly = (): void => {};

/** Every key and every fixed word that the schema of scenario files knows. */
function wordsIn(schema: unknown, found: Map<string, Word>): void {
  if (typeof schema !== "object" || schema === null) return;
  const { properties = {}, enum: words = [] } = schema as { properties?: object; enum?: unknown[] };
  for (const [label, { description = "" }] of Object.entries(properties))
    if (!found.get(`${label}:`)?.info) found.set(`${label}:`, { label, info: description, isKey: true });
  for (const word of Array.isArray(words) ? words : [])
    found.set(`${word}`, { label: `${word}`, info: "", isKey: false });
  for (const part of Object.values(schema)) wordsIn(part, found);
}

export function contents(): Contents {
  const kinds = GAMES.flatMap((game) => game.kinds.map((kind) => ({ ...kind, game: game.title ?? "" })));
  const { catalog } = catalogOf(GAMES, [], quietly);
  const words = new Map<string, Word>();
  wordsIn(scenarioSchema(GAMES), words);
  const value = (label: string, info = ""): void => void words.set(label, { label, info, isKey: false });
  for (const { settings, metrics } of kinds) {
    for (const control of settings.map((it) => it.control(catalog)))
      if ("choices" in control) for (const it of control.choices) value(it);
    for (const { name, label } of metrics) value(name, label);
  }
  return {
    kinds: kinds.map((kind) => ({
      name: kind.name,
      game: kind.game,
      title: kind.form?.title ?? capitalised(kind.name),
      summary: kind.summary,
      opening: openingOf(kind, catalog),
      marks: kind.chosenBy ?? [],
    })),
    // A starter opens with comments on the commands that run it.
    starters: [
      SHIP_SHEET,
      ...STARTERS.values().map(({ name, label, text }) => ({
        name: `${name}.yaml`,
        label,
        text: text.replace(/^(#.*\n)+/, ""),
      })),
    ],
    words: [...words.values()],
    givens: rulebooksOf(GAMES).flatMap(({ givens = [] }) => givens),
    sorts: definablesOf(GAMES).map(({ key, noun, sheet }) => ({ key, noun, isSheet: sheet !== undefined })),
  };
}

export function studiesIn(shipped: readonly ShippedFile[]): Study[] {
  const files = new PageFiles([], shipped);
  const loader = new Loader({ games: GAMES, files, warn: quietly });
  return shipped.flatMap(({ name, folder }) => {
    const file = !name.endsWith(".yaml") ? undefined : loader.open(files.locate(name, undefined)).file;
    if (!file?.kind) return [];
    return { name: nameOfFile(name), study: file.study || folder || nameOfFile(name), title: file.title ?? name };
  });
}
