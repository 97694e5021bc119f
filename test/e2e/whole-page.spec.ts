// The page as it is built for a stack without CloudFront.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startServer } from '../../cli/server/server.ts';
import { buildWholePage } from '../../scripts/build-page.ts';
import { createClient } from '../../shared/api/client/index.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { DESKTOP } from '../support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { status } from './support/page.ts';

const EASY = { type: 'bot', level: 'easy' };

test('it loads three files, and then opens every kind of game although they are gone', async ({
  visitor,
}, { outputDir }) => {
  const pageDir = await buildWholePage(join(outputDir, 'page'));
  const server = await startServer({ port: 0, pageDir });
  const { url } = server;
  const page = await visitor({ ...DESKTOP, baseURL: url });
  try {
    const signUp = { data: { name: 'Greylag', cookie: true }, headers: { origin: url } };
    const { token } = await (await page.request.post('/api/v1/players', signUp)).json();
    const api = createClient({ url, token });
    const games = [];
    for (const { kind } of kinds) {
      games.push(await api.createGame({ kind, opponents: kind === 'shapes' ? [] : [EASY] }));
    }
    const files = [];
    page.on('request', (request) =>
      files.push(...(request.url().match(/(?<=\/assets\/.*\.)\w+$/) ?? [])),
    );

    await page.goto('/');
    const linkTo = ({ id }) => page.locator(`a[href="/games/${id}"]`).first();
    await expect(linkTo(games[0])).toBeVisible();
    await rm(join(pageDir, 'assets'), { recursive: true });
    for (const game of games) {
      await linkTo(game).click();
      await expect(status(page)).toBeVisible();
      await page.goBack();
    }
    expect(files.sort()).toEqual(['css', 'js', 'json']);
  } finally {
    await page.close();
    await server.close();
  }
});
