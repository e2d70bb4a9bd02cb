// Scripts that drive a browser as the tests do, but are run by hand.
import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.script.ts',
  workers: 1,
  timeout: 600_000,
  outputDir: '../test-results',
});
