import { seeded } from '../../../shared/engine/core/random.ts';
import { byHeuristic } from '../../../shared/games/evolution/bots/heuristic.ts';
import { ALL_CARDS, traitsOn } from '../../../shared/games/evolution/sets/all-cards.ts';
import { layOutTimeToFly } from '../support/evolution.ts';
import { cellsIn, LAYOUT } from '../support/lawns.ts';
import { returnTo } from '../support/page.ts';
import { test, words } from './support/tour.ts';

const bot = (level) => ({ type: 'bot', level });

/** The end of a game, its log and its review. */
async function afterwards(tour, { id, kind }, move = 3) {
  await returnTo(tour.page);
  await tour.stop(`${kind}-end`, 'gameDialogs.afterGame.review');
  await tour.dialog(`${kind}-log`, 'play.log.button');
  await tour.visit(`/games/${id}/review?move=${move}`, `${kind}-review`, 'review.backToGame');
}

test('Lawns', async ({ greylag: { tour, me }, rival }) => {
  const { page } = tour;
  const game = await me.createGame({ options: { first: 0, hints: true } });
  await rival.join(game.inviteUrl);
  await tour.visit(`/games/${game.id}`, 'lawns-placing', 'lawns.placing.ready');
  await me.place(game.id, { lawns: LAYOUT });
  await returnTo(page);
  await tour.stop('lawns-placed', 'lawns.placing.saved');
  await tour.press('lawns.clear');
  await tour.cell('A1').tap();
  await tour.cell('A2').tap();
  await tour.stop('lawns-placing-by-hand');

  await rival.place(game.id, { lawns: LAYOUT });
  await returnTo(page);
  await tour.stop('lawns-too-late', 'lawns.tooLate.why');
  await tour.close();
  await tour.press('play.bar.hint');
  await tour.stop('lawns-hint', 'lawns.advice.legend');
  await tour.cell('D5').tap();
  await tour.stop('lawns-aiming');
  await tour.press('lawns.firing.fireAt', { cell: 'D5' });
  await tour.stop('lawns-ate');
  await tour.cell('D5').tap();
  await tour.stop('lawns-refused');

  await me.fire(game.id, 'J10');
  await returnTo(page);
  await tour.stop('lawns-waiting', 'lawns.plan.begin');
  await tour.press('lawns.plan.begin');
  await tour.press('lawns.plan.fill');
  await tour.stop('lawns-planning');
  await tour.press('lawns.plan.save', { count: 20 });
  await tour.stop('lawns-planned', 'lawns.plan.change');

  await page.goto('about:blank');
  await me.plan(game.id, { cells: ['A1', 'J9'], finish: false });
  for (const cell of ['A5', 'B5', 'J10']) await rival.fire(game.id, cell);
  await tour.visit(`/games/${game.id}`, 'lawns-back', 'lawns.plan.resume');
  const rest = cellsIn(LAYOUT).filter((cell) => !['A1', 'D5'].includes(cell));
  for (const cell of rest) await me.fire(game.id, cell);
  await afterwards(tour, game, 4);
});

test('Lawns against the computer, and on one device', async ({ greylag: { tour, me } }) => {
  const { id } = await me.createGame({ opponents: [bot('medium')], options: { first: 0 } });
  await me.place(id, { lawns: LAYOUT });
  await tour.visit(`/games/${id}`, 'lawns-computer', tour.control('play.bar.hint'));
  const shared = await me.createGame({ opponents: [{ type: 'me' }] });
  await tour.visit(`/games/${shared.id}`, 'hand-over', 'gameDialogs.handOver.lookAway');
  await tour.press('gameDialogs.handOver.ready', { name: '*' });
  await tour.stop('lawns-shared', 'lawns.placing.ready');
  await tour.dialog('resign-one-seat', 'play.waysOut.resign.action');
});

