import { defineConfig } from '@playwright/test';
import { chromiumPath } from './e2e/support/chromium';

export default defineConfig({
  testDir: 'e2e',
  workers: Number(process.env.E2E_WORKERS ?? 2),
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: {
      executablePath: chromiumPath(),
      // A name for this machine that browsers do not trust as they do localhost.
      args: ['--host-resolver-rules=MAP home.test 127.0.0.1', '--no-proxy-server', '--disable-gpu'],
    },
    viewport: { width: 360, height: 640 },
    locale: 'en',
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
