// The other specs pass when these checks find nothing, so here each is shown a fault.
import { expect, test } from './support/fixtures.ts';

test('every kind of error is noted', async ({ tab }) => {
  await tab.open('/nowhere');
  await tab.driver.executeScript(() => {
    document.head.append(Object.assign(document.createElement('script'), { src: '/faults.js' }));
  });
  const errors = [];
  await expect.poll(async () => errors.push(...(await tab.takeErrors()))).toBe(5);
  expect(errors).toEqual(
    expect.arrayContaining(
      [/A complaint/, /A rejection/, /missing\.png/, /script-src blocked eval/, /A crash/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    ),
  );
});

test('an error on an earlier page fails its test', async ({ tab }) => {
  await tab.open('/nowhere');
  await tab.driver.executeScript(() => dispatchEvent(new ErrorEvent('error', { message: 'Oh' })));
  await tab.open('/');
  // From here on only the fixture's own check is left to fail.
  test.fail();
});

test('every kind of layout fault is found', async ({ tab }) => {
  const faultsIn = async (html: string) => {
    await tab.driver.executeScript((html) => {
      document.body.innerHTML = html.replaceAll('style=', 'data-style=');
      // The policy allows a style only when a script sets it.
      for (const each of document.querySelectorAll('[data-style]')) each.style = each.dataset.style;
    }, html);
    return (await tab.layoutFaults()).join('\n');
  };
  const picture = '<svg width="100" height="100"></svg>';
  const raised = '<text y="50" dy="0 -8">5<tspan>%</tspan></text>';

  await tab.open('/nowhere');
  await tab.see('heading', /./);
  expect(await faultsIn(`<div>${picture}</div><p>Honk</p>`)).toBe('');
  expect(await faultsIn(`<div style="width: 60px">${picture}</div>`)).toMatch(/overflows by 40 px/);
  expect(await faultsIn(`<div>${picture}</div><p style="margin-top: -50px">Honk</p>`)).toMatch(
    /lies under "Honk"/,
  );
  expect(await faultsIn('<p style="width: 400px">Honk</p>')).toMatch(/scrolls sideways by 40 px/);
  expect(await faultsIn(`<svg>${raised}</svg>`)).toMatch(/raised/);
});
