import { expect, test } from '../support/test';
import {
  REMOTE_PAGES,
  weighList,
  weighLogin,
  weighLoginPage,
  weighRemote,
  WEIGHT_LIMITS,
} from '../support/weight';

for (const locale of ['en-US', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('/login stays within its weight', async ({ page }) => {
      const weight = await weighLogin(page);
      expect(weight).toBeGreaterThan(100);
      expect(weight).toBeLessThanOrEqual(WEIGHT_LIMITS.login);
      expect(await weighLoginPage(page)).toBeLessThanOrEqual(WEIGHT_LIMITS.loginPage);
    });
  });
}

for (const path of ['/customers', '/alerts']) {
  test(`${path} stays within a list's weight`, async ({ page }) => {
    expect(await weighList(page, path)).toBeLessThanOrEqual(WEIGHT_LIMITS.list);
  });
}

test("each remote's own files stay within their weight", async ({ page }) => {
  for (const [remote, path] of Object.entries(REMOTE_PAGES)) {
    const weight = await weighRemote(page, remote, path);
    expect(weight, remote).toBeGreaterThan(1);
    expect(weight, remote).toBeLessThanOrEqual(WEIGHT_LIMITS.remote);
  }
});
