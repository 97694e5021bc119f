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
  projects: [{ name: 'webkit' }, { name: 'firefox' }, { name: 'chromium' }],
});
