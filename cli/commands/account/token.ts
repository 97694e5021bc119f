import { InvalidArgumentError } from 'commander';
import type { Client, Token } from '../../../shared/api/client/index.ts';
import { SCOPES, type Scope } from '../../../shared/api/scopes.ts';
import { pickNamed } from '../../arguments/pick-named.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';
import { confirm } from '../../terminal/input.ts';

const TOKEN_HELP = "a token's id, its first letters or its name";

export const token: DefineCommand = (program, act) => {
  const group = program
    .command('token')
    .alias('tokens')
    .description('list, create, rename and revoke tokens')
    .addHelpText(
      'after',
      examples({
        'token create cron bot': 'print a new token, for LAWNS_TOKEN',
        'token create --scopes read,play cron bot': 'one that cannot touch your account',
        "token revoke 'cron bot'": 'lock it out, at once',
      }),
    );
  group
    .command('list', { isDefault: true })
    .description('list your tokens and signed-in browsers')
    .action(act(list));
  group
    .command('create')
    .description('make a token, which is shown only this once')
    .argument('[name...]', 'what it is for')
    .option(
      '--scopes <list>',
      `what it may do: any of ${SCOPES.join(',')} (default: all)`,
      addScopes,
    )
    .action(act(create));
  group
    .command('rename')
    .description('rename a token')
    .argument('<token>', TOKEN_HELP)
    .argument('<name...>', 'its new name')
    .action(act(rename));
  group
    .command('revoke')
    .description('revoke a token')
    .argument('<token>', TOKEN_HELP)
    .option('-y, --yes', 'even the one in use here')
    .action(act(revoke));
};

function addScopes(text: string, others: Scope[] = []): Scope[] {
  const named = text.split(',').map((word) => {
    const scope = SCOPES.find((known) => known === word.trim());
    if (scope) return scope;
    throw new InvalidArgumentError(`Write any of ${SCOPES.join(', ')}, with commas between.`);
  });
  return [...others, ...named];
}

async function list(context: Context) {
  const { client } = await signedIn(context);
  context.out.print(await client.request('GET /me/tokens', {}), ({ tokens }) =>
    inColumns(
      tokens.map((token) => {
        const { id, name, type, createdAt, current } = token;
        // An older server sends no scopes.
        const { scopes = SCOPES } = token as Partial<Token>;
        const limit = scopes.length < SCOPES.length ? `only ${scopes.join(',')}` : '';
        return [id, name, type, createdAt.slice(0, 10), current ? 'in use here' : '', limit];
      }),
    ),
  );
}

async function create(context: Context, words: string[], { scopes }: { scopes?: Scope[] }) {
  const { client } = await signedIn(context);
  const body = { name: words.join(' ') || undefined, scopes };
  context.out.print(await client.request('POST /me/tokens', { body }), ({ token }) => token);
}

async function rename(context: Context, which: string, words: string[]) {
  const { client } = await signedIn(context);
  const params = { tokenId: (await findToken(client, which)).id };
  const body = { name: words.join(' ') };
  const renamed = await client.request('PATCH /me/tokens/{tokenId}', { params, body });
  context.out.print(renamed, ({ name }) => `Renamed to ${name}.`);
}

async function revoke(context: Context, which: string, { yes }: { yes?: boolean }) {
  const { client } = await signedIn(context);
  const found = await findToken(client, which);
  if (found.current && !yes) {
    await confirm(context.terminal, 'This token is in use here: you will be signed out.');
  }
  await client.request('DELETE /me/tokens/{tokenId}', { params: { tokenId: found.id } });
  context.out.print(found, ({ name }) => `Revoked ${name}.`);
}

async function findToken(client: Client, which: string): Promise<Token> {
  const { tokens } = await client.request('GET /me/tokens', {});
  return pickNamed(tokens, which, { noun: 'token', code: 'no-such-token', list: 'token list' });
}
