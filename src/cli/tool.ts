import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import type { Tool, ToolAnswer } from "../study/contract/tool.js";
import type { Host } from "../study/load/host.js";
import { catalogFor } from "../study/load/question.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { interruptibly } from "./interrupt.js";
import { type Style, show } from "./output.js";

const OPTIONS = only("include", "format", "csv_style", "out");

async function save(name: string, answer: ToolAnswer, out: string, style: Style, { warn }: Host): Promise<string> {
  const [{ filesOf }, { Store }, { writeReport }] = await Promise.all([
    import("../report/pages/report.js"),
    import("../node/store.js"),
    import("../node/reports.js"),
  ]);
  const { title, inputs, rows, chartNames } = answer;
  const store = new Store(out);
  await store.check([{ name, files: filesOf(["summary.csv"], chartNames) }]);
  const page = await answer.page();
  const tables = { "summary.csv": rows };
  const report = { name, title, verdicts: [], page, tables, csvStyle: style.csv_style, record: { inputs } };
  return interruptibly(() => writeReport(store, report, warn));
}

async function run(tool: Tool, { flags }: Invocation, host: Host): Promise<number> {
  const flagsOf = (isOwn: boolean): object =>
    Object.fromEntries(Object.entries(flags).filter(([name]) => name in tool.settings === isOwn));
  const options = record(OPTIONS).read(entryOf(flagsOf(false)), "");
  const answer = tool.answer(entryOf(flagsOf(true)), (await catalogFor(options, host)).catalog);
  if (options.out) host.warn(`Report: ${await save(tool.name, answer, options.out, options, host)}`);
  await show(
    options,
    () => answer.rows,
    () => [...answer.blocks],
  );
  return 0;
}

export const toolCommand = (tool: Tool): Command => ({
  name: tool.name,
  summary: tool.summary,
  flags: optionFlags({ ...tool.settings, ...OPTIONS }),
  examples: tool.examples,
  epilogue: tool.epilogue,
  run: (invocation, host) => run(tool, invocation, host),
});
