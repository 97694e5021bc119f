import {
  isCutShort,
  parseFragment,
  parseInvitation,
  parseLink,
} from '../../../shared/api/links.ts';
import { linkCutShort } from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError, hasCode, usageError } from '../../errors.ts';
import { houseRulesOf } from '../../games/kinds.ts';
import { paragraphs } from '../../games/show.ts';
import { playersOf, statusOf } from '../../games/status.ts';
import { notSignedIn, openSession, sessionAt, type Session } from '../../session/session.ts';
import { keepSignIn } from '../../session/credentials.ts';
import { ask } from '../../terminal/input.ts';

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
  const session = await openSession(context, link?.origin);
  const { url, client } = session.token ? session : await signUp(context, session, text, flags);

  const joined = await client.join(text).catch((error: unknown) => {
    throw (hasCode(error, 'no-such-game') && faultIn(text)) || error;
  });
  const isUsual = url === (await openSession(context)).url;
  context.out.print(joined, (game) =>
    paragraphs(
      `Joined game ${game.id} ${playersOf(game)}.\n${statusOf(game)}`,
      houseRulesOf(game)?.description,
      `Play it with: lawns play ${isUsual ? game.id : `${url}/games/${game.id}`}`,
    ),
  );
}

const isCut = (text: string) =>
  Boolean(parseLink(text) ?? parseInvitation(text).secret) && isCutShort(text);

/** Why a link gave no seat, as far as the link itself tells. */
function faultIn(text: string): CliError | null {
  const fault = (detail: string) => new CliError('notFound', 'no-such-game', detail);
  const kind = parseFragment(text)?.kind;
  if (isCut(text)) return linkCutShort();
  if (kind === 'watch') return fault('This link is only for watching. Use `lawns show` with it.');
  if (kind || !parseLink(text)) return null;
  return fault(
    'No such game is open to you. If this was an invitation, it was cut short before its "#invite=".',
  );
}

async function signUp(context: Context, { url, client }: Session, text: string, flags: Flags) {
  if (isCut(text)) throw linkCutShort();
  const { gameId, secret: invite } = parseInvitation(text);
  // A dead or used invitation should be found out before a player is made for it.
  const game = invite ? await client.getGame(gameId, { link: invite }) : null;
  if (game && game.status !== 'waiting') {
    const advice =
      'The invitation is no longer open. If the game is yours, see `lawns login --help`.';
    throw notSignedIn(url, advice);
  }
  const fault = game?.seats.every(({ type }) => type !== 'anyone') && faultIn(text);
  if (fault) throw fault;

  const host = game?.seats[0]?.name;
  const question = `${host ? `${host} invites you to a game. ` : ''}What is your name?`;
  const name = flags.name ?? (await ask(context.terminal, question));
  if (!name) throw notSignedIn(url, 'Add --name NAME to join as a new player.');
  const { player, token } = await client.createPlayer({ name, invite, code: flags.code });
  await keepSignIn(context, { url, player, token });
  if (!context.out.json) context.out.note(`Welcome, ${player.name}. You are signed in at ${url}.`);
  return sessionAt(url, token);
}
