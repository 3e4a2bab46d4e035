import { defineConfig } from '@playwright/test';
import { firefox } from './e2e/support/firefox';
import { findChromium } from './e2e/support/programs';

const HOSTED = /(accounts|developers|everyPage|keyboard|signing)\.spec\.ts/;

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'target/e2e',
  globalSetup: './e2e/support/server.ts',
  forbidOnly: true,
  // Tests share the server and nothing else. Two keep two cores busy.
  fullyParallel: true,
  workers: 2,
  projects: [
    // Each worker that ran one of these would start a second server for itself.
    { name: 'hosted', testMatch: HOSTED, workers: 1 },
    { name: 'self-hosted', testIgnore: HOSTED },
    { name: 'firefox', testMatch: /(everyTool|sameBytes)\.spec\.ts/, use: firefox },
  ],
  reporter: 'list',
  timeout: 60_000,
  // A fault that breaks every page should not take an hour to report.
  maxFailures: 8,
  expect: { timeout: 15_000 },
  use: {
    // Set by the global setup, before the workers read this file.
    baseURL: process.env.PDFWORKS_E2E_URL,
    // Lengths are then shown in inches, which are a whole number of points.
    locale: 'en-US',
    viewport: { width: 1280, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Each test would fetch the whole site, and could no longer stand in for the server's answers.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost makes the same server an insecure origin.
      args: ['--host-resolver-rules=MAP home-server.test 127.0.0.1', '--no-proxy-server'],
    },
  },
});
