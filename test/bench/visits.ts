import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { clearHttpCache, leaveOnceKept } from '../e2e/support/service-worker.ts';
import type { Figure, Settings } from './benchmark.ts';
import { isToApi, recordVisit } from './page/record-visit.ts';
import { aim, openStage, theirCell, type Stage } from './page/stage.ts';

/** A round is over when the browser has asked for nothing more for this long. */
const SILENCE_MS = 1000;
/** Longer than a presence lasts unless it is renewed. */
const LONG_THOUGHT_MS = 50_000;
const BARE_CELLS = ['A10', 'B10', 'C10', 'D10', 'E10', 'F10'];

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const stage = await openStage();
  try {
    const { host, path } = await stage.aGame();
    const page = await stage.phoneOf(host);
    const first = await roundTrips(stage, page, path);
    yield count('round trips from a link to a drawn yard: first visit', first, 3);
    await leaveOnceKept(page);
    await clearHttpCache(page);
    yield count('  a later visit', await roundTrips(stage, page, path), 1);
    await page.context().close();

    const visit = await recordVisit(stage);
    yield count('API requests in a visit of 15 s', visit.filter(isToApi).length, 7);
    yield count('  other requests', visit.filter((request) => !isToApi(request)).length);

    yield* liveShots(stage, quick);
  } finally {
    await stage.close();
  }
}

/** Holds every request until the browser has nothing more to ask, then answers them all at once. */
async function roundTrips({ network }: Stage, page: Page, path: string): Promise<number> {
  const held: (() => void)[] = [];
  const answerAll = () => held.splice(0).forEach((answer) => answer());
  network.onrequest = () => new Promise<void>((answer) => held.push(answer));
  const progress = { isDrawn: false };
  const drawing = page
    .goto(path, { waitUntil: 'commit' })
    .then(() => theirCell(page, 'A1').waitFor())
    .finally(() => (progress.isDrawn = true));

  for (let rounds = 0; ;) {
    const before = held.length;
    await sleep(SILENCE_MS);
    if (progress.isDrawn) {
      network.onrequest = undefined;
      answerAll();
      return drawing.then(() => rounds);
    }
    if (held.length === 0 || held.length > before) continue;
    rounds++;
    answerAll();
  }
}

/** Two people with the game open take turns. Each time is from the shot's request to its mark. */
async function* liveShots(stage: Stage, quick: boolean): AsyncIterable<Figure> {
  const { host, guest, path } = await stage.aGame();
  const [one, other] = [await stage.phoneOf(host), await stage.phoneOf(guest)];
  await one.goto(path);
  await other.goto(path);

  async function timeShot(shooter: Page, watcher: Page, cell: string, thinkMs: number) {
    const fire = await aim(shooter, cell);
    await sleep(thinkMs);
    let sentAt = 0;
    stage.network.onrequest = ({ method }) => method === 'POST' && (sentAt = Date.now());
    // Timed in the page at each frame, since a locator looks ever less often.
    const mark = `[aria-label="Your yard"] [aria-label^="${cell}, missed"]`;
    const shown = watcher.waitForFunction(`document.querySelector('${mark}') && Date.now()`);
    await fire.tap();
    return (Number(await (await shown).jsonValue()) - sentAt) / 1000;
  }

  const first = await timeShot(one, other, 'J10', quick ? 10_000 : LONG_THOUGHT_MS);
  const times = [];
  for (const [turn, cell] of BARE_CELLS.slice(0, quick ? 1 : undefined).entries()) {
    // The pauses differ, so that the shots fall at different points between two polls.
    times.push(await timeShot(other, one, cell, 1000 + turn * 170));
    times.push(await timeShot(one, other, cell, 1085 + turn * 170));
  }
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  yield { name: "a live opponent's shot shows after: mean", value: mean, unit: 's', digits: 2 };
  yield seconds('  at worst', Math.max(...times));
  yield seconds('  their first, after a long thought', first);
}

const count = (name: string, value: number, atMost?: number): Figure => ({
  name,
  value,
  digits: 0,
  target: atMost === undefined ? undefined : { atMost },
});

/** A second between polls, and the time for a poll and for drawing. */
const seconds = (name: string, value: number): Figure => ({
  name,
  value,
  unit: 's',
  digits: 2,
  target: { atMost: 1.25 },
});
