// What must hold at the end, whatever was done and whatever failed meanwhile.
import { deepStrictEqual, fail, ok } from 'node:assert';
import { RawTable } from '../../../cli/admin/raw-table.ts';
import { decompress } from '../../../functions/store/item.ts';
import { exportAll } from '../../../shared/api/client/export.ts';
import type { Client } from '../../../shared/api/client/index.ts';
import { listedPlayers } from '../../../shared/api/client/pages.ts';
import type { GameSummary } from '../../../shared/api/game.ts';
import type { Stats } from '../../../shared/api/routes/profiles.ts';
import type { ChatLine } from '../../../shared/api/routes/social.ts';
import { Refusal } from '../../../shared/engine/core/refusal.ts';
import { levelsToPlayOn } from '../../../shared/engine/records/play-on.ts';
import type { GameRecord } from '../../../shared/engine/records/schema.ts';
import { openRecord } from '../../../shared/games/open-record.ts';
import { gooseFromId } from '../../../shared/goose.ts';
import { ratingFaults } from '../../support/rating-faults.ts';
import { checkBots } from './bots.ts';
import { compare, compareName, isEndedByRules } from './compare.ts';
import type { ExpectedGame, Player } from './expected-game.ts';
import type { Model } from './model.ts';
import { checkPasskeys, stillWorks } from './passkeys.ts';

type Check = (model: Model) => Promise<unknown>;

const eachPlayer =
  (check: (model: Model, player: Player) => Promise<void>): Check =>
  (model) =>
    Promise.all(model.players.map((player) => check(model, player)));

const eachEndedGame =
  (check: (model: Model, game: ExpectedGame, player: Player) => Promise<void>): Check =>
  async (model) => {
    for (const game of model.games) {
      const [player] = game.players;
      if (!game.isOver || !player) continue;
      await check(model, game, player).catch((error: unknown) =>
        fail(`${game.rules.kind} ${game.id}: ${String(error)}`),
      );
    }
  };

const CHECKS: Record<string, Check> = {
  lists: eachPlayer(checkGameLists),
  opponents: eachPlayer(checkOpponents),
  directory: eachPlayer(checkDirectory),
  profiles: eachPlayer(checkResults),
  ratings: eachPlayer(checkRatings),
  'rating changes': checkRatingChanges,
  exports: eachPlayer(checkExport),
  lobby: eachPlayer(checkLobby),
  bots: eachPlayer(checkBots),
  passkeys: checkPasskeys,
  records: eachEndedGame(checkRecord),
  reviews: eachEndedGame(checkReview),
  table: checkTable,
};

/** Lets the worker finish, and runs every check. It throws the faults of all that fail. */
export async function checkAll(model: Model): Promise<void> {
  await model.work();
  const faults: string[] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    await check(model).catch((error: unknown) => faults.push(`${name}: ${String(error)}`));
  }
  if (faults.length > 0) throw new AggregateError(faults);
}

function checkErased(model: Model, where: string, value: unknown) {
  deepStrictEqual(model.erasedIn(JSON.stringify(value)), [], `An erased text is in ${where}.`);
}

/** A player's games are those with their seat or a challenge to them, each as expected. */
function compareGames(model: Model, player: Player, listed: GameSummary[]) {
  const shown = listed.filter(({ id }) => !model.damaged.has(id));
  for (const game of model.games.filter(({ people }) => people.includes(player))) {
    const [found] = shown.filter(({ id }) => id === game.id);
    if (found) compare(game, found, player);
    // A challenge that came to nothing is listed only until it is archived.
    else ok(game.isOver && !game.players.includes(player), `${player.name} lacks ${game.id}.`);
  }
  for (const { id } of shown) {
    const isTheirs = model.games.some((game) => game.id === id && game.people.includes(player));
    ok(isTheirs, `${player.name} is shown ${id}, which is not theirs.`);
  }
}

export async function listGames(client: Client, query?: Parameters<Client['games']>[0]) {
  const games: GameSummary[] = [];
  for await (const game of client.games(query)) games.push(game);
  return games;
}

export async function checkGameLists(model: Model, player: Player) {
  const all = await listGames(player.client);
  compareGames(model, player, all);
  const parts = [
    ...(await listGames(player.client, { status: 'unfinished' })),
    ...(await listGames(player.client, { status: 'ended' })),
  ];
  compareGames(model, player, parts);

  const mine = (await listGames(player.client, { turn: 'mine' })).map(({ id }) => id);
  for (const game of model.games.filter(({ status }) => status !== 'waiting')) {
    const seats = game.seatsOf(player);
    if (seats.some((seat) => game.canClaim(seat, model.now))) continue;
    const isTheirTurn = seats.some((seat) => game.awaited.includes(seat));
    deepStrictEqual(mine.includes(game.id), isTheirTurn, `Is ${game.id} ${player.name}'s turn?`);
  }
}

