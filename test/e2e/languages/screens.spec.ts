import { readdirSync } from 'node:fs';
import { serveOnLoopback } from '../../support/loopback.ts';
import { cellsIn, LAYOUT, startedGame } from '../support/lawns.ts';
import { returnTo } from '../support/page.ts';
import { expect, test, words } from './support/tour.ts';

const KINDS = readdirSync(new URL('../../../web/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const aFile = (content) => ({
  name: '1',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(content)),
});

test('a newcomer’s screens', async ({ guest: tour, rival, script, expectedErrors }) => {
  expectedErrors.push(/status of 40[14]/);
  const { page } = tour;
  await tour.visit('/', 'front', 'home.welcome.pitch');
  await tour.field('shell.name.label').fill('1'.repeat(99));
  await tour.stop('front-long-name');
  await tour.field('shell.name.label').fill('Greylag');
  await tour.dialog('levels', 'home.start.computer');
  await tour.press('home.lobby.title');
  await tour.stop('lobby-signed-out', 'home.lobby.stranger');
  await tour.visit('/nowhere', 'not-found');
  await tour.visit('/account', 'signed-out', 'shell.errors.signedOut.title');

  await tour.press('shell.signIn');
  await tour.field('account.signIn.field').fill('ABCD-1234');
  await page.keyboard.press('Enter');
  await tour.stop('sign-in-refused', tour.alert);
  await page.goto('about:blank');
  const { url } = await rival.request('POST /me/sign-in-link', {});
  await tour.visit(url, 'sign-in-link', 'account.signIn.opened');

  const cancelled = await rival.createGame();
  await rival.cancel(cancelled.id);
  await tour.visit(cancelled.inviteUrl, 'invitation-off', 'play.join.off');
  const { id, inviteUrl } = await rival.createGame({ options: { first: 0 } });
  await tour.visit(inviteUrl.slice(0, -3), 'link-cut-short', 'shell.errors.linkCutShort.title');
  const other = await script('Brent');
  await other.join(inviteUrl);
  await page.goto('about:blank');
  await tour.visit(inviteUrl, 'invitation-used', 'play.join.used');

  for (const player of [rival, other]) await player.place(id, { lawns: LAYOUT });
  const { watchUrl } = await rival.request('PUT /games/{id}/watch-link', { params: { id } });
  await page.goto('about:blank');
  await tour.visit(watchUrl, 'watching', page.getByRole('grid'));

  const open = await rival.createGame({ clock: { secondsPerTurn: 7200, onTimeout: 'forfeit' } });
  await tour.visit(open.inviteUrl, 'invitation', 'play.join.button');
  await tour.field('shell.name.label').fill('Greylag');
  await tour.press('play.join.button');
  await tour.stop('newcomer-placing', 'play.offerLink.text');
  await tour.dialog('keep-your-seat', 'play.offerLink.text');
});

test('home, the lobby and challenges', async ({ greylag: { tour, me }, rival, script }) => {
  await tour.visit('/', 'home-empty', 'home.lists.empty');
  const won = await startedGame(me, rival);
  for (const cell of cellsIn(LAYOUT)) await me.fire(won, cell);
  const id = await startedGame(me, rival);
  await rival.request('POST /games/{id}/chat', { params: { id }, body: { honk: true } });
  await startedGame(me, await script('Brent'), { options: { first: 1 } });
  for (const host of [me, rival]) await host.createGame({ opponents: [{ type: 'anyone' }] });
  await me.createGame({ kind: 'snakes', opponents: [{ type: 'bot', level: 'easy' }] });
  const opponents = [{ type: 'player', id: (await me.me()).id }];
  const challenge = await rival.createGame({ opponents });

  await tour.visit('/', 'home', 'home.opponents.challenge');
  await tour.dialog('block', 'gameDialogs.block.button');
  await tour.press('home.lobby.title');
  await tour.stop('lobby', 'home.lobby.join');
  await tour.visit(`/games/${challenge.id}`, 'challenge', 'gameDialogs.challenge.accept');
  await tour.press('gameDialogs.block.button');
  await tour.press('gameDialogs.block.button');
  await tour.stop('home-blocked', 'home.opponents.unblock');
});

