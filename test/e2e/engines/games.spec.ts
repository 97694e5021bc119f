import { writeFile } from 'node:fs/promises';
import { seeded } from '../../../shared/engine/core/random.ts';
import { byHeuristic } from '../../../shared/games/evolution/bots/heuristic.ts';
import { cardName, traitsOn } from '../../../shared/games/evolution/sets/all-cards.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { layOutTimeToFly } from '../support/evolution.ts';
import { cellsIn, LAYOUT } from '../support/lawns.ts';
import { expect, test } from './support/fixtures.ts';

const EASY = { type: 'bot', level: 'easy' };

async function review(tab, { id, kind }) {
  await tab.open(`/games/${id}/review?move=3`);
  await tab.click('button', /^Next/);
  await expect.poll(() => tab.driver.getCurrentUrl()).toMatch(/move=4$/);
  await tab.check(`${kind}-review`);
}

test('Lawns, from the front page to the win and its record', async ({ tab, script }, info) => {
  await tab.open('/');
  await tab.type(/^Your name/, 'Greylag');
  await tab.click('button', 'Invite a friend');
  await tab.see('button', 'Ready');
  await tab.check('lawns-placing');
  const [link] = await tab.all('field', /^Invitation link/);
  const rival = await script('Barnacle');
  const { id } = await rival.join(await link.getProperty('value'));
  await rival.place(id, { lawns: LAYOUT });
  await tab.refresh();
  await tab.see('button', /^Chat/);
  await tab.click('button', 'Ready');
  await tab.see('heading', /^(Your turn|Waiting for Barnacle)/);

  if ((await rival.getGame(id)).waitingFor.includes(1)) {
    const [bare] = await tab.all('cell', /, empty/);
    await rival.fire(id, (await bare.getDomAttribute('aria-label')).split(',')[0]);
    await tab.refresh();
    await tab.see('heading', 'Your turn');
  }
  const yard = '[aria-label="Barnacle’s yard"]';
  for (const cell of cellsIn(LAYOUT)) {
    if (cell === 'E3') await tab.check('lawns-firing');
    await tab.click('cell', new RegExp(`^${cell},`), yard);
    await tab.see('cell', new RegExp(`^${cell}, (bitten|eaten)`), yard);
  }
  await tab.see('heading', 'You won!');
  await tab.check('lawns-end');
  await review(tab, { id, kind: 'lawns' });

  const file = info.outputPath('game.json');
  await writeFile(file, JSON.stringify(await rival.record(id)));
  await tab.open('/open');
  await tab.see('button', 'Choose a file');
  await tab.check('open');
  await tab.driver.findElement({ css: '[type=file]' }).sendKeys(file);
  await tab.see('button', 'Open another file');
  await tab.check('opened-record');
});

test('a hint in Lawns', async ({ tab, me }) => {
  const { id } = await me.createGame({ opponents: [EASY], options: { first: 0 } });
  await me.place(id, { lawns: LAYOUT });
  await tab.open(`/games/${id}`);
  await tab.click('button', 'Hint');
  await tab.see('cell', /suggested/);
  await tab.check('lawns-hint');
});

test('the status bubble stays put while its goose is replaced', async ({ tab, me }) => {
  const { id } = await me.createGame({ opponents: [EASY] });
  await tab.open(`/games/${id}`);
  await tab.see('heading', 'Place your lawns');
  const [before, after] = await tab.driver.executeScript(() => {
    const status = document.querySelector('[aria-label=Status]');
    const left = () => status.querySelector('h1').getBoundingClientRect().left;
    const before = left();
    status.querySelector('.goose').remove();
    return [before, left()];
  });
  expect(after).toBe(before);
});

test('Snakes', async ({ tab, me }) => {
  // Every throw of one die leads the same way, so the first player wins in three.
  const allTo = (to, first) => [0, 1, 2, 3, 4, 5].map((step) => `${first + step}-${to}`).join(', ');
  await tab.open('/new/snakes?with=bot:easy');
  await tab.click('option', 'My own');
  await tab.type(/^Snakes and ladders/, [allTo(60, 1), allTo(30, 61), allTo(100, 31)].join(', '));
  await tab.see('text', /3\.0 turns/);
  await tab.check('snakes-own-board');
  await tab.click('button', 'Start the game');
  for (const square of [60, 30]) {
    await tab.click('button', 'Throw');
    await tab.see('text', new RegExp(`You on ${square}`));
  }
  await tab.see('button', 'Throw');
  await tab.check('snakes-playing');
  await tab.click('button', 'Throw');
  await tab.see('heading', 'You won!');
  await tab.check('snakes-end');
  await review(tab, (await me.listGames({ status: 'ended' })).games[0]);
});

