import { shotResult } from '../../games/lawns/schemas.ts';
import { game } from '../game.ts';
import { commonInputs } from '../inputs.ts';
import type { RouteTable } from '../route.ts';
import { MOVE_PROBLEMS, moveMade } from './play.ts';

/** Shortcuts to `POST /games/{id}/moves`, one for each move of Lawns. */
export const lawnsRoutes = {
  'PUT /games/{id}/lawns': {
    name: 'placeLawns',
    summary: 'Place your lawns',
    description: 'You may place before anyone has joined, and again until both have placed.',
    access: 'player',
    scopes: ['play'],
    ...commonInputs.placeLawns,
    example: {
      lawns: ['A1-D1', 'F1-H1', 'A3-C3', 'E3-F3', 'H3-I3', 'A5-B5', 'D5', 'F5', 'H5', 'J5'],
    },
    answer: game,
    changesGame: true,
    problems: ['game-over', 'bad-move', 'bad-layout', 'lawns-fixed'],
  },
  'POST /games/{id}/shots': {
    name: 'fire',
    summary: "Fire at the opponent's yard",
    description:
      'Send `cell`, or `cells` in a game of salvos. By default it is still your turn after Bite or Ate. In a race you may fire at any time.',
    access: 'player',
    scopes: ['play'],
    ...commonInputs.fire,
    example: { cell: 'B7' },
    answer: moveMade.extend({
      result: shotResult.describe("In a salvo, its first shot's."),
      results: shotResult
        .array()
        .optional()
        .describe('With `cells`: the answers in order, up to the one that ends the game.'),
    }),
    changesGame: true,
    problems: [...MOVE_PROBLEMS, 'bad-cell', 'already-shot', 'bad-salvo'],
  },
  'PUT /games/{id}/plan': {
    name: 'planShots',
    summary: 'Plan shots for the server to fire on your turns',
    description:
      'Cells already shot or surely empty are skipped. Without `finish`, a Bite pauses the plan ' +
      'until your next turn, or until you set it again. On your own turn it fires at once.',
    access: 'player',
    scopes: ['play'],
    ...commonInputs.planShots,
    example: { cells: ['B2', 'E5', 'H8'], finish: true },
    answer: game,
    changesGame: true,
    problems: ['game-over', 'bad-move', 'bad-cell', 'plan-too-long'],
  },
} as const satisfies RouteTable;