test('the account and its tokens', async ({ greylag: { tour, me }, rival, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d/);
  const { page } = tour;
  await rival.resign(await startedGame(me, rival));
  const receiver = await serveOnLoopback((_, response) => response.writeHead(404).end());

  await tour.visit('/account', 'account', 'account.blocks.others');
  await tour.dialog('rename', 'devices.rename.title');
  await tour.dialog('delete-account', 'account.deletion.button');
  await tour.dialog('sign-out', 'account.signOut.button');
  await tour.press('receivers.add.title');
  await tour.field('receivers.add.url').fill('12');
  await tour.press('receivers.add.button');
  await tour.stop('webhook-refused', tour.alert);
  await tour.field('receivers.add.url').fill(receiver.url);
  await tour.press('receivers.add.button');
  await tour.stop('webhook-secret', 'receivers.add.secretUse');
  await tour.close();
  await tour.dialog('remove-receiver', 'receivers.remove.button');
  await tour.press('receivers.row.test');
  await tour.press('devices.code.show');
  await tour.press('devices.link.make');
  await tour.press('account.holiday.go');
  await tour.press('account.blocks.others');
  await tour.press('account.blocks.block.button');
  await page.getByText(words('receivers.row.testFailed', { reason: '*' })).waitFor();
  receiver.stop();
  await tour.stop('account-in-use', 'account.blocks.unblock.button');
  await tour.dialog('qr-code', 'shell.link.showCode');

  await tour.press('account.tokens.title');
  await tour.press('account.tokens.create');
  await tour.stop('tokens', 'account.tokens.copyNow');
  await tour.dialog('rename-token', 'devices.rename.title');
  await tour.dialog('revoke-token', 'account.tokens.revoke.button');
  await tour.visit('/sign-in', 'sign-in-again', page.locator('form .card'));

  await page.addInitScript(() => {
    Object.defineProperty(Notification, 'permission', { value: 'default' });
  });
  await tour.visit('/account', 'account-push', 'receivers.device.button');
  await page.addInitScript(() => delete window.PushManager);
  await tour.visit('/account', 'account-no-push', 'receivers.device.otherBrowser.why');
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });
  });
  await tour.visit('/account', 'account-iphone', 'receivers.device.apple.why');
  await tour.visit('/games/0000000000000000', 'no-such-game', 'shell.errors.noSuchGame.title');

  await page.context().clearCookies();
  await page.evaluate(() => localStorage.removeItem('player'));
  await returnTo(page);
  await tour.stop('signed-out-meanwhile', 'shell.otherTab.signedOut');
});

test('every kind’s rules and set-up form', async ({ greylag: { tour } }) => {
  const { page } = tour;
  const OPENED = {
    async lawns() {
      await tour.press('lawnsSetUp.details');
      await tour.field('lawnsSetUp.turn.label').selectOption('salvo');
      await tour.field('lawnsSetUp.length', { length: 6 }).selectOption('9');
    },
    async snakes() {
      await tour.press('home.seats.add');
      await tour.field('home.seats.seat', { number: 3 }).selectOption('me');
      await tour.field('snakes.setUp.finish').selectOption('bounce');
      await tour.field('snakes.setUp.board').selectOption({ index: 1 });
      await tour.field('snakes.setUp.jumps').fill('5-7, 5-9');
    },
    shapes: () => page.getByRole('radio').last().check(),
    evolution: () => page.getByRole('checkbox').first().check(),
  };
  await tour.visit('/new', 'more-games', 'home.moreGames.heading');
  for (const kind of KINDS) {
    await tour.visit(`/new/${kind}`, `${kind}-set-up`, 'home.setUp.start');
    if (kind in OPENED) {
      await OPENED[kind]();
      await tour.stop(`${kind}-set-up-opened`);
    }
    await tour.press('play.howToPlay');
    await tour.stop(`${kind}-rules`, 'home.startGame');
  }
});

