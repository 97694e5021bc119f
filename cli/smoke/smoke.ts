import { ApiError, createClient } from '../../shared/api/client/index.ts';
import { messageOf } from '../errors.ts';
import { expectThat, type Target } from './check.ts';
import { checkIfMatch, checkPolling, placeLawns, playToTheEnd, type SmokeGame } from './game.ts';
import { checkDeepLink, checkNotFound, checkOpenApi, checkPage } from './page.ts';
import { TestPlayers } from './players.ts';

/** In the order in which they run. */
export const CHECKS = {
  health: 'the API reaches its table',
  page: 'the page loads, with its scripts and styles side by side',
  'deep-link': 'a link to a game opens the page',
  'not-found': 'an unknown API path gives a 404 in JSON',
  openapi: 'the OpenAPI document is served',
  start: 'two players sign up and start a game',
  polling: 'an unchanged game gives a 304',
  'if-match': 'a move with an outdated If-Match is refused',
  game: 'the game is played to its end',
  removal: 'the players are removed',
} as const;

type Check = keyof typeof CHECKS;

interface SmokeOptions extends Omit<Target, 'url'> {
  /** For a friends-only server. */
  code?: string;
  onPass?: (check: Check) => void;
}

export class SmokeFailure extends Error {
  constructor(
    readonly check: Check,
    cause: unknown,
  ) {
    super(`Failed: ${CHECKS[check]}. ${messageOf(cause)}`, { cause });
  }
}

/** Tries a server as its players would. It throws at the first fault, and tidies up either way. */
export async function smoke(url: string, { code, onPass, ...options }: SmokeOptions = {}) {
  const target = { ...options, url };
  const players = new TestPlayers(target);
  const passed: Check[] = [];

  async function run<T>(check: Check, step: () => Promise<T>): Promise<T> {
    const result = await step().catch((error: unknown) => {
      throw new SmokeFailure(check, error);
    });
    passed.push(check);
    onPass?.(check);
    return result;
  }

  try {
    await run('health', () => checkHealth(target));
    await run('page', () => checkPage(target));
    await run('deep-link', () => checkDeepLink(target));
    await run('not-found', () => checkNotFound(target));
    await run('openapi', () => checkOpenApi(target));
    const game = await run('start', () => startGame(players, code, target.signal));
    await run('polling', () => checkPolling(game));
    await run('if-match', () => checkIfMatch(game));
    await run('game', () => playToTheEnd(game));
  } catch (failure) {
    await players.removeAll().catch((error: unknown) => {
      if (failure instanceof Error) failure.message += `\n${messageOf(error)}`;
    });
    throw failure;
  }
  await run('removal', () => players.removeAll());
  return { url, passed };
}

async function checkHealth({ signal, ...target }: Target): Promise<void> {
  const { status } = await createClient(target).request('GET /health', { signal });
  expectThat(status === 'ok', 'The answer is not from a Game of Lawns server. Check the address.');
}

/** The guest comes by invitation, as a friend would, and gives the code only if that is refused. */
async function startGame(players: TestPlayers, code?: string, signal?: AbortSignal) {
  const host = await players.signUp({ name: 'Smoke test A', code }).catch((error: unknown) => {
    const lacksCode = !code && wantsCode(error);
    throw lacksCode
      ? new Error('This server is for friends only. Add --code CODE.', { cause: error })
      : error;
  });
  const { id, inviteUrl } = await host.createGame({ options: { first: 0 } }, { signal });
  expectThat(inviteUrl, 'The new game has no invitation.');
  const name = 'Smoke test B';
  const guest = await players.signUp({ name, invite: inviteUrl }).catch((error: unknown) => {
    if (!takesCodeAlone(error)) throw error;
    return players.signUp({ name, code });
  });
  await guest.join(inviteUrl, { signal });
  const game: SmokeGame = { id, host, guest, signal };
  await placeLawns(game);
  return game;
}

const wantsCode = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code === 'friends-only';

const takesCodeAlone = (error: unknown) =>
  wantsCode(error) && error.problem?.key === 'problems.friendsOnly.codeOnly';
