import { examples, type Context, type DefineCommand } from '../command.ts';
import { CliError } from '../errors.ts';
import { serverAddress } from '../session/session.ts';

export const smoke: DefineCommand = (program, act) =>
  program
    .command('smoke')
    .description('test a server by playing a whole game on it')
    .argument('<url>', "the server's address")
    .option('--code <code>', 'the sign-up code (default: LAWNS_SIGN_UP_CODE)')
    .addHelpText('after', examples({ 'smoke https://lawns.example.com': 'after an upgrade' }))
    .action(act(testServer));

async function testServer({ out, terminal }: Context, address: string, flags: { code?: string }) {
  const url = serverAddress(address);
  const { smoke, CHECKS, SmokeFailure } = await import('./smoke.ts');
  const stop = new AbortController();
  terminal.onStop(() => stop.abort(new Error('The test was stopped.')));
  try {
    const result = await smoke(url, {
      code: flags.code ?? terminal.env.LAWNS_SIGN_UP_CODE,
      signal: stop.signal,
      onPass: (check) => out.json || out.note(`ok  ${CHECKS[check]}`),
    });
    out.print(result, ({ url }) => `${url} works.`);
  } catch (error) {
    if (!(error instanceof SmokeFailure)) throw error;
    throw new CliError('failed', 'smoke-failed', error.message, { check: error.check });
  }
}