test('around a game', async ({ greylag: { tour, me }, rival, expectedErrors }) => {
  expectedErrors.push(/status of 503/);
  const { page } = tour;
  const clock = { secondsPerTurn: 5 };
  const late = await startedGame(me, rival, { options: { first: 1 }, clock });
  const invitation = await me.createGame();
  await me.place(invitation.id, { lawns: LAYOUT });
  await tour.visit(`/games/${invitation.id}`, 'inviting', 'play.offerNotices.text');
  await tour.dialog('offer-notices', 'play.offerNotices.text');
  await tour.dialog('cancel-game', 'play.waysOut.cancel.action');

  const id = await startedGame(me, rival, { options: { first: 1, hints: true } });
  tour.typed.push('Good luck!');
  for (const body of [{ text: 'Good luck!' }, { honk: true }]) {
    await rival.request('POST /games/{id}/chat', { params: { id }, body });
  }
  await me.request('PUT /games/{id}/watch-link', { params: { id } });
  await rival.fire(id, 'A1');
  await tour.visit(`/games/${id}`, 'waiting', page.getByRole('grid'));
  await tour.dialog('chat', 'play.chat.unread', { count: 2 });
  await tour.dialog('menu', 'play.bar.menu');
  await tour.dialog('rules', 'play.bar.rules');
  await tour.dialog('log', 'play.log.button');
  await tour.dialog('resign', 'play.waysOut.resign.action');

  const due = Date.parse((await me.getGame(late)).seats[1].deadline);
  await expect.poll(() => Date.now()).toBeGreaterThan(due);
  await tour.visit(`/games/${late}`, 'overdue', 'gameDialogs.overdue.claim');
  await tour.press('gameDialogs.overdue.claim');
  await tour.stop('claimed', 'gameDialogs.afterGame.rematch');

  await tour.visit(`/games/${id}`, 'back-again', page.getByRole('grid'));
  await page.route('**/assets/GameMenu*', (route) => route.fulfill({ status: 503 }));
  await tour.dialog('part-not-loaded', 'play.bar.menu');
  await page.route('**/api/**', (route) => route.fulfill({ status: 503 }));
  await returnTo(page);
  await tour.stop('out-of-date', tour.alert);
  await tour.visit('/', 'server-error', 'shell.errors.server.title');
});

test('a review, and games from files', async ({ greylag: { tour, me }, rival }) => {
  const { page } = tour;
  const id = await startedGame(me, rival);
  await tour.visit(`/games/${id}/review`, 'no-review', 'review.notOver');
  for (const cell of ['A1', 'J10']) await me.fire(id, cell);
  await rival.fire(id, 'J10');
  await me.resign(id);
  await tour.visit(`/games/${id}/review?move=4`, 'review', page.locator('figcaption b'));
  await tour.dialog('play-on', 'review.playOn.button');
  await tour.dialog('link-to-move', 'review.link.button');

  const file = page.locator('[type=file]');
  await tour.visit('/open', 'open', 'review.file.choose');
  await file.setInputFiles(aFile({ format: 12 }));
  await tour.stop('open-refused', tour.alert);
  await file.setInputFiles(aFile(await me.record(id)));
  await tour.stop('opened-record', page.locator('figcaption b'));
  await tour.dialog('link-to-move-of-file', 'review.link.button');

  const saved = await me.createGame({ kind: 'snakes', opponents: [{ type: 'me' }] });
  await page.goto(`/games/${saved.id}`);
  await tour.press('play.bar.saveLabel');
  await tour.stop('save', 'gameDialogs.save.question');
  const downloaded = page.waitForEvent('download');
  await tour.press('gameDialogs.save.yes');
  const path = await (await downloaded).path();
  await tour.stop('saved', 'gameDialogs.save.done');
  await page.goto('/open');
  await file.setInputFiles(path);
  await tour.stop('opened-save', 'review.file.replay');
});
