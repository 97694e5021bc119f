import { parseLink } from '../../shared/api/links.ts';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { usageError } from '../errors.ts';
import { playersOf, statusOf } from '../games/status.ts';
import { ask } from '../input.ts';
import { secretOfLink } from '../pick-game.ts';
import { notSignedIn, openSession, sessionAt, type Session } from '../session.ts';
import { keepSignIn } from '../sign-in.ts';

interface Flags {
  name?: string;
  code?: string;
}

export const join: DefineCommand = (program, act) =>
  program
    .command('join')
    .description('take a seat, becoming a player first if you are new')
    .argument('<link>', 'an invitation, or the id of a game that is open to you')
    .option('--name <name>', 'your name, if you are new to the server')
    .option('--code <code>', "the host's code, if a friends-only server wants one")
    .addHelpText(
      'after',
      examples({ "join 'https://lawns.example.com/games/…#invite=…'": 'it asks for your name' }),
    )
    .action(act(joinGame));

async function joinGame(context: Context, text: string, flags: Flags) {
  const link = parseLink(text);
  if (link && !link.gameId) {
    throw usageError('This link does not lead to a game. A sign-in link goes to `lawns login`.');
  }
  const id = link?.gameId ?? text.trim();
  const session = await openSession(context, link?.origin);
  const { url, client } = session.token ? session : await signUp(context, session, id, text, flags);

  const joined = await client.join(text.trim());
  const isUsual = url === (await openSession(context)).url;
  context.out.print(joined, (game) =>
    [
      `Joined game ${game.id} ${playersOf(game)}.`,
      statusOf(game),
      `\nPlay it with: lawns play ${isUsual ? game.id : `${url}/games/${game.id}`}`,
    ].join('\n'),
  );
}

async function signUp(
  context: Context,
  { url, client }: Session,
  id: string,
  text: string,
  flags: Flags,
) {
  const invite = secretOfLink(text);
  // A dead or used invitation should be found out before a player is made for it.
  const game = invite ? await client.getGame(id, { link: invite }) : null;
  if (game && game.status !== 'waiting') {
    const advice =
      'The invitation is no longer open. If the game is yours, see `lawns login --help`.';
    throw notSignedIn(url, advice);
  }

  const host = game?.seats[0]?.name;
  const question = `${host ? `${host} invites you to a game. ` : ''}What is your name?`;
  const name = flags.name ?? (await ask(context.terminal, question));
  if (!name) throw notSignedIn(url, 'Add --name NAME to join as a new player.');
  const { player, token } = await client.createPlayer({ name, invite, code: flags.code });
  await keepSignIn(context, { url, player, token });
  if (!context.out.json) context.out.note(`Welcome, ${player.name}. You are signed in at ${url}.`);
  return sessionAt(url, token);
}
