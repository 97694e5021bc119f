import type { Client, Token } from '../../../shared/api/client/index.ts';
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

async function list(context: Context) {
  const { client } = await signedIn(context);
  context.out.print(await client.request('GET /me/tokens', {}), ({ tokens }) =>
    inColumns(
      tokens.map(({ id, name, type, createdAt, current }) => {
        return [id, name, type, createdAt.slice(0, 10), current ? 'in use here' : ''];
      }),
    ),
  );
}

async function create(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const body = { name: words.join(' ') || undefined };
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
