import { gzipSync } from 'node:zlib';
import { SECURITY_HEADERS } from '../../shared/security-headers.ts';
import { expect, test } from './support/fixtures.ts';
import { LAYOUT } from './support/lawns.ts';
import { button, headline } from './support/page.ts';

const MOST_SCRIPT_BYTES = 70_000;

const bodiesOf = (responses) => Promise.all(responses.map((response) => response.body()));
const gzipped = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);

test('a first visit to a game of Lawns loads at most 70 kB of gzipped script', async ({
  script,
  visitor,
  server,
}) => {
  const host = await script('Greylag');
  const { id, inviteUrl } = await host.createGame({ options: { first: 1 } });
  await host.place(id, { lawns: LAYOUT });
  const page = await visitor();
  const responses = [];
  page.on('response', (response) => responses.push(response));

  const opened = await page.goto(inviteUrl);
  expect(opened.headers()).toMatchObject(SECURITY_HEADERS);
  await page.getByLabel('Your name').fill('Barnacle');
  await button(page, 'Join the game').click();
  await button(page, 'Ready').click();
  await expect(headline(page)).toHaveText('Your turn');

  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  const words = responses.filter((response) => response.url().includes('/assets/messages-'));
  const bodies = await bodiesOf(scripts);
  const bytes = gzipped(bodies);
  console.log(`A first visit loads ${bytes} bytes of gzipped script, in ${scripts.length} files.`);
  console.log(
    `Its words are ${gzipped(await bodiesOf(words))} bytes more, in ${words.length} files.`,
  );
  expect(bytes).toBeGreaterThan(0);
  // The keys of words on the boards of the other games, and in the review.
  expect(bodies.join()).toMatch(/`lawns\.\w+\./);
  expect(bodies.join()).not.toMatch(/`(evolution|mechs|shapes|snakes|review)\.\w+\./);
  expect(bytes).toBeLessThanOrEqual(MOST_SCRIPT_BYTES);
  expect(responses.filter((response) => !response.url().startsWith(server.url))).toEqual([]);
});
