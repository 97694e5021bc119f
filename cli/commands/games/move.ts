import { LIMITS } from '../../../shared/limits.ts';
import { keyOption, type KeyFlag } from '../../arguments/flags.ts';
import {
  MY_TURN_FIRST,
  pickGame,
  splitGame,
  withGameFlags,
  type GameFlags,
} from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { hasCode } from '../../errors.ts';
import { readMove } from '../../games/read-move.ts';
import { showMove } from '../../games/show.ts';
import { readInput } from '../../terminal/input.ts';

export const move: DefineCommand = (program, act) =>
  withGameFlags(program.command('move'))
    .description('make a move in any kind of game')
    .usage('[options] [game] <move>')
    .argument(
      '<move...>',
      "a move's words, its number in `lawns show`, JSON, or - for standard input",
    )
    .addOption(keyOption())
    .addHelpText(
      'after',
      examples({
        'move 2': 'the second listed move, in the one game that waits for you',
        [`move k3x9 '{"type":"fire","cell":"B7"}'`]: 'a move as the API takes it',
      }),
    )
    .action(act(makeMove));

async function makeMove(context: Context, given: string[], flags: GameFlags & KeyFlag) {
  const { terminal, out } = context;
  const { client, game, words } = await gameAndWords(context, given, flags);
  const typed = words.join(' ');
  const line = typed === '-' ? String(await readInput(terminal, '-', LIMITS.bodyBytes)) : typed;
  const { seat, idempotencyKey } = flags;
  const made = await client.move(game.id, await readMove(line, game, terminal), {
    seat,
    idempotencyKey,
  });
  out.print(made, showMove);
}

/**
 * A first word such as `take` may begin an id or a move. It is a move if no game's id begins so.
 */
async function gameAndWords(context: Context, given: string[], flags: GameFlags) {
  const { words, ...which } = splitGame(flags, given, () => given.length === 1);
  try {
    return { ...(await pickGame(context, which, MY_TURN_FIRST)), words };
  } catch (error) {
    const tookAWord = words.length < given.length && /^[a-z-]{4,15}$/i.test(which.game ?? '');
    if (!tookAWord || !hasCode(error, 'no-such-game')) throw error;
    return { ...(await pickGame(context, flags, MY_TURN_FIRST)), words: given };
  }
}
