import type { LobbyBot } from '../../../shared/api/routes/bots.ts';
import { titleOf, type Key } from '../../../shared/messages/message.ts';
import { kindNamed } from '../../games/kinds.ts';
import { t } from '../../language/t.ts';
import { turnLength } from '../../ui/time.ts';

/** What a bot says it accepts, in one line. */
export function termsOf({ accepts }: LobbyBot): string {
  if (!accepts) return t('bots.notSaid');
  const { houseRules = [], minSecondsPerTurn, maxSecondsPerTurn, minSecondsPerGame } = accepts;
  const names = houseRules.map((name) => ({ key: `bots.houseRules.${name}` as Key }));
  const terms = [
    t(accepts.kinds.filter(kindNamed).map(titleOf)),
    names.length > 0 && t('bots.terms.houseRules', { names }),
    minSecondsPerTurn && t('bots.terms.least', { time: turnLength(minSecondsPerTurn) }),
    maxSecondsPerTurn && t('bots.terms.most', { time: turnLength(maxSecondsPerTurn) }),
    minSecondsPerGame && t('bots.terms.leastInAll', { time: turnLength(minSecondsPerGame) }),
    accepts.holidays && t('bots.terms.holidays'),
    accepts.rated !== undefined && t(`bots.terms.${accepts.rated ? 'rated' : 'unrated'}`),
  ];
  return terms.filter(Boolean).join(' · ');
}
