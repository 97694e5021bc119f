import type { Player } from '../../../shared/api/client/index.ts';
import {
  CUT_SHORT,
  isCutShort,
  parseFragment,
  parseLink,
  signInProof,
} from '../../../shared/api/links.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError, hasCode, usageError } from '../../errors.ts';
import { keepSignIn, readCredentials, type SignIn } from '../../session/credentials.ts';
import { openSession, sessionAt } from '../../session/session.ts';
import { ask, confirm, readInput } from '../../terminal/input.ts';

interface Flags {
  token?: string;
  signInCode?: string;
  code?: string;
  invite?: string;
  yes?: boolean;
}

/** As a code is printed, or with a digit, in one case and any punctuation. Mary-Jane is a name. */
const LIKE_A_CODE =
  /^([0-9A-Z]{4}-[0-9A-Z]{4}|(?=.*\d)\p{P}*([0-9A-Z]{4}-[0-9A-Z]{4}|[0-9a-z]{4}-[0-9a-z]{4})\p{P}*)$/u;

export const login: DefineCommand = (program, act) =>
  program
    .command('login')
    .description('become a player, or sign in as one')
    .argument('[name-or-link...]', 'a name for a new player, or your sign-in link or code')
    .option('--sign-in-code <code>', 'a short code from another device, however it is spelled')
    .option('--token <token>', 'sign in with a token, or - to read one from standard input')
    .option('--code <code>', 'on a friends-only server: the sign-up code')
    .option('--invite <link>', 'on a friends-only server: an invitation')
    .option('-y, --yes', 'replace the sign-in that is saved for this server')
    .addHelpText(
      'after',
      examples({
        'login Greylag --url https://lawns.example.com': 'become a new player',
        "login 'https://lawns.example.com/sign-in#link=…'": 'be the player that you are elsewhere',
        'login K3X9-7QPM': 'the same, with a short code from there',
        'login --token - < token.txt': 'use a token, keeping it out of your history',
      }),
    )
    .action(act(logIn));

async function logIn(context: Context, words: string[], flags: Flags) {
  const { terminal, out } = context;
  const given = words.join(' ').trim();
  const ways = [given || undefined, flags.token, flags.signInCode];
  if (ways.filter((way) => way !== undefined).length > 1) {
    throw usageError('Give a name, a link, a code or --token: one.');
  }
  const token = flags.token === '-' ? String(await readInput(terminal, '-', 1000)) : flags.token;
  const typed =
    (token ?? flags.signInCode)?.trim() ??
    (given || (await ask(terminal, 'Your name, or sign-in link:')));
  if (!typed) throw usageError('Give a name for a new player, a sign-in link or --token.');

  const link = token ? null : parseLink(typed);
  const isLink = !token && isSignInLink(typed);
  const { url } = await openSession(context, (link ?? parseLink(flags.invite ?? ''))?.origin);

  const isCode = flags.signInCode !== undefined || LIKE_A_CODE.test(typed);
  const saved = flags.yes ? null : await savedSignIn(context, url);
  const isSame = saved && (token ? saved.token === typed : saved.player.name === typed);
  if (saved && !isSame) {
    const warning =
      `You are signed in at ${url} as ${saved.player.name}, and can only get back ` +
      'with a link from `lawns sign-in-link` or another token.';
    await confirm(terminal, warning);
  }

  const { client } = sessionAt(url, token && typed);
  const enter = async (): Promise<{ player: Player; token: string }> => {
    if (token) return { player: await client.me(), token: typed };
    if (isLink || isCode) return client.request('POST /sign-in', { body: signInProof(typed) });
    return client.createPlayer({ name: typed, code: flags.code, invite: flags.invite });
  };
  const signIn = isSame ? saved : { url, ...(await enter()) };
  await keepSignIn(context, signIn);
  out.print(signIn, ({ player }) => `Signed in as ${player.name} at ${url}.`);
}

/** Throws for a link that cannot sign anyone in, which must not be taken for a new player's name. */
function isSignInLink(text: string): boolean {
  const link = parseLink(text);
  const kind = parseFragment(text)?.kind ?? '';
  if (link?.gameId || ['invite', 'watch'].includes(kind)) {
    throw usageError('This link leads to a game. Use `lawns join` with it.');
  }
  const hasProof = ['link', 'code'].includes(kind);
  if (hasProof ? isCutShort(text) : link && text.includes('/sign-in')) {
    throw new CliError('signedOut', 'bad-sign-in', inEnglish(CUT_SHORT));
  }
  if (link && !hasProof) throw usageError("Give a server's address with --url.");
  return hasProof;
}

async function savedSignIn({ terminal }: Context, url: string): Promise<SignIn | null> {
  const token = (await readCredentials(terminal.env)).tokens[url];
  try {
    return token ? { url, player: await sessionAt(url, token).client.me(), token } : null;
  } catch (error) {
    if (hasCode(error, 'bad-token')) return null;
    throw error;
  }
}
