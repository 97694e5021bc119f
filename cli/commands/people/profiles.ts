import { InvalidArgumentError } from 'commander';
import { listedPlayers } from '../../../shared/api/client/pages.ts';
import type { Me } from '../../../shared/api/routes/players.ts';
import type { Profile, Stats } from '../../../shared/api/routes/profiles.ts';
import { sum } from '../../../shared/engine/analysis/statistics.ts';
import { GOOSE_ACCESSORIES, GOOSE_PLUMAGES, type Goose } from '../../../shared/goose.ts';
import { distinctNames } from '../../../shared/text/names.ts';
import { quote } from '../../../shared/text/quote.ts';
import { pickPlayer, PLAYER_HELP } from '../../arguments/pick-player.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { withBotMark } from '../../games/seats.ts';
import { paragraphs } from '../../games/show.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';
import { qrCodeOf } from '../../terminal/qr-code.ts';

interface AppearanceFlags extends Partial<Goose> {
  listed?: boolean;
  bot?: boolean;
}

export const profiles: DefineCommand = (program, act) => {
  program
    .command('players')
    .description('list or search the players who have chosen to be listed')
    .argument('[search...]', 'parts of a name, in any case, with or without accents')
    .addHelpText('after', examples({ 'players zoe': 'find Zoë, and then `lawns challenge` her' }))
    .action(act(listPlayers));
  program
    .command('profile')
    .description("show a player's results and your record against them, by default your own")
    .argument('[player...]', PLAYER_HELP)
    .addHelpText('after', examples({ 'profile Barnacle': 'size up an opponent' }))
    .action(act(showProfile));
  program
    .command('appearance')
    .description('show or change how others see you: your listing, bot badge and goose')
    .option('--listed', 'let other players find you by name')
    .option('--no-listed', 'leave the directory')
    .option('--bot', 'say that a program makes your moves')
    .option('--no-bot', 'take that back')
    .option('--plumage <colour>', GOOSE_PLUMAGES.join(', '), oneOf(GOOSE_PLUMAGES))
    .option('--accessory <thing>', GOOSE_ACCESSORIES.join(', '), oneOf(GOOSE_ACCESSORIES))
    .addHelpText(
      'after',
      examples({
        'appearance --listed': 'join the directory',
        'appearance --plumage blue --accessory scarf': 'change your goose',
      }),
    )
    .action(act(changeAppearance));
  program
    .command('challenge-link')
    .description('print the link by which anyone can challenge you, even a newcomer')
    .option('--qr', 'also draw it as a QR code')
    .addHelpText('after', examples({ 'challenge-link --qr': 'for the person next to you' }))
    .action(act(printChallengeLink));
};

const oneOf = (choices: readonly string[]) => (text: string) => {
  const choice = text.trim().toLowerCase().replace('gray', 'grey');
  if (choices.includes(choice)) return choice;
  throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
};

async function listPlayers(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const q = words.join(' ');
  context.out.print({ players: await listedPlayers(client, q) }, ({ players }) => {
    const names = distinctNames(players);
    const rows = players.map(({ id, name, bot }) => [id, withBotMark(names.get(id) ?? name, bot)]);
    const nobody = q
      ? `No listed player fits ${quote(q)}.`
      : 'Nobody is listed yet. List yourself with `lawns appearance --listed`.';
    return inColumns(rows) || nobody;
  });
}

async function showProfile(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const { id } = await (words.length > 0 ? pickPlayer(client, words.join(' ')) : client.me());
  context.out.print(await client.request('GET /players/{id}', { params: { id } }), profileInWords);
}

const recordInWords = ({ wins, losses, draws }: NonNullable<Profile['stats']['yourRecord']>) =>
  `won ${wins}, lost ${losses}, drew ${draws}`;

function profileInWords({ id, name, bot, blocked, stats }: Profile): string {
  const results = Object.entries(stats.results).map(([kind, result]) => [
    kind,
    `played ${result.games}`,
    recordInWords(result),
  ]);
  return paragraphs(
    `${withBotMark(name, bot)}, ${id}${blocked ? ', whom you have blocked' : ''}`,
    inColumns(results) || 'No finished games yet.',
    inColumns(stats.trends.map(trendInWords)),
    stats.yourRecord ? `Against them you ${recordInWords(stats.yourRecord)}.` : '',
  );
}

function trendInWords({ kind, category, measure, weeks }: Stats['trends'][number]) {
  const games = sum(weeks.map((week) => week.games));
  const mean = sum(weeks.map((week) => week.mean * week.games)) / games;
  return [
    `${kind}, ${category}`,
    `${mean.toFixed(1)} ${measure} on average`,
    ...weeks.slice(-1).map((week) => `${week.mean.toFixed(1)} in the week of ${week.start}`),
  ];
}

async function changeAppearance(context: Context, flags: AppearanceFlags) {
  const { listed, bot, plumage, accessory } = flags;
  const { client } = await signedIn(context);
  let me = await client.me();
  const goose = (plumage ?? accessory) && {
    plumage: plumage ?? me.goose.plumage,
    accessory: accessory ?? me.goose.accessory,
  };
  if ([listed, bot, goose].some((change) => change !== undefined)) {
    me = await client.request('PATCH /me', { body: { listed, bot, goose } });
  }
  context.out.print(me, appearanceInWords);
}

const appearanceInWords = ({ listed, bot, goose }: Me) =>
  inColumns([
    ['Listed', listed ? 'yes' : 'no'],
    ['Bot', bot ? 'yes' : 'no'],
    ['Plumage', goose.plumage],
    ['Accessory', goose.accessory],
  ]);

async function printChallengeLink(context: Context, { qr }: { qr?: boolean }) {
  const { client } = await signedIn(context);
  const { id } = await client.me();
  const { url } = await client.request('GET /players/{id}', { params: { id } });
  const drawing = qr ? await qrCodeOf(url) : '';
  context.out.print({ url }, ({ url }) => drawing + url);
}
