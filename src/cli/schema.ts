import type { Command } from "./command.js";
import { print } from "./output.js";

export const SCHEMA: Command = {
  name: "schema",
  summary: "Print the JSON Schema of scenario files, for an editor",
  flags: [],
  examples: ["> scenario.schema.json"],
  async run(_invocation, { games }) {
    const { scenarioSchema } = await import("../study/load/scenario.js");
    await print([`${JSON.stringify(scenarioSchema(games), null, 2)}\n`]);
    return 0;
  },
};
