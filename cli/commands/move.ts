import { LIMITS } from '../../shared/api/limits.ts';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { keyOption, type KeyFlag } from '../flags.ts';
import { readMove } from '../games/read-move.ts';
import { showMove } from '../games/show.ts';
import { readInput } from '../input.ts';
import {
  MY_TURN_FIRST,
  pickGame,
  splitGame,
  withGameFlags,
  type GameFlags,
} from '../pick-game.ts';

export const move: DefineCommand = (program, act) =>
  withGameFlags(program.command('move'))
    .description('make a move in any kind of game')
    .usage('[options] [game] <move>')
    .argument(
      '<move...>',
      'the number of a move that `lawns show` lists, JSON, or - for standard input',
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
  const { words, ...which } = splitGame(flags, given, () => given.length === 1);
  const { client, game } = await pickGame(context, which, MY_TURN_FIRST);
  const typed = words.join(' ');
  const line = typed === '-' ? String(await readInput(terminal, '-', LIMITS.bodyBytes)) : typed;
  const { seat, idempotencyKey } = flags;
  const made = await client.move(game.id, await readMove(line, game, terminal), {
    seat,
    idempotencyKey,
  });
  out.print(made, showMove);
}
