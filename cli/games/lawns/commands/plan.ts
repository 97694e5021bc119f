import { randomInt } from 'node:crypto';
import { Option } from 'commander';
import type { Game } from '../../../../shared/api/game.ts';
import { shuffled } from '../../../../shared/engine/core/random.ts';
import { variantOf } from '../../../../shared/games/lawns/variant.ts';
import { cellName, MAX_PLANNED_SHOTS } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsMarked, MARK } from '../../../../shared/games/lawns/yard/marks.ts';
import { splitGame, withGameFlags, type GameFlags } from '../../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../../command.ts';
import { usageError } from '../../../errors.ts';
import { showGame } from '../../show.ts';
import { describePlan } from '../draw.ts';
import { pickLawnsGame } from '../pick.ts';
import { readCells, startsWithCell } from '../read-cells.ts';
import { targetOf } from '../read-move.ts';

interface Flags extends GameFlags {
  finish?: boolean;
  random?: boolean;
  clear?: boolean;
}

export const plan: DefineCommand = (program, act) =>
  withGameFlags(program.command('plan'))
    .description('plan shots for the server to fire on your turns, or in a race at once')
    .usage('[options] [game] [cells...]')
    .argument('[cells...]', `up to ${MAX_PLANNED_SHOTS}, in order (default: show the plan)`)
    .option('-f, --finish', 'after a Bite, eat that lawn and carry on')
    .option('-r, --random', 'fill the plan up with random open cells')
    .addOption(new Option('--clear', 'drop the plan').conflicts(['finish', 'random']))
    .addHelpText(
      'after',
      examples({
        'plan B2 E5 H8': 'these three, pausing at a Bite',
        'plan --random --finish': 'as many as fit, without pausing',
      }),
    )
    .action(act(planShots));

async function planShots(context: Context, given: string[], flags: Flags) {
  const { finish, random, clear, seat } = flags;
  const { words, ...which } = splitGame(flags, given, startsWithCell);
  if (clear && words.length > 0) throw usageError('Give cells or --clear, not both.');
  const { client, game } = await pickLawnsGame(context, which);
  const typed = readCells(words.join(' '), variantOf(game.options));
  if (typed.length === 0 && !finish && !random && !clear) {
    return context.out.print(game, describePlan);
  }

  const kept = typed.length > 0 || clear ? typed : (game.view.plan?.cells ?? []);
  const cells = random ? filledUp(kept, game) : kept;
  const planned = await client.plan(game.id, { cells, finish }, { seat });
  if (context.out.json) return context.out.print(planned, showGame);
  // On the player's own turn the plan has fired already.
  const events = await client.events(game.id, game.version, { seat: game.you ?? undefined });
  context.out.print({ planned, events }, ({ planned, events }, screen) =>
    showGame(planned, screen, events),
  );
}

function filledUp(cells: string[], game: Game<'lawns'>): string[] {
  const open = cellsMarked(targetOf(game), MARK.unknown).map(cellName);
  const more = shuffled(open, { below: (limit) => randomInt(limit) });
  return [...new Set([...cells, ...more])].slice(0, Math.max(MAX_PLANNED_SHOTS, cells.length));
}
