import type { Client } from '../../../shared/api/client/index.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError, hasCode } from '../../errors.ts';
import { forgetToken, readCredentials } from '../../session/credentials.ts';
import { openSession, sessionAt, signedIn } from '../../session/session.ts';
import { confirm } from '../../terminal/input.ts';
import { qrCodeOf } from '../../terminal/qr-code.ts';

export const account: DefineCommand = (program, act) => {
  program
    .command('whoami')
    .description('say who is signed in, and where')
    .addHelpText('after', examples({ 'whoami --json': 'get your id, for a friend to challenge' }))
    .action(act(whoAmI));
  program
    .command('sign-in-link')
    .description('make your link for other devices, replacing the last one')
    .option('--qr', 'also draw it as a QR code')
    .addHelpText('after', examples({ 'sign-in-link --qr': 'carry on from your phone' }))
    .action(act(makeSignInLink));
  program
    .command('sign-in-code')
    .description('make a short code that signs another device in, once, within 10 minutes')
    .option('--qr', 'also draw it as a QR code')
    .addHelpText('after', examples({ 'sign-in-code': 'to type on a phone, or into `lawns login`' }))
    .action(act(makeSignInCode));
  program
    .command('rename')
    .description('change your name')
    .argument('<name...>', 'your new name')
    .addHelpText('after', examples({ 'rename Mother Goose': 'your games follow within a minute' }))
    .action(act(rename));
  program
    .command('logout')
    .description('revoke the saved token and forget it')
    .option('-y, --yes', 'even if it is your only one')
    .addHelpText('after', examples({ logout: 'sign this computer out' }))
    .action(act(logOut));
};

async function whoAmI(context: Context) {
  const { url, client } = await signedIn(context);
  const player = await client.me();
  context.out.print({ url, player }, ({ player }) => `${player.name} (${player.id}) at ${url}`);
}

async function makeSignInLink(context: Context, { qr }: { qr?: boolean }) {
  const { client } = await signedIn(context);
  const link = await client.request('POST /me/sign-in-link', {});
  const drawing = qr ? await qrCodeOf(link.url) : '';
  context.out.print(link, ({ url }) => drawing + url);
  if (!context.out.json)
    context.out.note('Whoever has this link can play as you: keep it private.');
}

async function makeSignInCode(context: Context, { qr }: { qr?: boolean }) {
  const { url, client } = await signedIn(context);
  const made = await client.request('POST /me/sign-in-code', {});
  const drawing = qr ? await qrCodeOf(made.url) : '';
  context.out.print(made, ({ code }) => drawing + code);
  if (context.out.json) return;
  context.out.note(`Type it at ${url}/sign-in, or run: lawns login ${made.code} --url ${url}`);
}

async function rename(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const player = await client.request('PATCH /me', { body: { name: words.join(' ') } });
  context.out.print(player, ({ name }) => `You are now ${name}.`);
}

async function logOut(context: Context, { yes }: { yes?: boolean }) {
  const { terminal, out } = context;
  const { url } = await openSession(context);
  const token = (await readCredentials(terminal.env)).tokens[url];
  if (!token) throw new CliError('signedOut', 'no-token', `No token is saved for ${url}.`);
  const { client } = sessionAt(url, token);
  try {
    if (!yes && (await isOnlyToken(client))) {
      const warning =
        'This is your only token: without a link from `lawns sign-in-link`, your games are lost.';
      await confirm(terminal, warning);
    }
    await client.request('POST /sign-out', {});
  } catch (error) {
    if (!hasCode(error, 'bad-token')) throw error;
  }
  await forgetToken(terminal.env, url);
  out.print({ url }, () => `Signed out of ${url}.`);
}

async function isOnlyToken(client: Client): Promise<boolean> {
  try {
    return (await client.request('GET /me/tokens', {})).tokens.length === 1;
  } catch (error) {
    // A token that may not list the others was made by one of them.
    if (hasCode(error, 'missing-scope')) return false;
    throw error;
  }
}
