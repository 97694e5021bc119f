import { DAY, isAhead, MINUTE } from '../../shared/engine/clocks/time.ts';
import type { Happening, League } from '../../shared/leagues/league.ts';
import { earliest } from './due.ts';

/** How much of a league's log has been passed on. Each number is that of the last happening told. */
export interface Told {
  players?: number;
  /** Missing until the league is given a team chat. */
  chat?: number;
  /** When the chat got the start, or its latest digest. */
  digestAt?: number;
  sending?: Batch;
}

/** What one worker has taken to send. It is fixed, so that sending it again repeats its ids. */
export interface Batch {
  playersAfter: number;
  /** Missing if the chat gets no post. */
  chatAfter?: number;
  upTo: number;
  isDigest: boolean;
  at: number;
  takenAt: number;
}

/** A worker that has not finished its batch by then has died. */
const SENDING_MS = 2 * MINUTE;

/** These get a post. All other news waits for the next post, so that the chat stays quiet. */
const POSTED: Happening['type'][] = ['start', 'result', 'winner', 'cancel'];

const isForPlayers = (news: Happening) =>
  news.type === 'left' ? news.why === 'removed' : !['result', 'void', 'time'].includes(news.type);

export const lastNumber = ({ log }: League) => log.at(-1)?.number ?? 0;

function untold({ log, status, startedAt = 0 }: League, { players = 0, chat, digestAt }: Told) {
  const forPlayers = log.find((news) => news.number > players && isForPlayers(news));
  if (chat === undefined) return { forPlayers };
  const forChat = log.filter(({ number, type }) => number > chat && POSTED.includes(type));
  const digestTime = status === 'running' ? (digestAt ?? startedAt) + DAY : undefined;
  return { forPlayers, forChat, digestTime };
}

/** When there is next something to send, if ever. */
export function newsTime(league: League, told: Told = {}): number | null {
  if (told.sending) return told.sending.takenAt + SENDING_MS;
  const { forPlayers, forChat, digestTime } = untold(league, told);
  return earliest([forPlayers?.at, forChat?.[0]?.at, digestTime]);
}

/** With all that is due put in `sending`, or undefined if there is nothing for this worker. */
export function withBatchTaken(league: League, told: Told = {}, now: number): Told | undefined {
  const { sending, players = 0, chat } = told;
  if (sending) {
    const isGivenUp = sending.takenAt + SENDING_MS <= now || isAhead(sending.takenAt, now);
    return isGivenUp ? { ...told, sending: { ...sending, takenAt: now } } : undefined;
  }
  const { forPlayers, forChat = [], digestTime } = untold(league, told);
  const isStart = forChat.some(({ type }) => type === 'start');
  const isDigest =
    !isStart && digestTime !== undefined && (digestTime <= now || isAhead(digestTime - DAY, now));
  const isPost = isDigest || forChat.length > 0;
  if (!isPost && !forPlayers) return undefined;

  const upTo = lastNumber(league);
  const chatAfter = isPost ? chat : undefined;
  return {
    players: upTo,
    chat: isPost ? upTo : chat,
    digestAt: isStart || isDigest ? now : told.digestAt,
    sending: { playersAfter: players, chatAfter, upTo, isDigest, at: now, takenAt: now },
  };
}
