import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/e2e',
  testIgnore: 'test/e2e/engines/**',
  globalSetup: './test/e2e/support/build.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  // Generous, because speed is judged by the benchmark and never by a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 30_000, screenshot: 'only-on-failure' },
});
