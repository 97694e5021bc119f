// Where a new game is kept: on the server, unless the player says otherwise or it cannot be reached.
import { ApiError, ConnectionError, type Player } from '../../shared/api/client/index.ts';
import type { InputOf, QueryOf } from '../../shared/api/routes/index.ts';
import type { GameRecord } from '../../shared/engine/records/schema.ts';
import { gooseFromId } from '../../shared/goose.ts';
import { api } from '../app/api.ts';
import { LIST, readCopy } from '../app/last-seen.ts';
import { session } from '../app/session/session.svelte.ts';
import { kindNamed } from '../games/kinds.ts';
import { gooseName } from '../ui/plumages.ts';
import { loadForDevice, localGames } from './device.ts';
import type { Owner } from './saved-game.ts';

/** On a weak signal, a request and its retries would take half a minute to fail. */
const PATIENCE_MS = 12_000;

type CreateOnServer = (signal?: AbortSignal) => Promise<{ id: string }>;

interface Starter {
  /** What a newcomer has typed. */
  name: string;
  onDevice: boolean;
}

/** Resolves to the new game's id, as does `playOnFrom`. */
export function startGame(request: InputOf<'POST /games'> & { kind: string }, starter: Starter) {
  const { kind, opponents, clock } = request;
  const isAlone = opponents?.every(({ type }) => type === 'bot' || type === 'me');
  const onServer: CreateOnServer = (signal) => api.createGame(request, { signal });
  if (!isAlone || clock) return startOnServer(starter, onServer);
  return startAnywhere(kind, starter, onServer, (owner) => localGames.create(owner, request));
}

export const playOnFrom = (
  record: GameRecord,
  query: QueryOf<'POST /games/import'>,
  starter: Starter,
) =>
  startAnywhere(
    record.kind,
    starter,
    (signal) => api.request('POST /games/import', { query, body: record, signal }),
    (owner) => localGames.playOn(owner, record, query),
  );

async function startOnServer({ name }: Starter, create: CreateOnServer, signal?: AbortSignal) {
  await session.enter(name);
  return (await create(signal)).id;
}

/** Resolves to null if the server cannot be reached, or takes too long. */
async function tryServer(starter: Starter, create: CreateOnServer) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const tooLate = new Promise<null>((resolve) => (signal.onabort = () => resolve(null)));
  try {
    return await Promise.race([startOnServer(starter, create, signal), tooLate]);
  } catch (error) {
    // A proxy answers for a server that has stopped.
    const isFromProxy =
      error instanceof ApiError && error.code === 'gateway' && error.status >= 500;
    if (error instanceof ConnectionError || isFromProxy) return null;
    throw error;
  }
}

async function startAnywhere(
  kind: string,
  starter: Starter,
  onServer: CreateOnServer,
  onDevice: (owner: Owner) => Promise<string>,
) {
  const id = starter.onDevice ? null : await tryServer(starter, onServer);
  if (id) return id;
  // A game whose board cannot be loaded would only clutter the list.
  await loadForDevice(async () => kindNamed(kind)?.load());
  return onDevice(await ownerFor(starter));
}

/** With no connection, the player is the one whom the home page last showed. */
async function ownerFor({ name }: Starter): Promise<Owner> {
  const player = session.player ?? (await readCopy<{ player?: Player }>(LIST))?.player;
  if (player) return { name: player.name, goose: player.goose ?? gooseFromId(player.id) };
  return { name: name.trim() || gooseName(0) };
}
