import { capitalised } from "../core/words.js";
import { escapeMarkdown } from "./markdown.js";
import type { RunRecord } from "./record.js";

export const INDEX = "README.md";
export const INDEX_MARKER = "<!-- Anorak wrote this index, and replaces it on every run. -->";

const linkTo = (folder: string): string =>
  encodeURIComponent(folder).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** The index of some reports, given by their folders' names, with their verdicts. */
export function indexOf(records: ReadonlyMap<string, RunRecord>): string {
  const entries = [...records].map(([folder, record]) => {
    const verdicts = record.verdicts.map(
      ({ says, verdict }) => `- **${escapeMarkdown(capitalised(verdict))}:** ${escapeMarkdown(says)}`,
    );
    return `## [${escapeMarkdown(record.title)}](${linkTo(folder)}/README.md)\n\n${verdicts.join("\n") || "Figures only: it judges no claim."}\n`;
  });
  return [`${INDEX_MARKER}\n# Reports\n`, ...entries].join("\n");
}