test('Lawns as a race, and in salvos', async ({ greylag: { tour, me } }) => {
  const start = (options) => me.createGame({ opponents: [bot('easy')], options });
  const race = await start({ pace: 'race', first: 0 });
  await tour.visit(`/games/${race.id}`, 'lawns-race-placing', 'lawns.placing.ready');
  await tour.press('lawns.placing.layouts');
  await tour.press('lawnsLayouts.remember');
  await tour.stop('lawns-layouts', 'lawnsLayouts.forget');
  await tour.close();
  await tour.press('lawns.placing.ready');
  await tour.stop('lawns-race', tour.page.getByLabel(words('lawnsRace.label')));

  const salvo = await start({ preset: 'salvo', first: 0 });
  await me.place(salvo.id, { random: true });
  await tour.visit(`/games/${salvo.id}`, 'lawns-salvo', tour.control('lawns.plan.fill'));
  await tour.dialog('lawns-salvo-rules', 'play.bar.rules');
});

test('Lawns at the end of a race', async ({ greylag: { tour, me }, rival }) => {
  const lawns = ['A1-B1', 'D1'];
  const options = { pace: 'race', first: 0, width: 6, height: 6, lawns: [2, 1] };
  const { id, inviteUrl } = await me.createGame({ options });
  await rival.join(inviteUrl);
  for (const player of [me, rival]) await player.place(id, { lawns });
  for (const cell of ['F5', 'F6', ...cellsIn(lawns)]) await me.fire(id, cell);
  const standing = tour.page.getByLabel(words('lawnsRace.label'));
  await tour.visit(`/games/${id}`, 'lawns-race-cleared', standing);
  await tour.page.goto('about:blank');
  for (const cell of cellsIn(lawns)) await rival.fire(id, cell);
  await tour.visit('/', 'lawns-race-to-watch', 'play.status.over');
  await tour.page.goto(`/games/${id}`);
  await tour.stop('lawns-race-end', 'gameDialogs.afterGame.review');
});

test('Snakes', async ({ greylag: { tour, me }, rival }) => {
  const opponents = [{ type: 'invite' }, bot('easy'), bot('easy')];
  const game = await me.createGame({ kind: 'snakes', opponents });
  await tour.visit(`/games/${game.id}`, 'snakes-waiting', 'snakes.houseRules.title');
  await rival.join(game.inviteUrl);
  await rival.move(game.id, { type: 'throw-for-me', on: true });
  await returnTo(tour.page);
  await tour.press('snakes.moves.throw');
  await tour.stop('snakes-playing');
  await tour.dialog('snakes-house-rules', 'snakes.houseRules.title');
  await tour.press('snakes.moves.throwForMe');
  await afterwards(tour, game);

  const shared = await me.createGame({ kind: 'snakes', opponents: [{ type: 'me' }] });
  await tour.visit(`/games/${shared.id}`, 'snakes-shared', 'snakes.sharedDevice.open');
  await tour.dialog('snakes-throw-for-seats', 'snakes.sharedDevice.open');
});

test('Shapes', async ({ greylag: { tour, me }, rival }) => {
  const game = await me.createGame({ kind: 'shapes', opponents: [{ type: 'invite' }] });
  await tour.visit(`/games/${game.id}`, 'shapes-waiting', 'shapes.field.waiting');
  await rival.join(game.inviteUrl);
  await returnTo(tour.page);
  const filled = words('shapes.field.filled', { slot: '*', figure: '*', mark: 'none' });
  const empty = words('shapes.field.empty', { slot: '*' });
  const figures = tour.page.getByRole('gridcell', {
    name: new RegExp(`(?!${empty.source})${filled.source}`),
  });
  const [first] = /[A-Z]\d/.exec(await figures.getAttribute('aria-label'));
  await tour.cell(first).tap();
  await tour.stop('shapes-playing', figures.nth(1));
  await tour.cell(first).tap();
  await tour.stop('shapes-run-ended', tour.page.locator('[aria-readonly=true]'));
  await rival.resign(game.id);
  await afterwards(tour, game, 1);
});

