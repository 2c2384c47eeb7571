import yargs, { type Argv } from "yargs";
import { InputError } from "../core/errors.js";
import { Names, quoted, suggest, wordKey } from "../core/words.js";
import { VERSION } from "../node/version.js";
import type { Command, Invocation } from "./command.js";

const dashed = (name: string): string => name.replace(/_/g, "-");

/** Everything stays text, since yargs would turn `10k` into NaN and `a.b` into an object. */
const parser = (args: readonly string[]): Argv =>
  yargs([...args])
    .scriptName("anorak")
    .locale("en")
    .help(false)
    .version(false)
    .exitProcess(false)
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
      "camel-case-expansion": false,
    });

function withFlags(argv: Argv, { flags }: Command, forHelp: boolean): Argv {
  for (const { name, help, group, hidden, bare } of flags) {
    argv.option(
      dashed(name),
      forHelp ? { describe: help, group: `${group}:`, hidden } : { type: bare ? "boolean" : "string" },
    );
  }
  return argv;
}

function helpFor(command: Command | undefined, commands: readonly Command[]): Promise<string> {
  const argv = parser([]).wrap(Math.min(110, process.stdout.columns || 110));
  const usageOf = ({ name, words }: Command): string => [name, words?.usage].filter(Boolean).join(" ");
  const examples = (command ? [command] : commands.slice(0, 5)).flatMap(({ name, examples }) =>
    (command ? examples : examples.slice(0, 1)).map((example) => `  anorak ${name} ${example}`.trimEnd()),
  );
  if (command)
    withFlags(argv, command, true)
      .usage(`anorak ${usageOf(command)} [flags]\n\n${command.summary}.`)
      .epilogue(command.epilogue ?? "");
  else {
    argv.usage("anorak <command> [flags]\n\nExact odds, simulated battles and verdicts for wargame designers.");
    for (const each of commands) argv.command(usageOf(each), each.summary);
    argv.epilogue("anorak <command> --help lists a command's flags, and anorak --version gives the version.");
  }
  // Examples are added unwrapped, so that they can be copied.
  return argv.getHelp().then((help) => `${help.trimEnd()}\n\nExamples:\n${examples.join("\n")}\n`);
}

/** Spells each flag in the one way that yargs knows it, and refuses those that the command does not have. */
function respelled(args: readonly string[], command: Command): string[] {
  const known = Names.words(
    "flag",
    command.flags.map(({ name }) => dashed(name)),
  );
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.map((arg, at) => {
    const [, name, value = ""] = (at < end && /^(?:--|[–—]-?|-(?=[a-z]))([^=]+)(=.*)?$/is.exec(arg)) || [];
    if (name === undefined) return arg;
    const negated = wordKey(name).startsWith("no-") && known.find(name.slice(3));
    const flag = known.find(name) ?? known.find(`${name}s`) ?? (negated && `no-${negated}`);
    if (flag) return `--${flag}${value}`;
    const valid = command.flags.filter(({ hidden }) => !hidden).map((it) => `--${dashed(it.name)}`);
    const hint = valid.length
      ? suggest(`--${name}`, valid).replace(/Use .*/, `See anorak ${command.name} --help.`)
      : "It has none.";
    throw new InputError(`anorak ${command.name} has no flag ${quoted(`--${name}`)}. ${hint}`);
  });
}

/** What the command line asks for: a command to run, or some text to print. */
export async function readCommandLine(
  args: readonly string[],
  commands: readonly Command[],
): Promise<string | { command: Command; invocation: Invocation }> {
  const [first = "--help", ...rest] = args[0] === "help" ? [...args.slice(1), "--help"] : args;
  if (first === "--version" || first === "-v") return `${VERSION}\n`;
  if (first === "--help" || first === "-h") return helpFor(undefined, commands);
  const command = Names.of("command", commands).get(first);
  if (rest.includes("--help") || rest.includes("-h")) return helpFor(command, commands);

  const parsed = withFlags(parser(respelled(rest, command)), command, false).parseSync();
  const words = parsed._.map(String);
  const most = command.words?.most ?? 0;
  if (words.length > most) {
    throw new InputError(
      `anorak ${command.name} did not expect ${quoted(words[most])}. Put quotes round a value that has spaces.`,
    );
  }
  const stray = Object.keys(parsed).find(
    (key) => !["_", "$0", ...command.flags.map(({ name }) => dashed(name))].includes(key),
  );
  if (stray)
    throw new InputError(
      `anorak ${command.name} has no flag -${stray}. To give a value that starts with "-", write --flag=value.`,
    );
  const given = command.flags
    .map(({ name }) => [name, parsed[dashed(name)]])
    .filter(([, value]) => value !== undefined);
  return { command, invocation: { words, flags: Object.fromEntries(given) } };
}
