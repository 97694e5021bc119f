import type { Game, GameEvent } from '../../../shared/api/game.ts';
import type { Shot } from '../../../shared/games/lawns/types.ts';
import { variantOf } from '../../../shared/games/lawns/variant.ts';
import { lawns } from '../../../shared/messages/en/lawns.ts';
import { counted } from '../../terminal/english.ts';
import { nameOf } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawYards } from './draw.ts';
import { houseRules, progress } from './house-rules.ts';
import { hint, readMove } from './read-move.ts';
import { readHouseRules, withHouseRuleFlags } from './rule-flags.ts';

export const lawnsView: TerminalView<'lawns'> = {
  draw: drawYards,
  clockCovers: ({ options }) => (variantOf(options).pace === 'race' ? 'a run' : 'a turn'),
  ruleFlags: { addTo: withHouseRuleFlags, read: readHouseRules },
  houseRules,
  progress,
  recentEvents,
  hint,
  readMove,
  tellMove: tellSalvo,
  loadCommands: async () => ({
    Lawns: [
      (await import('./commands/place.ts')).place,
      (await import('./commands/fire.ts')).fire,
      (await import('./commands/plan.ts')).plan,
      (await import('./commands/check.ts')).check,
    ],
  }),
  tell(event, game) {
    switch (event.type) {
      case 'placed':
        return `${nameOf(game, event.seat)} placed the lawns.`;
      case 'began':
        return `${nameOf(game, event.first)} got the first shot.`;
      case 'salvo':
        return `${nameOf(game, event.seat)} fired a salvo of ${counted(event.cells.length, 'shot')}.`;
      case 'shot':
        return `${nameOf(game, event.seat)} fired at ${event.cell}: ${answerTo(event)}.`;
      default:
        return null;
    }
  },
};

const answerTo = ({ result, lawn }: Shot) =>
  [lawns.results[result], lawn].filter(Boolean).join(' ');

function tellSalvo([first, ...rest]: GameEvent<'lawns'>[], game: Game<'lawns'>): string | null {
  if (first?.type !== 'salvo') return null;
  const shots = rest
    .filter((event) => event.type === 'shot')
    .map((shot) => (shot.result === 'missed' ? shot.cell : `${shot.cell} (${answerTo(shot)})`));
  return `${nameOf(game, first.seat)} fired at ${shots.join(' ')}.`;
}

/** Each side's latest turn, whole. A salvo has an event of its own before its shots. */
function recentEvents({ options, view }: Game<'lawns'>): number {
  if (!houseRules(options)) return 0;
  const opening = variantOf(options).turn === 'salvo' ? 1 : 0;
  const revealed = view.phase === 'over' ? 1 : 0;
  return view.yards.reduce((count, { lastShots }) => count + opening + lastShots.length, revealed);
}
