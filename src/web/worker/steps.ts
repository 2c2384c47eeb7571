// What can be done next with a file or a result.
import { distinct } from "../../core/lists.js";
import { capitalised, counted, grouped, listed, wordKey } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { toCsv } from "../../report/formats/data.js";
import { kindsOf } from "../../study/contract/game.js";
import type { Definition } from "../../study/definitions/definitions.js";
import type { Files } from "../../study/load/host.js";
import type { ProgressHooks } from "../../study/run/plan.js";
import type { Result } from "../../study/run/run.js";
import type { Defined, Pairs, Step } from "../protocol.js";
import { bareQuestion, withLoaded } from "./asking.js";
import { Fitting } from "./fitting.js";
import type { Loaded } from "./workspace.js";

const MOST_DESIGNS = 3;

function priceSteps(result: Result): Step[] {
  const lists = result.analysisPages?.priceLists?.(result) ?? [];
  return lists.map(({ phrase, ...file }) => ({
    label: lists.length > 1 ? `Use the prices ${phrase}` : "Use these prices",
    file,
  }));
}

/** Each design gets a name that nothing has yet, so that one search never replaces another's. */
function designSteps(result: Result, { definitions }: Loaded): Step[] {
  const { form, settings } = result.scenario.kind;
  const fight = kindsOf(GAMES).find(form?.fights ?? "");
  const [own, enemy] = fight?.form?.sides ?? [];
  if (!fight || !own || !enemy) return [];
  const taken = definitions.definables.flatMap((it) => definitions.of(it)).map(({ name }) => wordKey(name));
  let number = 1;
  while (taken.includes(`design-${number}`)) number++;
  const name = `design-${number}`;
  const designs = (result.analysisPages?.designs?.(result, name) ?? []).filter(({ place }) => place <= MOST_DESIGNS);
  return designs.map(({ cell, place, phrase, row, count, enemies }) => {
    const shared = settings
      .filter((it) => it.name !== enemy && fight.settings.some(({ name }) => name === it.name))
      .filter((it) => cell.given[it.name] !== undefined && cell.given[it.name] !== it.default);
    const pairs: Pairs = [
      [own, `${count} ${name}`],
      [enemy, enemies],
      ...shared.map((it) => [it.name, `${cell.given[it.name]}`] as const),
    ];
    const columns = Object.keys(row).filter((it) => row[it] !== null && it !== "points");
    return {
      label: [place > 1 ? `Fight design ${place}` : "Fight this design", phrase].filter(Boolean).join(" "),
      file: { name: `${name}.csv`, text: [...toCsv({ columns, rows: [row] }, undefined)].join("") },
      question: { kind: fight.name, pairs },
    };
  });
}

export const stepsAfter = (result: Result, loaded: Loaded): Step[] => [
  ...priceSteps(result),
  ...designSteps(result, loaded),
];

/** The things of a sort, with those of these files first. */
function thingsIn({ definitions }: Loaded, key: string, paths: readonly string[]): Definition<unknown>[][] {
  const all = definitions.definables.flatMap((it) => (it.key === key ? definitions.of(it) : []));
  const isOwn = ({ place }: Definition<unknown>): boolean => paths.includes(place?.file ?? "");
  return [all.filter(isOwn), all.filter((it) => !isOwn(it)).reverse()];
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

export async function definedIn(
  loaded: Loaded,
  paths: readonly string[],
  files: Files,
  hooks: ProgressHooks,
): Promise<Defined> {
  const sorts = loaded.definitions.definables.flatMap(({ key, sheet }) => (sheet ? { key, columns: sheet.known } : []));
  const sheets = sorts.filter(({ key }) => thingsIn(loaded, key, paths)[0].length > 0);
  const rows = sheets.flatMap(({ key }) => GAMES.flatMap(({ lists }) => lists?.[key]?.(loaded.catalog) ?? []));
  const points = rows.map(({ name, points }): [string, string] => [
    wordKey(`${name}`),
    typeof points === "number" ? grouped(Number(points.toFixed(1))) : "none",
  ]);
  return { sheets, points: new Map(points), steps: await questionsAbout(loaded, paths, files, hooks) };
}

/** What these files define, as it was written and as it comes out. */
export function definitionsIn(loaded: Loaded, paths: readonly string[]) {
  const sorts = loaded.definitions.definables.flatMap(({ key, noun }) => {
    const names = distinct(thingsIn(loaded, key, paths)[0].map(({ name }) => name));
    const all = names.length ? GAMES.flatMap(({ lists }) => lists?.[key]?.(loaded.catalog) ?? []) : [];
    const rows = all.filter(({ name }) => names.includes(`${name}`));
    return names.length ? { title: capitalised(key), count: counted(names.length, noun), names, rows } : [];
  });
  const counts = sorts.map(({ count }) => count);
  return { sorts, summary: counts.length ? `This file defines ${listed(counts)}.` : "This file defines nothing yet." };
}
