import type { Client } from '../../../shared/api/client/index.ts';
import { pickNamed } from '../../arguments/pick-named.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';

const PASSKEY_HELP = "a passkey's id, its first letters or its name";

export const passkeys: DefineCommand = (program, act) => {
  const group = program
    .command('passkeys')
    .description('list, rename and revoke the passkeys that you made on the page')
    .addHelpText('after', examples({ "passkeys revoke 'old phone'": 'it can sign nobody in' }));
  group.command('list', { isDefault: true }).description('list your passkeys').action(act(list));
  group
    .command('rename')
    .description('rename a passkey')
    .argument('<passkey>', PASSKEY_HELP)
    .argument('<name...>', 'its new name')
    .action(act(rename));
  group
    .command('revoke')
    .description('revoke a passkey')
    .argument('<passkey>', PASSKEY_HELP)
    .action(act(revoke));
};

async function list(context: Context) {
  const { client } = await signedIn(context);
  context.out.print(await client.request('GET /me/passkeys', {}), ({ passkeys }) => {
    const rows = passkeys.map(({ id, name, domain, usedAt }) => [
      id,
      name,
      domain,
      usedAt ? `last used ${usedAt.slice(0, 10)}` : 'never used',
    ]);
    return inColumns(rows) || 'You have no passkeys. Make one on the page, under Account.';
  });
}

async function rename(context: Context, which: string, words: string[]) {
  const { client } = await signedIn(context);
  const params = { passkeyId: (await findPasskey(client, which)).id };
  const body = { name: words.join(' ') };
  const renamed = await client.request('PATCH /me/passkeys/{passkeyId}', { params, body });
  context.out.print(renamed, ({ name }) => `Renamed to ${name}.`);
}

async function revoke(context: Context, which: string) {
  const { client } = await signedIn(context);
  const found = await findPasskey(client, which);
  await client.request('DELETE /me/passkeys/{passkeyId}', { params: { passkeyId: found.id } });
  context.out.print(found, ({ name }) => `Revoked ${name}.`);
}

async function findPasskey(client: Client, which: string) {
  const { passkeys } = await client.request('GET /me/passkeys', {});
  return pickNamed(passkeys, which, { noun: 'passkey', code: 'no-such-passkey', list: 'passkeys' });
}
