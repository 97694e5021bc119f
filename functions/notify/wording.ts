import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { formatParam, type Catalogue } from '../../shared/messages/format.ts';
import { message, titleOf, type Message, type Param } from '../../shared/messages/message.ts';
import catalogues from '../catalogues.prebuilt.ts';
import { NAME_AFTER_DELETION } from '../store/players.ts';
import type { Notice } from './notice.ts';

/** What a receiver can be sent: a notice, or the test that its owner asked for. */
export type Sendable =
  Notice | (Pick<Notice, 'id' | 'playerId' | 'at'> & { type: 'test'; game: null });

type Escape = (name: string) => string;

/** A title never holds a player's text. In the body, names pass through `escape`. */
export function wordsFor(
  notice: Sendable,
  language: string | undefined,
  now: number,
  escape: Escape = (name) => name,
) {
  const catalogue = catalogueOf(language);
  const { title, body } = messagesFor(notice, now, escape);
  return { title: formatParam(catalogue, title), body: formatParam(catalogue, body) };
}

/** The server may have lost a language since a player chose it. */
function catalogueOf(wanted = 'en'): Catalogue {
  const language = Object.hasOwn(catalogues, wanted) ? wanted : 'en';
  return { language, textOf: (key) => catalogues[language]?.[key] ?? key };
}

function messagesFor(
  notice: Sendable,
  now: number,
  escape: Escape,
): { title: Message; body: Param } {
  if (notice.type === 'test') {
    return { title: message('notices.titles.test'), body: message('notices.test') };
  }
  const { type, game } = notice;
  const [title, body] = type === 'ended' ? endingOf(game) : [type, type];
  const opponents = game.opponents.map((name) =>
    name === NAME_AFTER_DELETION ? message('notices.deletedPlayer') : escape(name),
  );
  const table = { game: titleOf(game.kind), opponents, alone: opponents.length === 0 };
  const sentences = [message(`notices.bodies.${body}`, table)];
  const isCallToMove = type === 'turn' || type === 'reminder' || type === 'joined';
  if (isCallToMove && game.deadline !== null) sentences.push(timeLeft(game.deadline - now));
  return { title: message(`notices.titles.${title}`), body: { sentences } };
}

/** The names of a title and a body. */
function endingOf({ result, reason }: Notice['game']) {
  if (result !== 'cancelled') return [result ?? 'ended', 'ended'] as const;
  if (reason === 'declined') return [reason, reason] as const;
  const hasOwnWords = reason === 'lapsed' || reason === 'timeout' || reason === 'abandoned';
  return [result, hasOwnWords ? reason : result] as const;
}

function timeLeft(ms: number): Message {
  if (ms <= 0) return message('notices.timeLeft.none');
  const minutes = Math.round(ms / MINUTE);
  const hours = Math.round(minutes / 60);
  if (hours >= 48) return message('notices.timeLeft.days', { count: Math.round(hours / 24) });
  if (minutes >= 120) return message('notices.timeLeft.hours', { count: hours });
  if (minutes > 1) return message('notices.timeLeft.minutes', { count: minutes });
  return message('notices.timeLeft.lastMinute');
}
