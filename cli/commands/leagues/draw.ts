import type {
  Game,
  League,
  LeagueGame,
  LeagueProgress,
  LeagueSummary,
} from '../../../shared/api/client/index.ts';
import { crossTable, type CrossCell } from '../../../shared/leagues/cross-table.ts';
import { houseRulesOf, terminalViewOf } from '../../games/kinds.ts';
import { paragraphs } from '../../games/show.ts';
import { serverNow } from '../../session/server-time.ts';
import { inColumns, sideBySide } from '../../terminal/columns.ts';
import { roughly } from '../../terminal/durations.ts';
import { counted, inWords } from '../../terminal/english.ts';
import type { Screen } from '../../terminal/output.ts';

type Match = NonNullable<League['bracket']>[number][number];

const WHY_CANCELLED: Record<string, string> = {
  lapsed: ', since it was never started',
  'organiser-gone': ', since its organiser is gone',
};

const HOW_DECIDED = { game: '', bye: ' (bye)', seed: ' (higher seed)', walkover: ' (walkover)' };

const inHalves = (points: number) => String(points).replace(/^0?(\d*)\.5$/, '$1½');

const formatOf = ({ format }: LeagueSummary) => format.replace('-', ' ');

const minuteOf = (time: string) => `${time.slice(0, 16).replace('T', ' ')} UTC`;

const labelOf = ({ players }: League, id: string | null) =>
  players.find((player) => player.id === id)?.label ?? '?';

export const pairOf = (league: League, { players }: LeagueGame) =>
  inWords(players.map((id) => labelOf(league, id)));

export const leagueList = (leagues: LeagueSummary[]) =>
  inColumns(
    leagues.map((league) => {
      const { id, name, kind, playerCount, status, you } = league;
      const part = [you.organiser && 'you organise', you.rank && `your place: ${you.rank}`];
      const standing = [status, ...part].filter(Boolean).join(', ');
      return [id, name, `${kind}, ${formatOf(league)}`, counted(playerCount, 'player'), standing];
    }),
  );

/** Where the league stands, in a sentence or two. */
export function statusOf(league: League): string {
  const { status, endsBy, ending, playerCount, minPlayers, longestSeconds } = league;
  if (status === 'cancelled') return `Cancelled${WHY_CANCELLED[ending?.reason ?? ''] ?? ''}.`;
  if (status === 'finished') {
    return `${inWords(league.winners.map((id) => labelOf(league, id))) || 'Nobody'} won.`;
  }
  if (status === 'running' && endsBy) return `Running. It ends by ${minuteOf(endsBy)}.`;
  const missing = playerCount < minPlayers ? ` It needs ${minPlayers} to start.` : '';
  const days = counted(Math.ceil(longestSeconds / 86_400), 'day');
  return `Open, with ${counted(playerCount, 'player')}.${missing} Once started, it ends within ${days}.`;
}

export function headingOf(league: League): string {
  const { id, name, kind, options, clock, rated, organiser } = league;
  const total = clock.secondsPerGame ? ` and ${roughly(clock.secondsPerGame)} a game` : '';
  const covers = terminalViewOf(league).clockCovers?.({ options } as Game) ?? 'a turn';
  const settings = [kind, formatOf(league), `${roughly(clock.secondsPerTurn)} ${covers}${total}`];
  return [
    `League ${id}: ${name}, organised by ${organiser.name}`,
    [...settings, ...(rated ? ['rated'] : [])].join(', '),
    houseRulesOf(league)?.description,
    statusOf(league),
  ]
    .filter(Boolean)
    .join('\n');
}

export const invitationOf = ({ inviteUrl }: League) =>
  inviteUrl && `Send this link to the players:\n${inviteUrl}`;

export function drawLeague(league: League, screen: Screen, progress?: LeagueProgress): string {
  return paragraphs(
    headingOf(league),
    tableOf(league, screen),
    progress && awaited(league, progress),
    invitationOf(league),
    league.nextSeasonId && `The next season: lawns league show ${league.nextSeasonId}`,
  );
}

function tableOf(league: League, { width }: Screen): string {
  if (league.bracket) return league.bracket.map((round) => roundOf(league, round)).join('\n\n');
  if (league.startedAt === null) return league.players.map(({ label }) => label).join('\n');
  const rows = crossTable(league);
  const standings = inColumns([
    ['', 'Place', 'Player', 'Points', 'Played', 'H2H', 'SB'],
    ...league.standings.map((row, index) => [
      `#${index + 1}`,
      `${row.rank}.`,
      row.left ? `${row.label} (left)` : row.label,
      inHalves(row.points),
      String(row.played),
      row.headToHead === null ? '' : inHalves(row.headToHead),
      String(row.sonnebornBerger ?? ''),
    ]),
  ]);
  const results = inColumns(
    [
      ['', ...rows.map((_, index) => String(index + 1))],
      ...rows.map(({ cells }, index) => [`#${index + 1}`, ...cells.map(markOf)]),
    ],
    1,
  );
  return paragraphs(
    sideBySide([standings.split('\n'), results.split('\n')], width),
    'Ties go by the games between those tied (H2H), then by Sonneborn–Berger (SB).\n' +
      'A dot is a game in play, and a dash one that counts for nobody.',
  );
}

function markOf(cell: CrossCell | null): string {
  if (!cell) return 'x';
  if (cell.points !== null) return inHalves(cell.points);
  return isInPlay(cell.game) ? '.' : '-';
}

const isInPlay = ({ status }: LeagueGame) => status === 'active' || status === 'waiting';

function roundOf(league: League, matches: Match[]): string {
  const number = (league.bracket?.indexOf(matches) ?? 0) + 1;
  const seeded = (id: string | null) => {
    const player = league.players.find((one) => one.id === id);
    return player && `${player.label} [${player.seed}]`;
  };
  const rows = matches.map(({ players, games, winner, decidedBy }) => {
    const names = players.map((id) => seeded(id) ?? (decidedBy ? '-' : '?'));
    const outcome = decidedBy
      ? `${winner ? labelOf(league, winner) : 'Nobody'} ${matches.length > 1 ? 'goes on' : 'wins'}${HOW_DECIDED[decidedBy]}`
      : league.status === 'running' && games.length > 0 && `in play: ${games.at(-1)}`;
    return ['', names.join(' v '), outcome || ''];
  });
  return `${matches.length === 1 ? 'Final' : `Round ${number}`}\n${inColumns(rows)}`;
}

function awaited(league: League, { players }: LeagueProgress): string {
  const rows = players.map(({ playerId, games, deadline }) => {
    const seconds = deadline === null ? null : (Date.parse(deadline) - serverNow()) / 1000;
    const left = seconds === null ? '' : seconds > 0 ? `${roughly(seconds)} left` : 'out of time';
    return ['', labelOf(league, playerId), counted(games, 'game'), left];
  });
  return rows.length > 0 ? `Waiting for\n${inColumns(rows)}` : '';
}

export const gamesOf = (league: League) =>
  inColumns(
    league.games.map((game) => {
      const names = game.players.map((id) => labelOf(league, id)).join(' v ');
      const other = game.voided ? 'voided' : isInPlay(game) ? 'in play' : game.status;
      return [game.id, names, game.points?.map(inHalves).join('–') ?? other];
    }),
  );
