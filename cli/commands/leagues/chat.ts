import type { InputOf } from '../../../shared/api/client/index.ts';
import type { Context, DefineCommand } from '../../command.ts';
import { healthOf, printTest, secretOf, typeOption } from '../account/notices.ts';
import { leagueOption, organised, pickLeague } from './pick-league.ts';

interface Flags extends Pick<InputOf<'PUT /leagues/{id}/receiver'>, 'type'> {
  league?: string;
}

const OWN = organised('current league');

export const chatCommands: DefineCommand = (league, act) => {
  const chat = league
    .command('chat')
    .description("post the start, results, a daily digest and the winner to the team's chat");
  const command = (name: string, description: string) =>
    chat
      .command(name, { isDefault: name === 'show' })
      .description(description)
      .addOption(leagueOption());

  command('show', 'say where posts go').action(act(show));
  command('set', 'post to Slack, Discord, ntfy or a webhook of your own')
    .argument('<url>', "the webhook's address")
    .addOption(typeOption())
    .action(act(set));
  command('test', 'send a test post').action(act(test));
  command('on', 'switch the posts on').action(act(switchTo(true)));
  command('off', 'switch the posts off').action(act(switchTo(false)));
  command('remove', 'forget the chat').action(act(remove));
};

async function show(context: Context, flags: Flags) {
  const { client, params } = await pickLeague(context, flags.league, OWN);
  context.out.print(
    await client.request('GET /leagues/{id}/receiver', { params }),
    ({ receiver }) =>
      receiver
        ? `${receiver.name} at ${receiver.address}: ${healthOf(receiver)}`
        : 'The league has no chat. Add one with `lawns league chat set URL`.',
  );
}

async function set(context: Context, url: string, { league, type }: Flags) {
  const { client, params } = await pickLeague(context, league, OWN);
  context.out.print(
    await client.request('PUT /leagues/{id}/receiver', { params, body: { url, type } }),
    (chat) =>
      `Posts go to ${chat.name}. Try it with: lawns league chat test -l ${params.id}${secretOf(chat)}`,
  );
}

async function test(context: Context, flags: Flags) {
  const { client, params } = await pickLeague(context, flags.league, OWN);
  printTest(context, await client.request('POST /leagues/{id}/receiver/test', { params }));
}

const switchTo = (enabled: boolean) => async (context: Context, flags: Flags) => {
  const { client, params } = await pickLeague(context, flags.league, OWN);
  context.out.print(
    await client.request('PATCH /leagues/{id}/receiver', { params, body: { enabled } }),
    ({ name }) => `Switched ${name} ${enabled ? 'on' : 'off'}.`,
  );
};

async function remove(context: Context, flags: Flags) {
  const { client, params } = await pickLeague(context, flags.league, OWN);
  await client.request('DELETE /leagues/{id}/receiver', { params });
  context.out.print({ receiver: null }, () => 'The league has no chat now.');
}
