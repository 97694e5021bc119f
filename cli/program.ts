import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { examples, type Act, type Context } from './command.ts';
import { loadCommands } from './commands/index.ts';
import { EXIT, failureOf, usageError } from './errors.ts';
import { createOutput } from './terminal/output.ts';
import { safeLines } from './terminal/safe-text.ts';
import type { Terminal } from './terminal/terminal.ts';

interface GlobalFlags {
  json?: boolean;
  url?: string;
}

/** Runs one `lawns` command to its end, and gives its exit code. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  const program = createProgram(terminal);
  const context = (): Context => {
    const { json = false, url } = program.opts<GlobalFlags>();
    return { terminal, url, out: createOutput(terminal, json) };
  };
  const act: Act =
    (action) =>
    (...values) =>
      action(context(), ...values);
  for (const [heading, commands] of Object.entries(await loadCommands())) {
    program.commandsGroup(`${heading}:`);
    for (const define of commands) define(program, act);
  }

  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return EXIT.ok;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.ok;
    const failure = error instanceof CommanderError ? misuse(error) : failureOf(error);
    context().out.fail(failure);
    return failure.exitCode;
  }
}

function createProgram({ stdout, stderr }: Terminal): Command {
  return new Command('lawns')
    .description('Game of Lawns, from a terminal or a script.')
    .version(manifest.version, '-V, --version', 'print the version')
    .option('--json', 'print JSON, for scripts')
    .option('--url <address>', 'the server (default: LAWNS_URL, or where you last signed in)')
    .helpOption('-h, --help', 'explain a command, with examples')
    .helpCommand('help [command]', 'explain a command, with examples')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(safeLines(text)),
      outputError: () => {},
    })
    .exitOverride()
    .addHelpText(
      'after',
      examples({
        'join LINK': 'take up an invitation',
        'login Greylag --url https://lawns.example.com': 'or begin without one',
        'new --bot easy': 'start a game against the computer',
        play: 'play it here',
      }),
    );
}

function misuse({ code, message }: CommanderError) {
  const problem = code === 'commander.help' ? 'name a command' : message.replace(/^error: /, '');
  const sentence = problem.charAt(0).toUpperCase() + problem.slice(1);
  return usageError(`${sentence}\nAdd --help to see what is expected.`);
}
