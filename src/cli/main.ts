#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { printable } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { KINDS } from "../games/index.js";
import { CHECK } from "./check.js";
import { readCommandLine } from "./flags.js";
import { FLY } from "./fly.js";
import { INIT } from "./init.js";
import { LIST } from "./list.js";
import { print } from "./output.js";
import { questionCommand } from "./question.js";
import { RUN } from "./run.js";
import { SCHEMA } from "./schema.js";

const COMMANDS = [...KINDS.values().map(questionCommand), RUN, CHECK, FLY, LIST, INIT, SCHEMA];

function fail(error: unknown): void {
  const { message = `${error}`, stack } = error as Error;
  process.stderr.write(`anorak: ${printable(process.env.ANORAK_DEBUG ? `${stack}` : message)}\n`);
  process.exitCode = error instanceof InputError ? 2 : 3;
}

// Left alone, V8 lets garbage grow to several times what a large sweep keeps. The tighter limit needs the second
// flag, which keeps short-lived odds out of the old heap: without it, some runs are several times slower.
setFlagsFromString("--heap-growing-percent=25");
setFlagsFromString("--no-allocation-site-pretenuring");

// Each write hears of its own failure, so the streams need not raise it again.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

try {
  const asked = await readCommandLine(process.argv.slice(2), COMMANDS);
  if (typeof asked === "string") await print([asked]);
  else process.exitCode = await asked.command.run(asked.invocation);
} catch (error) {
  fail(error);
}
