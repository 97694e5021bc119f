import { expect, test } from 'vitest';
import { cardName } from '../../../shared/games/evolution/sets/all-cards.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';
import { readMove } from './index.ts';

const server = useServer();

test('a game is shown and played to its score sheet', async () => {
  const ann = await aPlayer(server, 'Ann');
  const { id, view } = await ann.json('new --kind evolution --bot easy --option first=0');
  const { stdout } = await ann.lawns('show');
  expect(stdout).toContain('Round 1: Development. Deck: 72.');
  expect(stdout.match(/Hand: /g)).toHaveLength(1);
  expect(stdout).toContain(
    `1. Play ${inEnglish(cardName(view.players[0].hand[0]))} as a new animal`,
  );

  expect((await ann.lawns('move 1')).stdout).toContain('You played animal 1.');
  await ann.json('move defend for me');
  // The computer may have given it a Parasite.
  expect((await ann.lawns('show')).stdout).toMatch(/"Defend for me" is on[^]* 1 +food 0 of [13]/);
  expect((await ann.lawns('move take 1')).stderr).toContain('This is the development phase.');

  let game = await ann.client.getGame(id);
  while (game.status === 'active') {
    const [move] = game.moves;
    ({ game } = await (move ? ann.client.move(id, move) : ann.client.continueGame(id)));
  }
  const { animals, traits, bonus, total } = game.view.players[0].score;
  expect((await ann.lawns(`show ${id}`)).stdout).toMatch(
    new RegExp(`Final score.*\nYou +${animals} +${traits} +${bonus} +${total} `),
  );
});

test('moves are read from words', () => {
  expect(readMove('Pass')).toEqual({ type: 'pass' });
  expect(readMove('attack 5  with 3')).toEqual({ type: 'attack', animal: 3, target: 5 });
  expect(readMove('defend-for-me off')).toEqual({ type: 'defend-for-me', on: false });
  expect(() => readMove('attack 5')).toThrow('attack 5 with 3');
});
