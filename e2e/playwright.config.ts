import { findLightChromium } from '@portal/tooling/checks/chromium';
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
    launchOptions: { executablePath: findLightChromium() },
  },
  projects: [
    // Part of `npm test`.
    { name: 'portal', testDir: 'tests' },
    // Every screen under axe, on a phone, by keyboard and translated.
    { name: 'usability', testDir: 'usability' },
    // Longer journeys. They use up demo data, so they come last on the shared portal.
    { name: 'flows', testDir: 'flows' },
    // The built site agent, with real streams.
    { name: 'agent', testDir: 'cameras' },
    // Each worker releases to a portal of its own.
    { name: 'releases', testDir: 'releases' },
    // What each released commit has made, under today's code. Its tests share one upgrade.
    { name: 'compatibility', testDir: 'compatibility', fullyParallel: false },
    // Needs the processes of the composed stack, which it starts.
    { name: 'stack', testDir: 'stack' },
    // The deployment's images, and the tarball.
    { name: 'images', testDir: 'images', fullyParallel: false },
  ],
});