test('Shapes', async ({ tab, me }) => {
  const game = await me.createGame({ kind: 'shapes', opponents: [] });
  await tab.open(`/games/${game.id}`);
  const picked = [];
  const newest = () => new RegExp(`^(?!(${picked.join('|')}):).*: (small|medium|large) `);
  while (picked.length < 4) {
    await tab.see('cell', newest());
    const [figure] = await tab.all('cell', newest());
    const [slot] = (await figure.getDomAttribute('aria-label')).split(':');
    await tab.click('cell', newest());
    picked.push(slot);
  }
  await tab.see('cell', newest());
  await tab.check('shapes-playing');
  await tab.click('cell', new RegExp(`^${picked[0]}:`));
  await tab.see('heading', 'Game over');
  await tab.check('shapes-end');
  await review(tab, game);
});

test('Mechs', async ({ tab, me, script }) => {
  const options = { map: 'pit', mechs: 1, hitPoints: 30, first: 0 };
  const { id, inviteUrl } = await me.createGame({ kind: 'mechs', options });
  const rival = await script('Barnacle');
  await rival.join(inviteUrl);

  async function moveTo(tile: string) {
    await tab.click('cell', new RegExp(`^${tile}(,|$)`));
    await tab.see('cell', new RegExp(`^${tile}, .*Your mech`));
  }
  async function strike(left: number) {
    await tab.click('button', 'Mech 1: strike 2 low');
    await tab.see('cell', new RegExp(`^E4, .*${left} hit points`));
  }
  async function endTurn(...answers) {
    await tab.click('button', 'End turn');
    await tab.click('button', 'End the turn');
    await tab.see('heading', 'Waiting for Barnacle');
    for (const move of [...answers, { type: 'end' }]) await rival.move(id, move);
    await tab.refresh();
    await tab.see('heading', 'Your turn');
  }

  await tab.open(`/games/${id}`);
  await moveTo('D5');
  await endTurn({ type: 'move', mech: 2, to: 'E4' });
  await moveTo('E5');
  await strike(20);
  await endTurn();
  await strike(10);
  await tab.check('mechs-playing');
  await tab.click('button', 'Mech 1: strike 2 low');
  await tab.see('heading', 'You won!');
  await tab.check('mechs-end');
  await review(tab, { id, kind: 'mechs' });
});

test('Evolution', async ({ tab, me, script }) => {
  const { id, inviteUrl } = await me.createGame({ kind: 'evolution', options: { first: 0 } });
  const rival = await script('Barnacle');
  await rival.join(inviteUrl);
  const random = seeded(1);

  /** These players move as the computer would, until the game waits for none of them. */
  async function playFor(...players) {
    let game = await me.getGame(id);
    while (game.status === 'active') {
      const player = players.find((each) => game.waitingFor.includes(each === me ? 0 : 1));
      if (!player) break;
      const { view, you } = await player.getGame(id);
      ({ game } = await player.move(id, byHeuristic(view, you, random)));
    }
  }

  /** Makes one move by clicks, and lets the rival answer. */
  async function play(...clicks) {
    const { version } = await me.getGame(id);
    await tab.see('heading', /^Your turn/);
    for (const name of clicks) await tab.click('button', name);
    await expect.poll(async () => (await me.getGame(id)).version).toBeGreaterThan(version);
    await playFor(rival);
    await tab.open(`/games/${id}`);
  }
  const card = (name) => new RegExp(`^${inEnglish(cardName(name))}`);
  const animal = (number) => new RegExp(`^Animal ${number}:`);
  const firstMove = async (test) => (await me.getGame(id)).moves.find(test);

  await tab.open(`/games/${id}`);
  for (let played = 0; played < 2; played++) {
    await play(card((await firstMove(({ type }) => type === 'animal')).card), 'New animal');
  }
  const trait = await firstMove(
    (move) => move.type === 'trait' && !move.partner && traitsOn(move.card).length === 1,
  );
  await play(card(trait.card), animal(trait.animal));
  await tab.see('button', 'Pass');
  await tab.check('evolution-developing');
  await play('Pass');
  await tab.see('button', /^Food bank/);
  await tab.check('evolution-feeding');
  await play(/^Food bank/, animal((await firstMove(({ type }) => type === 'take')).animal));

  // The later rounds take a hundred moves, with the same controls.
  await playFor(me, rival);
  await tab.open(`/games/${id}`);
  await tab.see('heading', /won|share the win/);
  await tab.check('evolution-end');
  await review(tab, { id, kind: 'evolution' });
});

test('Evolution’s Time to Fly', async ({ tab, me }) => {
  const options = { sets: ['base', 'time-to-fly'], sandbox: true, manual: true, first: 0 };
  const { id } = await me.createGame({ kind: 'evolution', options, opponents: [{ type: 'me' }] });
  const move = await layOutTimeToFly(me, id);
  await move({ type: 'take', animal: 5 });
  await tab.open(`/games/${id}`);
  await tab.see('button', 'Do not attack');
  await tab.check('time-to-fly-ambush');
  await tab.click('button', 'Attack animal 5');
  await tab.see('heading', 'Strike at animal 2!');
  await tab.check('time-to-fly-turned-up');
});
