import type { Page } from '@playwright/test';

/** Runs in the page. It counts writes, can hold their answers back, and finds the controls. */
function installProbe() {
  const CONTROLS = 'button, input[type=checkbox], [role=gridcell]';
  const send = window.fetch;
  const numbers = new Map();
  let held = null;
  let underWay = 0;
  const writes = [];

  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).replace(/\s+/g, ' ').trim();

  window.fetch = async (url, init = { method: 'GET' }) => {
    // The page sends these two by itself.
    const isWrite = init.method !== 'GET' && !/\/(continue|chat\/read)/.test(url);
    if (isWrite) writes.push(`${url.split('/').at(-1)} ${init.body ?? ''}`);
    if (isWrite && held) await new Promise((resolve) => held.push(resolve));
    underWay++;
    try {
      const response = await send(url, init);
      const body = await response.clone().text();
      return Object.assign(response, {
        text: async () => body,
        json: async () => JSON.parse(body),
      });
    } finally {
      underWay--;
    }
  };

  // The page's own chance, for layouts and plans, is seeded too.
  let word = 1;
  crypto.getRandomValues = (words) => {
    for (const at of words.keys()) words[at] = word = (word * 1664525 + 1013904223) >>> 0;
    return words;
  };

  window.probe = {
    hold: () => (held = []),
    release() {
      for (const resolve of held ?? []) resolve();
      held = null;
    },
    async takeWrites() {
      do await scheduler.postTask(() => {}, { priority: 'background' });
      while (underWay > 0);
      return writes.splice(0);
    },
    /** The controls that a finger can reach. */
    controls: () =>
      [...document.querySelectorAll(CONTROLS)].flatMap((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const isOff = control.matches(':disabled, [aria-disabled=true], [aria-readonly=true] *');
        if (isOff || !control.contains(document.elementFromPoint(x, y))) return [];
        return [{ name: nameOf(control), x, y, isOnBoard: control.matches('.board *') }];
      }),
    /** Differs once another control, or one that says something else, lies at this point. */
    controlAt({ x, y }) {
      const control = document.elementsFromPoint(x, y).find((one) => one.matches(CONTROLS));
      if (!control) return 'nothing';
      if (!numbers.has(control)) numbers.set(control, numbers.size);
      return `${numbers.get(control)} ${control.role === 'gridcell' ? 'cell' : nameOf(control)}`;
    },
  };
}

/** Stops the page's clock, so that two taps are exactly as far apart as a test says. */
export async function timedFinger(page: Page) {
  await page.addInitScript(installProbe);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  const loading = new Set();
  page.on('request', (request) => request.resourceType() !== 'fetch' && loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  page.on('requestfailed', (request) => loading.delete(request));

  /** Waits until the page has all that it asked for, and returns the writes that it sent. */
  async function settle() {
    const writes = [];
    do writes.push(...(await page.evaluate(() => window.probe.takeWrites())));
    while (loading.size > 0);
    return writes;
  }

  async function wait(ms) {
    await page.clock.runFor(ms);
    return settle();
  }

  async function tap(point) {
    const control = await page.evaluate((point) => window.probe.controlAt(point), point);
    await page.touchscreen.tap(point.x, point.y);
    return { control, writes: await settle() };
  }

  /** A slow server answers only after the second tap, and a quick one before it. */
  async function tapTwice(point, { apartMs = 150, isSlow = false } = {}) {
    if (isSlow) await page.evaluate(() => window.probe.hold());
    const first = await tap(point);
    first.writes.push(...(await wait(apartMs)));
    const second = await tap(point);
    if (isSlow) await page.evaluate(() => window.probe.release());
    second.writes.push(...(await settle()));
    return [first, second];
  }

  return { wait, tap, tapTwice, controls: () => page.evaluate(() => window.probe.controls()) };
}
