import { expect, test } from 'vitest';
import { figureName, slotName } from '../../../shared/games/shapes/figures.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer } from '../../testing/user.ts';
import { readMove } from './index.ts';

const server = useServer();

test.each(['B3', 'b3', 'b 3', 'B-3', '3b', 'B03', 'pick B3', 'Ｂ３'])('%s is slot 11', (typed) => {
  expect(readMove(typed)).toEqual({ type: 'pick', slot: 11 });
});

test.each(['F1', 'A7', 'A0', 'A10', 'В3', 'pick', ''])('"%s" is no move', (typed) => {
  expect(() => readMove(typed)).toThrow('from A1 to E6');
});

test('a run is shown and played in a terminal, and its score is kept', async () => {
  const ann = await aPlayer(server, 'Ann');
  const options = { difficulty: 'hard' };
  const { id } = await ann.client.createGame({ kind: 'shapes', options, opponents: [] });
  const field = async () => (await ann.client.getGame(id)).view.runs[0].field;

  const [first] = (await field()).figures;
  const { stdout } = await ann.lawns('show');
  expect(stdout).toContain('Level 1 of 8 (hard). Hints left: 1.');
  expect(stdout).toMatch(new RegExp(`^${slotName(first.slot)[1]} .*[●■]{3} ${first.colour}`, 'm'));
  expect(stdout).toContain(`1. ${slotName(first.slot)}, the ${inEnglish(figureName(first))}`);
  expect((await ann.lawns('move 1')).stdout).toContain('Right. Your score is 1.');

  await ann.json('move hint');
  expect((await ann.lawns('show')).stdout.match(/\[[●■]/g)).toHaveLength(1);
  await ann.json(['move', slotName((await field()).choices[0]).toLowerCase()]);
  const wrong = await ann.lawns(['move', slotName(first.slot)]);
  expect(wrong.stdout).toContain(`Wrong: the newest was ${slotName((await field()).miss.newest)}`);
  expect((await ann.client.request('GET /me/bests', {})).bests).toEqual([
    { kind: 'shapes', category: 'hard', score: 1, options, gameId: id },
  ]);
});

test('the lobby says that the clock covers a whole run', async () => {
  const ann = await aPlayer(server);
  await ann.json('new --kind shapes --vs anyone --clock 12h');
  expect((await ann.lawns('lobby')).stdout).toContain('12 hours a run');
});
