import { defineConfig } from '@playwright/test';
import { executablePath } from './scripts/browser.ts';

const PORT = Number(process.env.TEST_PORT ?? 4273);

/** A test's page lives for seconds, so it can spend memory to spare the collector's work. Sizes are in megabytes. */
const V8_FLAGS = [
  '--min-semi-space-size=32',
  '--initial-old-space-size=256',
  '--no-flush-bytecode',
  '--single-threaded-gc'
];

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
    launchOptions: { executablePath, args: [`--js-flags=${V8_FLAGS.join(',')}`] }
  },
  webServer: { command: `tsx src/cli/main.ts --port ${PORT}`, port: PORT }
});
