// The tour passes when its checks find nothing, so here each is shown a fault.
import { expect, test } from './support/tour.ts';

test.skip(!!process.env.LAWNS_LANGUAGE, 'A real language has no marks.');

test('every kind of fault is found', async ({ guest: tour }) => {
  const { page } = tour;
  await tour.visit('/nowhere', 'not-found');
  async function faultsIn(html: string) {
    await page.evaluate((html) => {
      document.body.innerHTML = html.replaceAll('style=', 'data-style=');
      // The policy allows a style only when a script sets it.
      for (const each of document.querySelectorAll('[data-style]')) each.style = each.dataset.style;
    }, html);
    return (await tour.faults()).join('\n');
  }

  expect(await faultsIn('<p>Honkñé, Barnacle: B7, 3 дня</p>')).toBe('');
  for (const html of [
    '<p>Honkñé and honkñé</p>',
    '<p>Lawnñés</p>',
    '<p>A lawnñé</p>',
    '<p>3 days</p>',
    '<p class="unseen">Honk</p>',
    '<button aria-label="Honk"></button>',
    '<button title="Honk"></button>',
    '<input placeholder="Honk">',
    '<select><option></option><option>Honk</option></select>',
    '<svg><text y="20">Honk</text></svg>',
  ]) {
    expect(await faultsIn(html), html).toMatch(/is not translated/);
  }

  const text = 'Honkñé honkñé honkñé';
  for (const [html, fault] of [
    [`<p class="one-line" style="width: 60px">${text}</p>`, /does not fit in p/],
    [`<p style="width: 80px; height: 24px; overflow: hidden">${text}</p>`, /does not fit in p/],
    [`<button style="width: 60px; white-space: nowrap">${text}</button>`, /does not fit in button/],
    [`<select style="width: 90px"><option>${text}</option></select>`, /does not fit in its field/],
    [`<input style="width: 90px" placeholder="${text}">`, /does not fit in its field/],
    [`<p>${text}</p><p style="margin-top: -20px">${text}</p>`, /lies over/],
    [`<p style="width: 20px">${text}</p>`, /broken over several lines/],
    [`<p style="width: 400px">${text}</p>`, /scrolls sideways/],
  ]) {
    expect(await faultsIn(html), html).toMatch(fault);
  }

  await page.evaluate(() => (document.title = 'Honk'));
  expect(await faultsIn('')).toBe('"Honk" is not translated.');
});
