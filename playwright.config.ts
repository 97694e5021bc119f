import { defineConfig } from '@playwright/test';
import { shellOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/e2e',
  testIgnore: 'test/e2e/engines/**',
  globalSetup: './test/e2e/support/build.ts',
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine has cores, since a test often waits for a poll or a deadline.
  workers: 3,
  fullyParallel: true,
  reporter: 'list',
  // Generous, because speed is judged by the benchmark and never by a test.
  timeout: 360_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: shellOptions(), actionTimeout: 30_000, screenshot: 'only-on-failure' },
});
