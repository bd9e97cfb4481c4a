import {
  choose,
  goToMenu,
  heading,
  menu,
  openAs,
  openProfilePopup,
  submitLogin,
  tableRows,
} from '../support/actions';
import { expect, test } from '../support/test';

const NO_PERMISSION = "You don't have permission to view this page";

test('locked, inactive and a wrong password each have their message', async ({ page }) => {
  await page.goto('/login');
  await expect(page.locator('#tpp')).toBeFocused();
  for (const [user, message] of [
    [{ username: 'locked' }, 'Your account is locked.'],
    [{ username: 'inactive' }, 'Your account is not active.'],
    [{ username: 'admin', password: 'wrong' }, 'Username, password or TPP Number is incorrect.'],
  ]) {
    await submitLogin(page, user);
    await expect(page.getByRole('alert')).toHaveText(message);
  }
});

test('an unsafe redirect lands on /discover', async ({ page }) => {
  const [first, ...others] = [
    '//x.example',
    '/\\x.example',
    '/.//x.example',
    '/\t/x.example',
    'javascript:alert(1)',
    '/register',
  ];
  await page.route(/^https?:\/\/x\.example/, (route) => route.abort());
  await page.goto(`/login?redirect=${encodeURIComponent(first)}`);
  await submitLogin(page);
  await expect(page).toHaveURL('/discover');

  for (const target of others) {
    await page.goto(`/login?redirect=${encodeURIComponent(target)}`);
    await expect(page).toHaveURL('/discover');
  }
  const stored = await page.evaluate(() =>
    Object.values(localStorage).map((value) => Object.keys(JSON.parse(value))),
  );
  expect(stored).toEqual([['id', 'username', 'role', 'expire']]);
});

test('a technician has no Customer Subscription, and sees only assigned customers', async ({
  page,
}) => {
  await openAs(page, '/revenue/subscription', { username: 'tech' });
  await expect(heading(page)).toHaveText(NO_PERMISSION);
  await expect(menu(page)).not.toContainText('Customer Subscription');
  expect((await page.request.get('/cf/v1/dealer-management/plans')).status()).toBe(403);

  await goToMenu(page, 'Customers');
  await expect(page.getByText('Alder Creek Dental')).toBeVisible();
  await expect(page.getByText('Anchor Point Marina')).toBeHidden();
});

test("the other dealer has no Customer Subscription, and none of the first one's rows", async ({
  page,
}) => {
  await openAs(page, '/revenue', { tpp: 'TP7654321' });
  await expect(heading(page)).toHaveText(NO_PERMISSION);
  await expect(menu(page)).not.toContainText('Customer Subscription');

  await goToMenu(page, 'Customers');
  await expect(page.getByText('Cottonwood Bank')).toBeVisible();
  await expect(page.getByText('Alder Creek Dental')).toBeHidden();
});

test('calls that get 401 together cause one redirect, which leads back', async ({
  page,
  context,
}) => {
  await openAs(page, '/alerts');
  await choose(page, 'Alert type', 'Video loss');
  await expect(tableRows(page).first()).toContainText('Video loss');
  const visited = [];
  page.on('framenavigated', (frame) => visited.push(new URL(frame.url()).pathname));

  await context.clearCookies();
  await page.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await expect(heading(page)).toHaveText('Sign in');
  expect(visited).toEqual(['/login']);

  await submitLogin(page);
  await expect(page).toHaveURL('/alerts?type=video_loss_started');
});

test('corrupt or expired session data leads to sign-in', async ({ page }) => {
  await page.goto('/healthz');
  for (const stored of [
    '{"id":',
    'null',
    '{"id":1}',
    '{"id":"a","username":"a","role":"a","expire":1}',
    '{"id":"a","username":"a","role":"a","expire":9999999999}',
  ]) {
    await page.evaluate((value) => localStorage.setItem('portal.session', value), stored);
    await page.goto('/customers');
    await expect(heading(page)).toHaveText('Sign in');
    await expect(page).toHaveURL('/login?redirect=%2Fcustomers');
  }
});

test('signing out in one tab signs out the other, and a failure to is shown', async ({
  page,
  context,
}) => {
  await openAs(page, '/discover');
  const other = await context.newPage();
  await other.goto('/customers');
  await expect(heading(other)).toHaveText('Customers');

  const popup = await openProfilePopup(page);
  await page.route('/auth/logout', (route) => route.abort(), { times: 1 });
  await popup.getByRole('button', { name: 'Sign out' }).click();
  await expect(popup.getByRole('alert')).toContainText("The portal can't be reached");

  await popup.getByRole('button', { name: 'Sign out' }).click();
  await expect(heading(other)).toHaveText('Sign in');
});
