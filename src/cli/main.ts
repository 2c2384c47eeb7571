#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { GAMES } from "../games/index.js";
import { fail, runProgram } from "./program.js";

// Left alone, V8 lets garbage grow to several times what a large sweep keeps. The tighter limit needs the second
// flag, which keeps short-lived odds out of the old heap: without it, some runs are several times slower.
setFlagsFromString("--heap-growing-percent=25");
setFlagsFromString("--no-allocation-site-pretenuring");

// Each write hears of its own failure, so the streams need not raise it again.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(fail(error)));

process.exitCode = await runProgram(process.argv.slice(2), GAMES);
