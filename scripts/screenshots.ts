// Makes the README's screenshots, and the card that chat apps show beside a link, from the real page.
import { fileURLToPath } from 'node:url';
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { startServer } from '../cli/server/server.ts';
import { createClient } from '../shared/api/client/index.ts';
import type { Goose } from '../shared/goose.ts';
import { cellOf } from '../test/e2e/support/lawns.ts';
import { decideGames, startedLeague } from '../test/e2e/support/leagues.ts';
import { button, headline } from '../test/e2e/support/page.ts';
import { DESKTOP, launchOptions, PHONE } from '../test/support/chromium.ts';
import { updatePage } from './dist.ts';

const HOST_LAWNS = ['B2-E2', 'H4-H6', 'B8-D8', 'A4-A5', 'I1-J1', 'G9-G10', 'D5', 'J8', 'A10', 'F6'];
const GUEST_LAWNS = [
  'C3-C6',
  'F2-H2',
  'F8-H8',
  'A9-B9',
  'J4-J5',
  'E5-F5',
  'A1',
  'H6',
  'J10',
  'D10',
];
/** The players take these runs in turn, the host first. */
// prettier-ignore
const RUNS = ['B2', 'G3', 'F2 G2 H2 E7', 'D5 B7', 'J7', 'H5 H4 H3', 'H6 A5', 'H6 E9', 'C4 C5 G10', 'C2 C3'];

const server = await startServer({
  port: 0,
  pageDir: await updatePage(),
  settings: { limitsOff: true },
});
const browser = await chromium.launch(launchOptions());
const { url } = server;

async function newPlayer(name: string, plumage: Goose['plumage'], accessory: Goose['accessory']) {
  const { token } = await createClient({ url }).createPlayer({ name });
  const player = createClient({ url, token });
  await player.request('PATCH /me', { body: { goose: { plumage, accessory } } });
  return player;
}

async function open(address: string, device: BrowserContextOptions) {
  const page = await browser.newPage({ baseURL: url, reducedMotion: 'reduce', ...device });
  await page.goto(address);
  return page;
}

async function save(page: Page, path: string, style?: string) {
  await page.screenshot({ path: fileURLToPath(new URL(`../${path}`, import.meta.url)), style });
  console.log(path);
}

try {
  const host = await newPlayer('Greylag', 'white', 'scarf');
  const guest = await newPlayer('Barnacle', 'grey', 'glasses');
  const { url: signInLink } = await host.request('POST /me/sign-in-link', {});
  const { id, inviteUrl = '' } = await host.createGame({ options: { first: 0 } });
  await guest.join(inviteUrl);

  const signIn = async (device: BrowserContextOptions) => {
    const page = await open(signInLink, device);
    await button(page, 'Sign in').click();
    return page;
  };
  const openGame = async (device: BrowserContextOptions) => {
    const page = await signIn(device);
    await page.getByRole('link', { name: /Barnacle/ }).click();
    await page.getByRole('grid').first().waitFor();
    await page.mouse.move(0, 0);
    return page;
  };
  const phone = { ...PHONE, viewport: { width: 360, height: 676 }, deviceScaleFactor: 2 };

  const front = await open('/', phone);
  await front.getByText('Hide ten lawns').waitFor();
  await save(front, 'docs/images/front.png');
  await save(await openGame(phone), 'docs/images/placing.png');

  await host.place(id, { lawns: HOST_LAWNS });
  await guest.place(id, { lawns: GUEST_LAWNS });
  for (const [turn, run] of RUNS.entries()) {
    for (const cell of run.split(' ')) await (turn % 2 === 0 ? host : guest).fire(id, cell);
  }
  await save(await openGame(DESKTOP), 'docs/images/game.png');
  const dark = await openGame({ ...phone, colorScheme: 'dark' });
  await cellOf(dark, 'Barnacle’s', 'C6').tap();
  await save(dark, 'docs/images/firing.png');

  const others = [
    await newPlayer('Brent', 'brown', 'cap'),
    await newPlayer('Pinkfoot', 'pink', 'bow'),
  ];
  const league = await startedLeague(guest, [host, ...others], { name: 'The Pond Cup' });
  await decideGames(league.id, [host, guest, ...others]);
  const table = await signIn(phone);
  await table.getByRole('link', { name: league.name }).click();
  await table.getByRole('heading', { name: 'Greylag wins!' }).waitFor();
  await table.mouse.move(0, 0);
  // The table's last row takes the place of the bar.
  await table.evaluate('scrollTo(0, 50)');
  await save(table, 'docs/images/league.png');

  const viewport = { width: 1000, height: 525 };
  const card = await open('/', { viewport, deviceScaleFactor: 1.2, bypassCSP: true });
  await headline(card).waitFor();
  const onlyTheScene =
    'form, section, nav, header .button { display: none !important } .page { padding: 44px 36px 0 !important }';
  await save(card, 'web/public/card.png', onlyTheScene);
} finally {
  await browser.close();
  await server.close();
}
