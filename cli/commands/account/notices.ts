import { InvalidArgumentError, Option } from 'commander';
import type { AnswerOf, InputOf } from '../../../shared/api/client/index.ts';
import { NOTICE_TYPES, noticesBesides, type NoticeType } from '../../../shared/api/notice-types.ts';
import type { Receiver } from '../../../shared/api/routes/notices.ts';
import { pickNamed } from '../../arguments/pick-named.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError, usageError } from '../../errors.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';

interface Choice {
  only?: NoticeType[];
  except?: NoticeType[];
  all?: boolean;
}

type AddFlags = Pick<InputOf<'POST /me/receivers'>, 'type' | 'name'> & Choice;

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
        'notices choose ntfy --only turn,reminder': 'hear of nothing else there',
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
    .addOption(typeOption())
    .option('--name <name>', 'what to call it')
    .addOption(onlyOption())
    .addOption(exceptOption())
    .action(act(add));
  forOne('choose', 'choose which notices a receiver gets')
    .addOption(onlyOption())
    .addOption(exceptOption())
    .addOption(new Option('--all', 'every notice').conflicts(['only', 'except']))
    .action(act(choose));
  forOne('test', 'send a test notice').action(act(test));
  forOne('on', 'switch a receiver on').action(act(switchTo(true)));
  forOne('off', 'switch a receiver off').action(act(switchTo(false)));
  forOne('remove', 'remove a receiver').action(act(remove));
};

export const typeOption = () =>
  new Option('--type <type>', 'what to send (default: told from the URL)').choices(TYPES);

const onlyOption = () =>
  new Option('--only <types>', `some of ${NOTICE_TYPES.join(', ')}`).argParser(addTypes);

const exceptOption = () =>
  new Option('--except <types>', 'all notices but these').argParser(addTypes).conflicts('only');

function addTypes(text: string, earlier: NoticeType[] = []): NoticeType[] {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [''];
  const types = words.flatMap((word) => NOTICE_TYPES.filter((type) => type === word));
  if (types.length === words.length) return [...earlier, ...types];
  throw new InvalidArgumentError(`Write some of ${NOTICE_TYPES.join(', ')}, with commas between.`);
}

const chosenBy = ({ only, except, all }: Choice) =>
  all ? [...NOTICE_TYPES] : (only ?? (except && noticesBesides(except)));

/** Undefined if it gets them all. An older server sends all, and no list. */
function choiceOf({ notices = [...NOTICE_TYPES] }: Partial<Receiver>): string | undefined {
  if (noticesBesides(notices).length === 0) return undefined;
  return notices.length > 0 ? `only ${notices.join(', ')}` : 'no notices';
}

async function list(context: Context) {
  const { client } = await signedIn(context);
  context.out.print(
    await client.request('GET /me/receivers', {}),
    ({ receivers }) =>
      inColumns(receivers.map((one) => [one.id, one.name, one.type, one.address, healthOf(one)])) ||
      'You get no notices. See `lawns notices --help`.',
  );
}

export function healthOf(receiver: Pick<Receiver, 'enabled' | 'failure'>): string {
  const { enabled, failure } = receiver;
  const state = [enabled ? 'on' : 'switched off', choiceOf(receiver)].filter(Boolean).join(', ');
  return failure
    ? `${state}, failing since ${failure.since.slice(0, 10)}: ${failure.detail}`
    : state;
}

async function add(context: Context, url: string, { type, name, ...choice }: AddFlags) {
  const { client } = await signedIn(context);
  const body = { url, type, name, notices: chosenBy(choice) };
  const added = await client.request('POST /me/receivers', { body });
  context.out.print(
    added,
    (one) => `Added ${one.name}. Try it with: lawns notices test ${one.id}${secretOf(one)}`,
  );
  if (added.address.startsWith('ntfy.sh/') && !context.out.json) context.out.note(NTFY_LIMIT);
}

export const secretOf = ({ secret }: { secret?: string }) =>
  secret ? `\nVerify its signatures with: ${secret}` : '';

async function pickReceiver(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const { receivers } = await client.request('GET /me/receivers', {});
  const receiver = pickNamed(receivers, words.join(' '), WORDING);
  return { client, receiver, params: { receiverId: receiver.id } };
}

async function test(context: Context, words: string[]) {
  const { client, params } = await pickReceiver(context, words);
  printTest(context, await client.request('POST /me/receivers/{receiverId}/test', { params }));
}

export function printTest(context: Context, outcome: AnswerOf<'POST /leagues/{id}/receiver/test'>) {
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

async function choose(context: Context, words: string[], choice: Choice) {
  const notices = chosenBy(choice);
  if (!notices) throw usageError('Say which notices, with --only, --except or --all.');
  const { client, params } = await pickReceiver(context, words);
  context.out.print(
    await client.request('PATCH /me/receivers/{receiverId}', { params, body: { notices } }),
    (changed) => `${changed.name} gets ${choiceOf(changed) ?? 'every notice'}.`,
  );
}

async function remove(context: Context, words: string[]) {
  const { client, receiver, params } = await pickReceiver(context, words);
  await client.request('DELETE /me/receivers/{receiverId}', { params });
  context.out.print(receiver, ({ name }) => `Removed ${name}.`);
}
