import { startTestServer } from '../../support/local-server.ts';
import { cellsIn } from '../support/lawns.ts';
import { recordInStorage } from '../support/stored-record.ts';
import { test } from './support/fixtures.ts';

const YARD = '[aria-label="Bati’s yard"]';

test('Lawns with the server stopped, through a closed window, to its review', async ({ tab }) => {
  const { driver } = tab;
  const server = await startTestServer({ pageDir: process.env.LAWNS_TEST_PAGE });
  try {
    await tab.open(`${server.url}/offline`);
    await tab.see('text', /^Lawns\s*Ready/);
    await tab.check('play-offline');
  } finally {
    await server.close();
  }

  async function bite(cell: string) {
    await tab.click('cell', new RegExp(`^${cell},`), YARD);
    await tab.see('cell', new RegExp(`^${cell}, (bitten|eaten)`), YARD);
  }

  await tab.open(server.url);
  await tab.see('heading', 'No connection');
  await tab.click('link', 'Lawns');
  await tab.click('label', /^Quick/);
  await tab.click('option', 'You');
  await tab.click('button', 'Start the game');
  await tab.click('button', 'Ready');
  await tab.see('heading', 'Your turn');
  const { steps } = await driver.executeScript(recordInStorage);
  const laid = steps.flatMap(({ seat, events }) => (seat === 1 ? events : []));
  const [first, ...rest] = cellsIn(laid.find(({ lawns }) => lawns).lawns);
  await bite(first);

  // A browser that WebDriver starts keeps nothing once it has quit, so only its window is closed.
  await tab.reopen();
  await tab.open(server.url);
  await tab.see('link', /this device/);
  await tab.check('no-connection');
  await tab.click('link', /this device/);
  for (const cell of rest) await bite(cell);
  await tab.see('heading', 'You won!');
  await tab.click('link', 'Review');
  await tab.see('heading', /Your biggest mistakes/);

  // The recorder of errors is not among the files that are kept.
  await tab.open('/nowhere');
});