test('Mechs', async ({ greylag: { tour, me }, rival }) => {
  const crowded = await me.createGame({
    kind: 'mechs',
    options: { mechs: 3, first: 0 },
    opponents: [bot('medium')],
  });
  await tour.visit(`/games/${crowded.id}`, 'mechs-three-a-side', 'mechs.controls.endTurn');

  const options = { map: 'pit', mechs: 1, hitPoints: 30, first: 0 };
  const game = await me.createGame({ kind: 'mechs', options });
  const { id } = await rival.join(game.inviteUrl);
  const strike = { type: 'strike', mech: 1, target: 2, style: 'low' };
  async function endTurn(...answers) {
    await me.move(id, { type: 'end' });
    for (const move of [...answers, { type: 'end' }]) await rival.move(id, move);
  }
  await tour.page.goto(`/games/${id}`);
  await tour.cell('A1').tap();
  await tour.stop('mechs-refused');
  await tour.cell('D5').tap();
  await tour.stop('mechs-moving');
  await tour.press('mechs.moves.move', { mech: 1, to: 'D5' });
  await tour.dialog('mechs-unspent', 'mechs.controls.endTurn');
  await endTurn(
    { type: 'move', mech: 2, to: 'E4' },
    { type: 'counter', mech: 2, style: strike.style },
  );
  await me.move(id, { type: 'move', mech: 1, to: 'E5' });
  await tour.visit(`/games/${id}`, 'mechs-striking', 'mechs.controls.endTurn');
  await tour.press('mechs.actions.dodge.title');
  await tour.cell('E6').tap();
  await tour.stop('mechs-dodging');
  await tour.press('mechs.actions.counter.title');
  await tour.stop('mechs-countering');
  await tour.press('mechs.moves.counter', { mech: 1, style: { key: 'mechs.styles.high' } });
  await tour.stop('mechs-reaction-set');
  await me.move(id, strike);
  await returnTo(tour.page);
  await tour.stop('mechs-countered', tour.page.locator('.strike-label'));
  await tour.press('mechs.controls.replay');
  await tour.stop('mechs-replay', 'mechs.controls.nextStep');
  await tour.press('mechs.controls.done');
  for (let blow = 0; blow < 3; blow++) {
    await endTurn();
    await me.move(id, strike);
  }
  await afterwards(tour, game);
});

test('Evolution', async ({ greylag: { tour, me } }) => {
  const { page } = tour;
  const opponents = ['easy', 'easy', 'medium'].map(bot);
  const game = await me.createGame({ kind: 'evolution', options: { first: 0 }, opponents });
  const random = seeded(1);

  /** Moves as the computer would, until Greylag's turn comes in such a view. */
  async function playUntil(isWanted) {
    for (;;) {
      const { status, view, waitingFor } = await me.getGame(game.id);
      const isMine = waitingFor.includes(0);
      if (status !== 'active' || (isMine && isWanted(view))) return;
      if (isMine) await me.move(game.id, byHeuristic(view, 0, random));
    }
  }

  await tour.visit(`/games/${game.id}`, 'evolution-start', 'evolution.prompt.pass');
  await tour.dialog('evolution-passing', 'evolution.prompt.pass');
  await page.locator('.dock button').first().click();
  await tour.stop('evolution-holding', page.getByRole('note'));
  await tour.press('evolution.table.newAnimal');
  await tour.stop('evolution-first-animal');
  await page.goto('about:blank');
  await playUntil(({ phase }) => phase === 'feeding');
  await tour.visit(`/games/${game.id}`, 'evolution-feeding', 'evolution.phases.feeding');
  await page.goto('about:blank');
  await playUntil(({ round }) => round > 2);
  await tour.visit(`/games/${game.id}`, 'evolution-crowded', 'evolution.bar.discards');
  await tour.dialog('evolution-discards', 'evolution.bar.discards');
  await playUntil(() => false);
  await afterwards(tour, game, 20);
});