export async function checkOpponents(model: Model, player: Player) {
  const { opponents } = await player.client.request('GET /me/opponents', {});
  for (const other of model.everyone.filter((other) => other !== player)) {
    const results = model.games
      .filter(({ voided }) => !voided)
      .filter((game) => game.seatsOf(player).length > 0 && game.seatsOf(other).length > 0)
      .map((game) => `${game.resultFor(player)} ${game.resultFor(other)}`);
    const count = (...pairs: string[]) => results.filter((pair) => pairs.includes(pair)).length;
    const shown = opponents.find(({ id }) => id === other.id);
    const { wins = 0, losses = 0, draws = 0, blocked = false } = shown ?? {};
    const actual = [wins, losses, draws];
    const expected = [count('won lost'), count('lost won'), count('won won', 'drawn drawn')];
    const against = `${player.name} against ${other.name}`;
    deepStrictEqual(actual, expected, `${against}: ${actual.join()}, not ${expected.join()}.`);
    // A block of someone who has gone may be dropped.
    if (blocked || !other.deleted) {
      deepStrictEqual(blocked, player.blocked.has(other), `${against}: the block is wrong.`);
    }
    if (shown) compareName(other, shown);
    if (other.deleted && wins > 0) model.count('win against the deleted');
  }
}

async function checkDirectory(model: Model, reader: Player) {
  // Other groups may share the server.
  const shown = await listedPlayers(reader.client, `Goose ${model.seed}-`);
  checkErased(model, 'the directory', shown);
  for (const player of model.everyone) {
    const { id, name, looks, listed, deleted, blocked } = player;
    const isVisible = listed && !deleted && !blocked.has(reader) && !reader.blocked.has(player);
    const row = { id, name, bot: looks.bot ?? false, goose: looks.goose ?? gooseFromId(id) };
    const found = shown.find((other) => other.id === id);
    deepStrictEqual(found, isVisible ? row : undefined, `${reader.name} finds ${name} wrongly.`);
    if (isVisible) model.count('listed player');
  }
}

async function checkResults(model: Model, player: Player) {
  // A damaged game may or may not have been counted.
  if (model.damaged.size > 0) return;
  const expected: Stats['results'] = {};
  for (const game of model.games) {
    if (game.voided || game.status !== 'finished' || game.seatsOf(player).length !== 1) continue;
    const sum = (expected[game.rules.kind] ??= { games: 0, wins: 0, losses: 0, draws: 0 });
    const result = game.resultFor(player);
    sum.games++;
    sum[result === 'won' ? 'wins' : result === 'lost' ? 'losses' : 'draws']++;
  }
  const { stats } = await player.client.request('GET /players/{id}', { params: { id: player.id } });
  deepStrictEqual(stats.results, expected, `${player.name}'s results are wrong.`);
}

async function checkRatings(model: Model, player: Player) {
  const expected: Record<string, number> = {};
  for (const { rated, voided, status, players, rules } of model.games) {
    if (!rated || voided || status !== 'finished' || !players.includes(player)) continue;
    expected[rules.kind] = (expected[rules.kind] ?? 0) + 1;
    model.count('rated game');
  }
  const params = { id: player.id };
  const { ratings } = await player.client.request('GET /players/{id}', { params });
  const counts = Object.entries(ratings).map(([kind, { games }]) => [kind, games]);
  deepStrictEqual(Object.fromEntries(counts), expected, `${player.name}'s rated games are wrong.`);
}

async function checkRatingChanges({ server, games }: Model) {
  const ids = games.map(({ id }) => id);
  deepStrictEqual(await ratingFaults(server.database, ids), []);
}

