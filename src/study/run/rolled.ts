import { InputError, whileReading } from "../../core/errors.js";
import { cached } from "../../core/lists.js";
import type { Rows } from "../../core/rows.js";
import { quoted, tidy, wordKey } from "../../core/words.js";
import type { Plan } from "./plan.js";
import { settingColumns, settingsRow } from "./rows.js";

/** Reads "defence 4; crew 7; weapons 4 4 5 6 8". A label that comes again, as for a second salvo, adds to its dice. */
export function parseRolled(text: string): Map<string, string[]> {
  const thrown = new Map<string, string[]>();
  for (const part of tidy(text)
    .split(";")
    .filter((it) => it.trim())) {
    const [label, ...faces] = part
      .trim()
      .split(/[\s,:=]+/)
      .filter(Boolean);
    if (faces.length === 0 || /^\d/.test(label)) {
      throw new InputError(
        `${quoted(part.trim())} needs a label and then faces, as in "defence 4; crew 7; weapons 4 5".`,
      );
    }
    cached(thrown, wordKey(label), () => []).push(...faces);
  }
  return thrown;
}

/** Scores dice from a real table in every cell. */
export function rolledRows({ cells, scenario }: Plan, text: string): Rows {
  const { kind } = scenario;
  const settings = settingColumns(kind);
  const rows = whileReading("rolled", undefined, () => {
    const thrown = parseRolled(text);
    return cells.all.map((cell) => ({
      ...settingsRow(cell, settings),
      ...kind.score?.(cells.settingsOf(cell), thrown),
      dice: cell.dice,
    }));
  });
  return { columns: Object.keys(rows[0]), rows };
}
