import { examples, type Context, type DefineCommand } from '../command.ts';
import { CliError, failureOf } from '../errors.ts';

interface Flags {
  port?: string;
  host?: string;
  data?: string;
  lan?: boolean;
}

export const serve: DefineCommand = (program, act) =>
  program
    .command('serve')
    .description('run a server on this computer')
    .option('-p, --port <port>', 'the port (default: PORT, or 3000)')
    .option('--host <host>', 'the address to listen on (default: HOST, or this computer alone)')
    .option('--data <folder>', 'where games are kept (default: LAWNS_DATA, or your data folder)')
    .option('--lan', 'let other devices on your network in')
    .addHelpText('after', examples({ 'serve --lan': 'play with the phones in the house' }))
    .action(act(runServer));

async function runServer({ out }: Context, flags: Flags) {
  const { serve, StartError } = await import('./serve.ts');
  const told = (error: unknown) =>
    error instanceof StartError
      ? new CliError('failed', 'cannot-start', error.message, error.facts)
      : failureOf(error);
  try {
    await serve(
      { ...flags, json: out.json },
      { warn: out.note, fail: (error) => out.fail(told(error)) },
    );
  } catch (error) {
    throw told(error);
  }
}
