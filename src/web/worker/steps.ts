// What can be done next with a file or a result.
import { distinct } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { capitalised, counted, grouped, listed, wordKey } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { toCsv } from "../../report/formats/data.js";
import { kindsOf } from "../../study/contract/game.js";
import type { Definition } from "../../study/definitions/definitions.js";
import { priceListOf } from "../../study/definitions/prices.js";
import type { Files } from "../../study/load/host.js";
import type { ProgressHooks } from "../../study/run/plan.js";
import type { Result } from "../../study/run/run.js";
import { type Defined, NEW_DESIGN, type Pairs, type Preview, type Step } from "../protocol.js";
import { bareQuestion, withLoaded } from "./asking.js";
import { changesOf, pointsIn, rowsOf } from "./changes.js";
import { Fitting } from "./fitting.js";
import { fileOf, type Loaded, type Workspace } from "./workspace.js";

const MOST_DESIGNS = 3;

function priceSteps(result: Result): Step[] {
  const lists = result.analysisPages?.priceLists?.(result) ?? [];
  return lists.map(({ phrase, ...file }) => ({
    label: lists.length > 1 ? `Use the prices ${phrase}` : "Use these prices",
    file,
  }));
}

function designSteps(result: Result): Step[] {
  const { form, settings } = result.scenario.kind;
  const fight = kindsOf(GAMES).find(form?.fights ?? "");
  const [own, enemy] = fight?.form?.sides ?? [];
  if (!fight || !own || !enemy) return [];
  const designs = (result.analysisPages?.designs?.(result, NEW_DESIGN) ?? []).filter(
    ({ place }) => place <= MOST_DESIGNS,
  );
  return designs.map(({ cell, place, phrase, row, count, enemies }) => {
    const shared = settings
      .filter((it) => it.name !== enemy && fight.settings.some(({ name }) => name === it.name))
      .filter((it) => cell.given[it.name] !== undefined && cell.given[it.name] !== it.default);
    const pairs: Pairs = [
      [own, `${count} ${NEW_DESIGN}`],
      [enemy, enemies],
      ...shared.map((it) => [it.name, `${cell.given[it.name]}`] as const),
    ];
    const columns = Object.keys(row).filter((it) => row[it] !== null && !["points", "cost"].includes(it));
    return {
      label: [place > 1 ? `Fight design ${place}` : "Fight this design", phrase].filter(Boolean).join(" "),
      file: { name: `${NEW_DESIGN}.csv`, text: [...toCsv({ columns, rows: [row] }, undefined)].join("") },
      question: { kind: fight.name, pairs },
    };
  });
}

function tuningSteps(result: Result): Step[] {
  const changes = changesOf(result);
  return changes.length ? [{ label: "Apply these changes", changes }] : [];
}

export const stepsAfter = (result: Result): Step[] => [
  ...tuningSteps(result),
  ...priceSteps(result),
  ...designSteps(result),
];

/** The things of a sort, with those of these files first. */
function thingsIn({ definitions }: Loaded, key: string, paths: readonly string[]): Definition<unknown>[][] {
  const all = definitions.definables.flatMap((it) => (it.key === key ? definitions.of(it) : []));
  const isOwn = (it: Definition<unknown>): boolean => paths.includes(fileOf(it) ?? "");
  return [all.filter(isOwn), all.filter((it) => !isOwn(it)).reverse()];
}

/** Those of these files, as they come out. */
function rowsIn(loaded: Loaded, key: string, paths: readonly string[]): Row[] {
  const names = new Set(thingsIn(loaded, key, paths)[0].map(({ name }) => wordKey(name)));
  const all = names.size ? rowsOf(key, loaded.catalog) : [];
  return all.filter(({ name }) => names.has(wordKey(`${name}`)));
}

/** Questions about what these files define. Each is tried first, so none ends in an error. */
async function questionsAbout(loaded: Loaded, paths: readonly string[], files: Files, hooks: ProgressHooks) {
  const steps: Step[] = [];
  for (const kind of GAMES.flatMap(({ kinds }) => kinds)) {
    const about = kind.form?.about;
    const [own, others] = about ? thingsIn(loaded, about.key, paths).map((all) => all.map(({ name }) => name)) : [[]];
    if (!about || own.length === 0) continue;
    const scenario = withLoaded(await bareQuestion(kind.name, files), loaded);
    for (const setup of about.questions(own, others)) {
      const pairs = Object.entries(setup);
      if (!(await new Fitting(scenario, kind, pairs, hooks).works(pairs))) continue;
      steps.push({ label: about.label, question: { kind: kind.name, pairs } });
      break;
    }
  }
  return steps;
}

const previewsIn = (loaded: Loaded, paths: readonly string[]): Preview[] =>
  GAMES.flatMap(({ kinds }) => kinds).flatMap(({ name: kind, form, settings, metrics }) => {
    const along = settings.find(({ name }) => name === form?.preview?.along);
    if (!form?.preview || !along) return [];
    const { key, question } = form.preview;
    return thingsIn(loaded, key, paths)[0].map(({ name }) => ({
      kind,
      pairs: Object.entries(question(name)),
      title: `${form.title} table`,
      path: [key, name],
      along: { name: along.name, label: along.label ?? along.name, usual: `${along.default}` },
      metrics: metrics.map(({ name, label }) => ({ name, label: capitalised(label) })),
    }));
  });

export async function definedIn(workspace: Workspace, files: Files, hooks: ProgressHooks): Promise<Defined> {
  const [loaded, paths] = [workspace.with(workspace.sound), workspace.ownPaths()];
  const sheets = loaded.definitions.definables.flatMap(({ key, sheet }) => {
    const rows = sheet ? rowsIn(loaded, key, paths) : [];
    // A unit's stats are columns too.
    const stats = sheet?.marker ? rows.flatMap((row) => Object.keys(row)) : [];
    return sheet && rows.length ? { key, rows, columns: distinct([...stats, ...sheet.known]) } : [];
  });
  const points = sheets
    .flatMap(({ rows }) => rows)
    .map((row): [string, string] => {
      const points = pointsIn(row);
      return [wordKey(`${row.name}`), points === undefined ? "none" : grouped(Number(points.toFixed(1)))];
    });
  const prices = sheets.flatMap(({ key }) => priceListOf(loaded.definitions, key)?.value ?? []);
  return {
    sheets: sheets.map(({ key, columns }) => ({ key, columns })),
    points: new Map(points),
    pricedIn: new Map(prices.flatMap(({ key, place }) => (place ? [[wordKey(key), place.file]] : []))),
    optional: workspace.sound,
    namesakes: workspace.namesakes().filter(({ file, other }) => paths.includes(file) && !paths.includes(other)),
    previews: previewsIn(loaded, paths),
    steps: await questionsAbout(loaded, paths, files, hooks),
  };
}

/** What these files define, as it was written and as it comes out. */
export function definitionsIn(loaded: Loaded, paths: readonly string[]) {
  const sorts = loaded.definitions.definables.flatMap(({ key, noun }) => {
    const names = distinct(thingsIn(loaded, key, paths)[0].map(({ name }) => name));
    const rows = rowsIn(loaded, key, paths);
    return names.length ? { title: capitalised(key), count: counted(names.length, noun), names, rows } : [];
  });
  const counts = sorts.map(({ count }) => count);
  return { sorts, summary: counts.length ? `This file defines ${listed(counts)}.` : "This file defines nothing yet." };
}
