import { type Block, badgeOf, text } from "../../core/blocks.js";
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
  "Each study tests claims about the rules, by exact odds or by simulated battles. A claim holds if it is false in no case, and is mixed if it is true in some and false in others.";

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

/** What the front page says of one study. */
interface Article {
  readonly entry: Entry;
  readonly answers: readonly Block[];
  readonly companions: readonly Entry[];
}

/** With more reports than this, each study gives only its first verdict. */
const MOST_IN_FULL = 3;

/** Studies that ask to lead do so, and the others get a line each. If none asks, all of them lead. */
function contentsOf(records: ReadonlyMap<string, RunRecord>): { articles: Article[]; others: Entry[][] } {
  const studies = studiesOf(records);
  const leaders = studies
    .filter(([{ frontPage }]) => frontPage)
    .sort(([a], [b]) => Number(a.frontPage) - Number(b.frontPage));
  const isFew = records.size <= MOST_IN_FULL;
  const articleOf = ([entry, ...companions]: Entry[]): Article => {
    const headlines = isFew || entry.frontPage ? entry.headlines : entry.headlines.slice(0, 1);
    const answers = headlines.map((it): Block => ({ ...it, type: "verdict", leads: true, details: [] }));
    return { entry, answers: answers.length ? answers : [text(entry.summary)], companions };
  };
  if (isFew) return { articles: studies.flat().map((entry) => articleOf([entry])), others: [] };
  if (leaders.length === 0) return { articles: studies.map(articleOf), others: [] };
  return { articles: leaders.map(articleOf), others: studies.filter((it) => !leaders.includes(it)) };
}

const pictureOf = ({ files, folder }: Entry): string | undefined =>
  files.includes(SMALL_CHART) ? `${folderInUrl(folder)}/${SMALL_CHART}` : undefined;

const verdictOf = ({ headlines: [first] }: Entry): string => (first ? `${badgeOf(first)}: ${first.says}.` : "");

const OTHERS = "More questions";
const COMPANIONS = "More in this study:";

/** The index of some reports, given by their folders' names. */
export function indexMarkdown(records: ReadonlyMap<string, RunRecord>): string {
  const { articles, others } = contentsOf(records);
  const link = ({ title, folder }: Entry): string => `[${escapeMarkdown(title)}](${linkToReport("", folder).markdown})`;
  const articleOf = ({ entry, answers, companions }: Article): string[] => [
    `## ${link(entry)}\n`,
    [...toMarkdown([...(entry.standfirst ? [text(entry.standfirst)] : []), ...answers])].join(""),
    ...(pictureOf(entry) ? [`![A chart](${pictureOf(entry)})\n`] : []),
    ...(companions.length ? [`${COMPANIONS}\n`, companions.map((it) => `- ${link(it)}\n`).join("")] : []),
  ];
  const lineOf = (entry: Entry, at: number): string =>
    `${at ? "  " : ""}- ${link(entry)} ${at ? "" : escapeMarkdown(verdictOf(entry))}`.trimEnd().concat("\n");
  const rest = others.length ? [`## ${OTHERS}\n`, others.flatMap((study) => study.map(lineOf)).join("")] : [];
  return [`${INDEX_MARKER}\n# ${TITLE}\n`, `${INTRODUCTION}\n`, ...articles.flatMap(articleOf), ...rest].join("\n");
}

const STYLE = `
section { margin-top: 2.6rem; border-top: 2px solid; }
section h2 { border: 0; margin: .9rem 0 0; }
section li { margin: .3rem 0; }
article { display: grid; grid-template-columns: minmax(0, 1fr) 330px; gap: 0 1.6rem; align-items: start; break-inside: avoid; }
article h2, article .intro { grid-column: 1 / -1; }
article .intro { margin: .3rem 0 0; }
article img { display: block; max-width: 100%; margin-top: .8rem; }
@media (max-width: 720px) { article { display: block; } }`;

/** The same index as a page, which needs no script. */
export function indexHtml(records: ReadonlyMap<string, RunRecord>, hasExplorer = false): string {
  const { articles, others } = contentsOf(records);
  const link = (entry: Entry, inside = escaped(entry.title)): string =>
    `<a href="${linkToReport("", entry.folder).html}">${inside}</a>`;
  const listOf = (entries: readonly Entry[]): string =>
    entries.length ? `<ul>${entries.map((it) => `<li>${link(it)}</li>`).join("\n")}</ul>` : "";
  const articleOf = ({ entry, answers, companions }: Article): string => {
    const picture = pictureOf(entry);
    const chart = picture ? link(entry, `<img src="${picture}" alt="A chart from: ${escaped(entry.title)}">`) : "";
    const about = entry.standfirst ? `<p class="intro">${escaped(entry.standfirst)}</p>` : "";
    const more = companions.length ? `<p>${COMPANIONS}</p>${listOf(companions)}` : "";
    const said = answers.map((block) => blockHtml(block, new Map())).join("\n");
    return `<section><article><h2>${link(entry)}</h2>${about}<div>${said}${more}</div>${chart}</article></section>`;
  };
  const lines = others.map(([entry, ...rest]) => `<li>${link(entry)} ${escaped(verdictOf(entry))}${listOf(rest)}</li>`);
  const body = [
    `${INDEX_MARKER}\n<h1>${TITLE}</h1>\n<p>${INTRODUCTION}</p>`,
    ...(hasExplorer ? [`<p><a href="${EXPLORER}">Ask your own questions in the explorer</a></p>`] : []),
    ...articles.map(articleOf),
    ...(lines.length ? [`<section><h2>${OTHERS}</h2><ul>${lines.join("\n")}</ul></section>`] : []),
  ];
  return `${headOf(TITLE, "img-src 'self' file: data:", STYLE)}${body.join("\n")}\n${PAGE_END}`;
}
