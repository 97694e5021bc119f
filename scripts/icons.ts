// Makes the PNG icons, which phones insist on, from web/public/icon.svg.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/support/chromium.ts';

const inPublic = (name: string) => fileURLToPath(new URL(`../web/public/${name}`, import.meta.url));

/** For a phone that cuts the corners itself. */
const SQUARE = 'rect { rx: 0 }';

const ICONS: [name: string, size: number, style?: string][] = [
  ['icon-192.png', 192],
  ['icon-512.png', 512],
  ['apple-touch-icon.png', 180, SQUARE],
  // Android may cut it to a circle, inside which the crown and the beak must stay.
  ['icon-maskable.png', 512, `${SQUARE} path, circle { scale: 0.8; transform-origin: 45% 100% }`],
  // A status bar shows only the outline.
  ['badge.png', 96, 'rect { display: none }'],
];

const svg = await readFile(inPublic('icon.svg'), 'utf8');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  for (const [name, size, style = ''] of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>svg { position: fixed; inset: 0 } ${style}</style>${svg}`);
    await page.screenshot({ path: inPublic(name), omitBackground: true });
    console.log(`web/public/${name}`);
  }
} finally {
  await browser.close();
}
