import { defineConfig } from '@playwright/test';
import usual from '../../../playwright.config.ts';

// Playwright only runs these tests. Each project's browser is the system's, driven by WebDriver.
export default defineConfig({
  ...usual,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../../test-results/engines',
  globalSetup: './support/build.ts',
  use: {},
  // The engines run side by side, and each is started only once.
  projects: ['webkit', 'firefox', 'chromium'].map((name) => ({ name, workers: 1 })),
});
