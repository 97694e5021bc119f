import { Option } from 'commander';
import type { InputOf } from '../../../shared/api/client/index.ts';
import type { Receiver } from '../../../shared/api/routes/notices.ts';
import { pickNamed } from '../../arguments/pick-named.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError } from '../../errors.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';

type AddFlags = Pick<InputOf<'POST /me/receivers'>, 'type' | 'name'>;

const TYPES = ['webhook', 'discord', 'slack', 'ntfy'];
const WORDING = { noun: 'receiver', code: 'no-such-receiver', list: 'notices' };
const NTFY_LIMIT =
  'ntfy.sh takes 250 messages a day from each sending address, and a server on AWS shares its ' +
  'address with strangers. Notices there may come late or never, so add a second receiver too.';

export const notices: DefineCommand = (program, act) => {
  const group = program
    .command('notices')
    .description('choose where you hear of your turns: Discord, Slack, ntfy or a webhook')
    .addHelpText(
      'after',
      examples({
        'notices add https://ntfy.sh/a-topic-nobody-can-guess': 'get them in the ntfy app',
        'notices test ntfy': 'see that it works',
      }),
    );
  const forOne = (name: string, description: string) =>
    group
      .command(name)
      .description(description)
      .argument('<receiver...>', 'its name, its id or the first letters of that');

  group.command('list', { isDefault: true }).description('list your receivers').action(act(list));
  group
    .command('add')
    .description('add a receiver')
    .argument('<url>', "a webhook's URL")
    .addOption(
      new Option('--type <type>', 'what to send (default: told from the URL)').choices(TYPES),
    )
    .option('--name <name>', 'what to call it')
    .action(act(add));
  forOne('test', 'send a test notice').action(act(test));
  forOne('on', 'switch a receiver on').action(act(switchTo(true)));
  forOne('off', 'switch a receiver off').action(act(switchTo(false)));
  forOne('remove', 'remove a receiver').action(act(remove));
};

async function list(context: Context) {
  const { client } = await signedIn(context);
  context.out.print(
    await client.request('GET /me/receivers', {}),
    ({ receivers }) =>
      inColumns(receivers.map((one) => [one.id, one.name, one.type, one.address, healthOf(one)])) ||
      'You get no notices. See `lawns notices --help`.',
  );
}

function healthOf({ enabled, failure }: Receiver): string {
  const state = enabled ? 'on' : 'switched off';
  return failure
    ? `${state}, failing since ${failure.since.slice(0, 10)}: ${failure.detail}`
    : state;
}

async function add(context: Context, url: string, { type, name }: AddFlags) {
  const { client } = await signedIn(context);
  const added = await client.request('POST /me/receivers', { body: { url, type, name } });
  context.out.print(
    added,
    ({ id, name, secret }) =>
      `Added ${name}. Try it with: lawns notices test ${id}` +
      (secret ? `\nVerify its signatures with: ${secret}` : ''),
  );
  if (added.address.startsWith('ntfy.sh/') && !context.out.json) context.out.note(NTFY_LIMIT);
}

async function pickReceiver(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const { receivers } = await client.request('GET /me/receivers', {});
  const receiver = pickNamed(receivers, words.join(' '), WORDING);
  return { client, receiver, params: { receiverId: receiver.id } };
}

async function test(context: Context, words: string[]) {
  const { client, params } = await pickReceiver(context, words);
  const outcome = await client.request('POST /me/receivers/{receiverId}/test', { params });
  if (!outcome.delivered) throw new CliError('failed', 'not-delivered', outcome.detail, outcome);
  context.out.print(outcome, ({ receiver }) => `Delivered to ${receiver.name}.`);
}

const switchTo = (enabled: boolean) => async (context: Context, words: string[]) => {
  const { client, params } = await pickReceiver(context, words);
  const changed = await client.request('PATCH /me/receivers/{receiverId}', {
    params,
    body: { enabled },
  });
  context.out.print(changed, ({ name }) => `Switched ${name} ${enabled ? 'on' : 'off'}.`);
};

async function remove(context: Context, words: string[]) {
  const { client, receiver, params } = await pickReceiver(context, words);
  await client.request('DELETE /me/receivers/{receiverId}', { params });
  context.out.print(receiver, ({ name }) => `Removed ${name}.`);
}
