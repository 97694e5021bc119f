import type { Locator, Page } from '@playwright/test';

export async function centreOf(place: Locator) {
  await place.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await place.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a finger from one place to another, and returns the way to lift it. */
export async function slideFinger(page: Page, from: Locator, to: Locator) {
  const touch = await page.context().newCDPSession(page);
  const [start, end] = [await centreOf(from), await centreOf(to)];
  // Dated so that the finger is at rest when it lifts. After a flick, Chromium ignores a tap.
  let timestamp = Date.now() / 1000 - 2;
  const send = (type, ...touchPoints) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.4) });
  await send('touchStart', start);
  await send('touchMove', { x: start.x, y: (start.y + end.y) / 2 });
  await send('touchMove', end);
  return () => send('touchEnd');
}
