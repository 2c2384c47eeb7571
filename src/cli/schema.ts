import type { Command } from "./command.js";
import { print } from "./output.js";

export const SCHEMA: Command = {
  name: "schema",
  summary: "Print the JSON Schema of scenario files, for an editor",
  flags: [],
  examples: ["> scenario.schema.json"],
  async run() {
    const { scenarioSchema } = await import("../study/scenario.js");
    await print([`${JSON.stringify(scenarioSchema(), null, 2)}\n`]);
    return 0;
  },
};
