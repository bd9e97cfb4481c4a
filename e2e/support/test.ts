import { test as base, expect } from 'playwright/test';

/** Runs against the shared portal, and fails a test whose page throws. */
export const test = base.extend<{ allowsPageErrors: boolean }>({
  allowsPageErrors: [false, { option: true }],
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  baseURL: ({}, provide) => provide(process.env.PORTAL_URL),
  async page({ page, allowsPageErrors }, provide) {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await provide(page);
    if (!allowsPageErrors) expect(errors).toEqual([]);
  },
});

export { expect };
