import { type Block, text } from "../../core/blocks.js";
import { groupBy } from "../../core/lists.js";
import { blockHtml, headOf } from "../formats/html.js";
import { escapeMarkdown, toMarkdown } from "../formats/markdown.js";
import { escaped, PAGE_END } from "../words/markup.js";
import { EXPLORER } from "./explorer.js";
import { folderInUrl, linkToReport } from "./links.js";
import { OURS, type RunRecord } from "./record.js";
import { SMALL_CHART } from "./report.js";

export const INDEX_MARKER = "<!-- Anorak wrote this index, and replaces it on every run. -->";

const TITLE = "Findings";
const INTRODUCTION =
  "Each study asks a question, and tests claims about it by exact odds or by simulated battles. Every verdict is computed. A claim holds if it is false in no case, and a case with no difference does not count against it. Mixed means that it is true in some cases and false in others.";

type Entry = RunRecord & { readonly folder: string };

const credits = ({ headlines }: Entry): number => Number(headlines.some(({ whose }) => whose && whose !== OURS));

/** Each study's reports, with the one that bears its name first. After that, an author's claim goes before our own. */
function studiesOf(records: ReadonlyMap<string, RunRecord>): Entry[][] {
  const entries = [...records].map(([folder, record]) => ({ ...record, folder }));
  const studies = [...groupBy(entries, ({ study }) => study)].map(([study, all]) =>
    all.toSorted((a, b) => Number(b.name === study) - Number(a.name === study) || credits(b) - credits(a)),
  );
  return studies.sort((a, b) => credits(b[0]) - credits(a[0]) || Number(b.some(credits)) - Number(a.some(credits)));
}

const pictureOf = ({ files, folder }: Entry): string | undefined =>
  files.includes(SMALL_CHART) ? `${folderInUrl(folder)}/${SMALL_CHART}` : undefined;

const answersOf = ({ headlines, summary }: Entry): Block[] =>
  headlines.length ? headlines.map((it) => ({ ...it, type: "verdict", leads: true, details: [] })) : [text(summary)];

/** The index of some reports, given by their folders' names. */
export function indexMarkdown(records: ReadonlyMap<string, RunRecord>): string {
  const entryOf = (entry: Entry, at: number): string => {
    const title = `${at ? "###" : "##"} [${escapeMarkdown(entry.title)}](${linkToReport("", entry.folder).markdown})\n`;
    const picture = pictureOf(entry);
    return [
      title,
      [...toMarkdown([...(entry.standfirst ? [text(entry.standfirst)] : []), ...answersOf(entry)])].join(""),
      ...(picture ? [`![A chart](${picture})\n`] : []),
    ].join("\n");
  };
  const entries = studiesOf(records).flatMap((study) => study.map(entryOf));
  return [`${INDEX_MARKER}\n# ${TITLE}\n`, `${INTRODUCTION}\n`, ...entries].join("\n");
}

const STYLE = `
nav ul { margin: 0; padding-left: 1.2rem; }
section { margin-top: 2.6rem; border-top: 2px solid #1a1a1a; }
article { display: grid; grid-template-columns: minmax(0, 1fr) 330px; gap: 0 1.6rem; align-items: start; break-inside: avoid; }
article + article { margin-top: 1rem; border-top: 1px solid #ddd; }
article h2, article h3 { grid-column: 1 / -1; border: 0; margin: .9rem 0 0; }
article .intro { grid-column: 1 / -1; margin: .3rem 0 0; }
article img { display: block; max-width: 100%; margin-top: .8rem; }
article + article .verdict { background: none; padding-block: .1rem; font-size: .9rem; }
@media (max-width: 720px) { article { display: block; } }`;

/** The same index as a page, which needs no script. */
export function indexHtml(records: ReadonlyMap<string, RunRecord>, hasExplorer = false): string {
  const studies = studiesOf(records);
  const articleOf = (entry: Entry, at: number): string => {
    const { html } = linkToReport("", entry.folder);
    const [tag, picture] = [at ? "h3" : "h2", pictureOf(entry)];
    const chart = picture
      ? `<a href="${html}"><img src="${picture}" alt="A chart from: ${escaped(entry.title)}"></a>`
      : "";
    const answers = answersOf(entry).map((block) => blockHtml(block, new Map()));
    const about = entry.standfirst ? `<p class="intro">${escaped(entry.standfirst)}</p>` : "";
    return `<article><${tag}><a href="${html}">${escaped(entry.title)}</a></${tag}>${about}<div>${answers.join("\n")}</div>${chart}</article>`;
  };
  const contents = studies.map(([{ title }], at) => `<li><a href="#study-${at + 1}">${escaped(title)}</a></li>`);
  const body = [
    `${INDEX_MARKER}\n<h1>${TITLE}</h1>\n<p>${INTRODUCTION}</p>`,
    ...(hasExplorer ? [`<p><a href="${EXPLORER}">Ask your own questions in the explorer</a></p>`] : []),
    ...(studies.length > 2 ? [`<nav><ul>${contents.join("\n")}</ul></nav>`] : []),
    ...studies.map((study, at) => `<section id="study-${at + 1}">\n${study.map(articleOf).join("\n")}\n</section>`),
  ];
  return `${headOf(TITLE, "img-src 'self' file: data:", STYLE)}${body.join("\n")}\n${PAGE_END}`;
}
