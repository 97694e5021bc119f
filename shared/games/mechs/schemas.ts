import * as z from 'zod';
import { firstOption } from '../../engine/core/schemas.ts';
import { STYLES } from './constants.ts';
import { DEFAULT_MAP, MAP_NAMES } from './map/maps.ts';

const seat = z.literal([0, 1]);
const style = z.enum(STYLES);
const twoStyles = z.array(style).length(2);
const tile = z.string().regex(/^[A-X](2[0-4]|1\d|[1-9])$/);
const typedTile = z.string().max(100).describe('A tile, in any ordinary spelling: C4, c4, 4C.');
const mech = z.int().min(1).max(6).describe("A mech's id. They count from 1, seat 0's first.");

export const options = z.strictObject({
  map: z.enum(MAP_NAMES).default(DEFAULT_MAP).describe('Of 8, 10, 16 and 24 tiles a side.'),
  mechs: z.literal([1, 2, 3]).default(2).describe('How many each player has.'),
  hitPoints: z.literal([30, 100]).default(100).describe('Of each mech. 30 makes a short game.'),
  first: firstOption([0, 1], 'The seat that has the first turn'),
});

export const move = z.discriminatedUnion('type', [
  z
    .strictObject({ type: z.literal('move'), mech, to: typedTile })
    .describe('An action, once a turn: up to 4 points of movement, by the cheapest way.'),
  z
    .strictObject({ type: z.literal('strike'), mech, target: mech, style })
    .describe('An action: strike an enemy on a tile that shares a side.'),
  z
    .strictObject({ type: z.literal('smoke'), mech, at: typedTile })
    .describe('An action, twice a game: cover the 3 × 3 tiles around one at most 3 steps away.'),
  z
    .strictObject({ type: z.literal('dodge'), mech, styles: twoStyles, to: typedTile })
    .describe('A secret reaction: step aside from a strike of either style.'),
  z
    .strictObject({ type: z.literal('counter'), mech, style })
    .describe('A secret reaction: turn a strike of this style back on the striker.'),
  z.strictObject({ type: z.literal('end') }).describe('End the turn.'),
]);

export const reaction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dodge'), styles: twoStyles, to: tile }),
  z.object({ type: z.literal('counter'), style }),
]);

export const event = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('turn'), seat })
    .describe("A seat's turn begins: its points are renewed, its reactions and smoke cleared."),
  z.object({
    type: z.literal('moved'),
    seat,
    mech,
    path: z.array(tile).min(2).describe('From where it stood to where it stands.'),
  }),
  z.object({
    type: z.literal('struck'),
    seat,
    mech,
    target: mech,
    from: tile,
    at: tile,
    style,
    result: z.enum(['hit', 'dodged', 'countered']),
    reaction: reaction.optional().describe('The one that fired. With a hit, its tile was taken.'),
    damage: z.int().min(0).describe('To the target, or to the striker if it was countered.'),
    destroyed: mech.optional(),
  }),
  z.object({ type: z.literal('smoked'), seat, mech, at: tile }),
  z
    .object({ type: z.literal('prepared'), seat, mech, reaction })
    .describe('A reaction is set. Told to its owner alone.'),
  z
    .object({ type: z.literal('unprepared'), seat, mech })
    .describe('A move has lost a dodge and given its point back. Told to its owner alone.'),
  z
    .object({ type: z.literal('stopped'), reason: z.enum(['turn-limit', 'standoff']) })
    .describe('The last turn is over, and hit points decide.'),
  z.object({ type: z.literal('revealed') }).describe('The game is over, and all reactions show.'),
]);

export const view = z.object({
  rows: z.array(z.string()).describe('The map from the top: . open, : rubble, # wall.'),
  mechs: z
    .array(
      z.object({
        id: mech,
        seat,
        tile,
        hitPoints: z.int(),
        actionPoints: z.int(),
        hasMoved: z.boolean().describe('In this turn.'),
        smokes: z.int().describe('How many it has left.'),
        reactionPoints: z.int().nullable().describe('Null if it is a secret from you.'),
        reaction: reaction.nullable().describe('Null if none is set, or it is a secret from you.'),
      }),
    )
    .describe('Those still on the board.'),
  smoke: z.array(z.object({ seat, at: tile })).describe('Each covers 3 × 3 tiles.'),
  turn: z.int().describe("Counts both players' turns from 1. It is 0 before the start."),
  lastTurn: z.int().describe('After this turn hit points decide, unless a strike puts it off.'),
});
