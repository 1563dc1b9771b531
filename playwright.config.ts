import { defineConfig } from '@playwright/test';
import { executablePath } from './scripts/browser.ts';

const PORT = Number(process.env.TEST_PORT ?? 4273);

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    // Only the tests of offline use want one.
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath }
  },
  webServer: { command: `tsx src/cli/main.ts --port ${PORT}`, port: PORT }
});