test('Evolution’s sandbox', async ({ greylag: { tour, me } }) => {
  const options = { sandbox: true, manual: true, first: 0 };
  let game = await me.createGame({ kind: 'evolution', options, opponents: [{ type: 'me' }] });
  const path = `/games/${game.id}`;
  async function move(made) {
    ({ game } = await me.move(game.id, made, { seat: game.waitingFor[0] }));
  }
  async function playCard(trait, made) {
    const card = game.view.deck.find((one) => traitsOn(one).includes(trait));
    await move({ type: 'pick', card });
    await move({ ...made, card });
    if (game.view.turn === 1) await move({ type: 'pass' });
  }
  const herd = [
    ['carnivorous', 'high-body-weight', 'sharp-vision'],
    ['tail-loss', 'running', 'mimicry', 'camouflage', 'hibernation', 'fat-tissue'],
    [],
  ];
  for (const [index, traits] of herd.entries()) {
    await playCard('swimming', { type: 'animal' });
    for (const trait of traits) await playCard(trait, { type: 'trait', trait, animal: index + 1 });
  }
  await playCard('communication', { type: 'trait', trait: 'communication', animal: 2, partner: 3 });
  for (const card of ALL_CARDS.filter((one) => game.view.deck.includes(one)).slice(0, 3)) {
    await move({ type: 'pick', card });
  }
  const animal = (number) =>
    tour.page.getByLabel(words('evolution.animal.label', { animal: number, condition: '*' }));

  await tour.visit(path, 'evolution-sandbox', 'evolution.bar.pickCards');
  await tour.dialog('evolution-deck', 'evolution.bar.pickCards');
  await animal(2).click();
  await tour.stop('evolution-animal', tour.page.locator('dialog'));
  await move({ type: 'pass' });
  await tour.visit(path, 'evolution-dice', 'evolution.headline.dice');
  await tour.press('evolution.moves.roll', { dice: 1 });
  await tour.stop('evolution-bank', 'evolution.phases.feeding');
  await tour.press('play.bar.hint');
  await tour.stop('evolution-hint');
  await me.move(game.id, { type: 'attack', animal: 1, target: 2 }, { seat: 0 });
  await tour.visit(path, 'evolution-defending', tour.page.locator('.offer'));
});

test('Evolution’s Time to Fly', async ({ greylag: { tour, me } }) => {
  const { page } = tour;
  const options = { sets: ['base', 'time-to-fly'], sandbox: true, manual: true, first: 0 };
  const { id } = await me.createGame({ kind: 'evolution', options, opponents: [{ type: 'me' }] });
  const move = await layOutTimeToFly(me, id);
  const animal = (number) =>
    page.getByLabel(words('evolution.animal.label', { animal: number, condition: '*' }));
  async function stopAfter(name, awaited, ...moves) {
    for (const made of moves) await move(made);
    await tour.visit(`/games/${id}`, `time-to-fly-${name}`, awaited);
  }
  const [offer, finish] = [page.locator('.offer'), { type: 'finish' }];

  await stopAfter('table', 'evolution.phases.feeding');
  await animal(5).click();
  await tour.stop('time-to-fly-anglerfish', 'evolution.traits.anglerfish.order');
  await tour.close();
  await page.locator('[data-place="1"] .usable').click();
  await animal(4).click();
  await tour.stop('time-to-fly-ignoring', offer);
  await stopAfter('defending', offer, { type: 'attack', animal: 1, target: 4 });
  await stopAfter('loose', 'evolution.phases.feeding', { type: 'decline' }, finish);
  await animal(2).click();
  await tour.stop('time-to-fly-orders', 'evolution.traits.ambush.order');
  const claim = { type: 'claim', trait: 'shell', animal: 6 };
  await stopAfter('ambush', offer, claim, finish, { type: 'take', animal: 5 });
  await stopAfter('turned-up', offer, { type: 'attack', animal: 2, target: 5 });
  await tour.dialog('time-to-fly-log', 'play.log.button');
});
