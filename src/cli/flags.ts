import yargs, { type Argv } from "yargs";
import { InputError } from "../core/errors.js";
import { Names, quoted, suggest } from "../core/words.js";
import { VERSION } from "../node/version.js";
import type { Command, Invocation } from "./command.js";

const BEFORE_VALIDATION = true;

const dashed = (name: string): string => name.replace(/_/g, "-");

/** Everything stays text, since yargs would turn `10k` into NaN and `a.b` into an object. */
const parser = (args: readonly string[]): Argv =>
  yargs([...args])
    .scriptName("anorak")
    .locale("en")
    .help(false)
    .version(false)
    .wrap(Math.min(110, process.stdout.columns || 110))
    // @ts-expect-error: @types/yargs lacks this method.
    .usageConfiguration({ "hide-types": true })
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
      "camel-case-expansion": false,
    });

const usageOf = ({ name, words }: Command): string => [name, words?.usage].filter(Boolean).join(" ");

const examplesOf = ({ name, examples }: Command): string[] => examples.map((it) => `  anorak ${name} ${it}`.trimEnd());

/** Examples are added unwrapped, so that they can be copied. */
const helpOf = async (argv: Argv, examples: readonly string[]): Promise<string> =>
  `${(await argv.getHelp()).trimEnd()}\n\nExamples:\n${examples.join("\n")}\n`;

function overview(commands: readonly Command[]): Promise<string> {
  const argv = parser([])
    .usage("anorak <command> [flags]\n\nExact odds, simulated battles and verdicts for wargame designers.")
    .epilogue("anorak <command> --help lists a command's flags, and anorak --version gives the version.");
  for (const command of commands) argv.command(usageOf(command), command.summary);
  const examples = commands.slice(0, 5).map((command) => examplesOf(command)[0]);
  return helpOf(argv, examples);
}

/** Aliases cannot list every letter case, plural and dash, so each flag is put in the one spelling that yargs knows. */
function respelled(args: readonly string[], { flags }: Command): string[] {
  const names = flags.map(({ name }) => dashed(name));
  const known = Names.words("flag", [...names, ...names.map((name) => `no-${name}`)]);
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.map((arg, at) => {
    const [, name, value = ""] = (at < end && /^(?:--|[–—]-?|-(?=[a-z]))([^=]+)(=.*)?$/is.exec(arg)) || [];
    return name === undefined ? arg : `--${known.findSingularToo(name) ?? name}${value}`;
  });
}

/** Braking orders, such as "-2; -1", would be taken for a flag. */
function withMinusJoined(args: readonly string[], { flags }: Command): string[] {
  const takesValue = (arg?: string): boolean => flags.some(({ name, bare }) => !bare && arg === `--${dashed(name)}`);
  const isMinus = (at: number): boolean => /^-\d/.test(args[at] ?? "") && takesValue(args[at - 1]);
  return args.flatMap((arg, at) => (isMinus(at) ? [] : isMinus(at + 1) ? `${arg}=${args[at + 1]}` : arg));
}

/** Says what to type instead of a flag that yargs did not know. `key` is its name without dashes or "no-". */
function unknownFlag(key: string, args: readonly string[], { name, flags }: Command): InputError {
  const typed = args.map((arg) => arg.split("=")[0]).find((arg) => arg === `--${key}` || arg === `--no-${key}`);
  if (!typed)
    return new InputError(
      `anorak ${name} has no flag -${key}. To give a value that starts with "-", write --flag=value.`,
    );
  const valid = flags.filter(({ hidden }) => !hidden).map((flag) => `--${dashed(flag.name)}`);
  if (valid.includes("--set") && !/Did you/.test(suggest(typed, valid))) {
    return new InputError(
      `anorak ${name} has no flag ${quoted(typed)}. For a param, write --set ${key}=VALUE. See anorak ${name} --help.`,
    );
  }
  const hint = valid.length ? suggest(typed, valid).replace(/Use .*/, `See anorak ${name} --help.`) : "It has none.";
  return new InputError(`anorak ${name} has no flag ${quoted(typed)}. ${hint}`);
}

function parserFor(command: Command, args: readonly string[]): Argv {
  const known = ["_", "$0", "--", "help", "h", ...command.flags.map(({ name }) => dashed(name))];
  const argv = parser(args)
    .usage(`anorak ${usageOf(command)} [flags]\n\n${command.summary}.`)
    .epilogue(command.epilogue ?? "")
    // The built-in help would also take the word "help", which may name a scenario.
    .option("help", { type: "boolean", alias: "h", hidden: true, skipValidation: true })
    .middleware((parsed) => {
      const unknown = Object.keys(parsed).find((key) => !known.includes(key));
      if (unknown !== undefined && !parsed.help) throw unknownFlag(unknown, args, command);
    }, BEFORE_VALIDATION);
  for (const { name, help, group, hidden, bare } of command.flags)
    argv.option(dashed(name), { type: bare ? "boolean" : "string", describe: help, group: `${group}:`, hidden });
  return argv;
}

/** What the command line asks for: a command to run, or some text to print. */
export async function readCommandLine(
  args: readonly string[],
  commands: readonly Command[],
): Promise<string | { command: Command; invocation: Invocation }> {
  // yargs is given only the chosen command, since its own dispatch knows neither "Armor" nor "salvos".
  const [first = "--help", ...rest] = args[0] === "help" ? [...args.slice(1), "--help"] : args;
  if (first === "--version" || first === "-v") return `${VERSION}\n`;
  if (first === "--help" || first === "-h") return overview(commands);
  const command = Names.of("command", commands).get(first);

  const argv = parserFor(command, withMinusJoined(respelled(rest, command), command));
  const parsed = argv.parseSync();
  if (parsed.help) return helpOf(argv, examplesOf(command));
  const words = parsed._.map(String);
  // yargs can count the words, but would not say which one is too many.
  const stray = words[command.words?.most ?? 0];
  if (stray !== undefined)
    throw new InputError(
      `anorak ${command.name} did not expect ${quoted(stray)}. Put quotes round a value that has spaces.`,
    );
  const given = command.flags
    .map(({ name }) => [name, parsed[dashed(name)]])
    .filter(([, value]) => value !== undefined);
  return { command, invocation: { words, flags: Object.fromEntries(given) } };
}
