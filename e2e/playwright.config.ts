import { findChromium } from '@portal/tooling/checks/chromium';
import { defineConfig } from 'playwright/test';

export default defineConfig({
  globalSetup: './support/global-setup.ts',
  // A run empties its folder, and the stack's test starts a run inside a run.
  outputDir: process.env.PLAYWRIGHT_OUTPUT_DIR ?? '../.cache/playwright',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: 'en-US',
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
  projects: [
    // Part of `npm test`.
    { name: 'portal', testDir: 'tests' },
    // Longer journeys, in `npm run test:full`.
    { name: 'flows', testDir: 'flows' },
    // Every screen under axe, on a phone, by keyboard and translated.
    { name: 'usability', testDir: 'usability' },
    // The built site agent, with real streams.
    { name: 'agent', testDir: 'cameras' },
    // Each worker releases to a portal of its own.
    { name: 'releases', testDir: 'releases' },
    // Needs the processes of the composed stack, which it starts.
    { name: 'stack', testDir: 'stack' },
  ],
});
