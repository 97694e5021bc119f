import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'e2e/engines/**',
  globalSetup: './e2e/support/build.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  // Generous, because speed is judged by the benchmark and never by a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 30_000, screenshot: 'only-on-failure' },
});