async function checkExport(model: Model, player: Player) {
  const { client, name } = player;
  const exported = await exportAll(client);
  // A player is shown which name a host took from them.
  const account = { ...exported.account, hostActs: [] };
  checkErased(model, `the export of ${name}`, { ...exported, account });
  checkErased(model, `the list of ${name}`, await listGames(client));
  const { opponents } = await client.request('GET /me/opponents', {});
  deepStrictEqual(exported.account?.opponents, opponents);
  deepStrictEqual(exported.account.accepts, player.accepts);
  deepStrictEqual(
    exported.account.passkeys.map(({ id }) => id),
    model.passkeys.filter((key) => key.owner === player && stillWorks(key)).map(({ id }) => id),
  );
  compareGames(
    model,
    player,
    exported.games.map(({ game }) => game),
  );

  const texts = (lines: Pick<ChatLine, 'text'>[] = []) => lines.map(({ text }) => text);
  for (const game of model.games.filter(({ players }) => players.includes(player))) {
    const entry = exported.games.find((entry) => entry.game.id === game.id);
    deepStrictEqual(texts(entry?.chat), game.chatFor(player));
  }
}

async function checkLobby(model: Model, player: Player) {
  const { games } = await player.client.request('GET /lobby', {});
  checkErased(model, 'the lobby', games);
  for (const shown of games) {
    const game = model.games.find(({ id }) => id === shown.id);
    if (!game) continue;
    compare(game, shown, player);
    ok(game.status === 'waiting', `${game.id} is in the lobby, and cannot be joined.`);
  }
}

async function checkRecord(model: Model, game: ExpectedGame, player: Player) {
  const record = await player.client.record(game.id);
  checkErased(model, 'its record', record);
  const opened = await openRecord(record);
  if (opened instanceof Refusal) fail(`Its record does not open: ${JSON.stringify(opened)}`);
  const { status, winners, ending } = opened;
  deepStrictEqual([status, winners, ending?.reason], [game.status, game.winners, game.reason]);

  const hasMoves = record.steps.some(({ seat }) => seat !== undefined);
  ok(hasMoves || winners.length === 0 || game.reason !== 'timeout', 'It was won by waiting.');
  const hasStarted = record.steps.some(({ events }) => events[0]?.type === 'started');
  ok(hasStarted || status === 'cancelled', 'It has a result, and never started.');
  model.count(`${game.rules.kind}: ${isEndedByRules(game) ? 'played out' : status}`);
  model.count(`ending: ${status}, ${isEndedByRules(game) ? 'played out' : game.reason}`);

  const table = { seats: game.seats.length, mostSeatsHeld: game.seats.length };
  const hasOpponents =
    levelsToPlayOn(opened).length > 0 || !game.rules.checkSetUp?.(record.options, table);
  await checkImport(model, record, hasStarted && hasOpponents, isEndedByRules(game));
}

/** By a stranger, whose new game is in nobody else's list. */
async function checkImport(
  model: Model,
  record: GameRecord,
  mayPlayOn: boolean,
  isPlayedOut: boolean,
) {
  const { token } = await model.server.client().createPlayer({ name: 'Reader' });
  const query = isPlayedOut ? { move: 0 } : {};
  const request = model.server.client(token).request('POST /games/import', { query, body: record });
  await model.expect('import', request, !mayPlayOn && 'cannot-play-on');
}

async function checkReview(model: Model, { id, rules, status }: ExpectedGame, { client }: Player) {
  const ask = () => client.request('GET /games/{id}/review', { params: { id } });
  const refusal = (!rules.advisor || status === 'cancelled') && 'no-review';
  let review = await model.expect('review', ask(), refusal);
  if (!review) return;
  while (!review.complete) {
    const longer: typeof review = await ask();
    ok(longer.complete || longer.moves.length > review.moves.length, 'Its review is stuck.');
    review = longer;
  }
  const { steps } = await client.record(id);
  const moves = steps.flatMap(({ seat }, step) => (seat === undefined ? [] : [step]));
  deepStrictEqual(
    review.moves.map(({ step }) => step),
    moves,
  );
}

async function checkTable(model: Model) {
  const gone = model.everyone.filter(({ deleted }) => deleted).map(({ id }) => `player#${id}`);
  for await (const { packed, ...item } of new RawTable(model.server.database).scanPlain()) {
    const [pk, sk] = [String(item.pk), String(item.sk)];
    if (model.damaged.has(pk.split('#')[1] ?? '')) continue;
    ok(!gone.includes(pk), `A deleted player still has the item ${pk} ${sk}.`);
    // These keep a player's earlier words on purpose, and are deleted with the player.
    if (pk.startsWith('player#') && /^(host-act|report)#/.test(sk)) continue;
    const unpacked = packed instanceof Uint8Array ? decompress(packed) : null;
    checkErased(model, `the item ${pk} ${sk}`, [item, unpacked]);
  }
}
