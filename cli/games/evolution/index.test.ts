import { expect, test } from 'vitest';
import { cardName } from '../../../shared/games/evolution/sets/all-cards.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';
import { evolutionView, readMove } from './index.ts';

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

test('with Time to Fly, an Anglerfish and its order are shown to its owner', async () => {
  const ann = await aPlayer(server, 'Ann');
  const options = { sets: ['base', 'time-to-fly'], first: 0, sandbox: true };
  const { id } = await ann.client.createGame({
    kind: 'evolution',
    options,
    opponents: [{ type: 'me' }],
  });
  for (const type of ['pick', 'animal']) await ann.client.move(id, { type, card: 'anglerfish' });
  await ann.client.move(id, { type: 'pass' }, { seat: 1 });
  await ann.json(`move ${id} anglerfish 1 never`);
  expect((await ann.lawns(`show ${id}`)).stdout).toMatch(
    /Deck: 113[^]*Anglerfish \(face down\)[^]*Your orders: anglerfish 1 never\./,
  );
  expect(evolutionView.hint(await ann.client.getGame(id))).toMatch(/, or anglerfish 1 always$/);
});

test('a game with the add-on says so, and the base game says nothing', async () => {
  const ann = await aPlayer(server, 'Ann');
  const start = async (...flags) =>
    (await ann.lawns(['new', '--kind', 'evolution', ...flags])).stdout;
  expect(await start()).not.toContain('add-on');
  expect(await start('--option', 'sets=["base","time-to-fly"]')).toContain(
    'Time to Fly. An add-on',
  );
  expect((await ann.lawns('games')).stdout.match(/evolution \(time-to-fly\)/g)).toHaveLength(1);
});

test('moves are read from words', () => {
  expect(readMove('Pass')).toEqual({ type: 'pass' });
  expect(readMove('attack 5  with 3')).toEqual({ type: 'attack', animal: 3, target: 5 });
  expect(readMove('defend-for-me off')).toEqual({ type: 'defend-for-me', on: false });
  expect(readMove('decline')).toEqual({ type: 'decline' });
  expect(readMove('attack 5 with 3 ignoring Tail Loss')).toMatchObject({ ignore: 'tail-loss' });
  expect(() => readMove('attack 5 with 3 ignoring luck')).toThrow('is not a move');
  expect(() => readMove('attack 5')).toThrow('attack 5 with 3');
  expect(() => readMove('ambush 3 sometimes')).toThrow('Ambush can be set only to ask, always');
});
