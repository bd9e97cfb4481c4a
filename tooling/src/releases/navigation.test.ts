import { FLAGS } from '@portal/shared-contracts/access';
import { SiteMap } from '@portal/shared-contracts/routes';
import { HOST, WEB_PACKAGES } from '../project';
import { parseAudience } from './audience';
import { findManifestProblems, findPathConflicts } from './navigation';

const remotes = WEB_PACKAGES.filter(({ name }) => name !== HOST).map(({ name, directory }) => ({
  name,
  navigation: jest.requireActual(`${directory}/src/manifest.ts`).default,
}));
const siteMap = new SiteMap(
  Object.fromEntries(remotes.map(({ name, navigation }) => [name, navigation])),
);

const flags = Object.fromEntries(FLAGS.map((flag) => [flag, true]));
const admin = { role: 'dealer_admin', flags };
const technician = { role: 'dealer_technician', flags };
const labels = (viewer) => siteMap.menuFor(viewer).map(({ label }) => label['en-US']);

it("finds the workspace's manifests valid", () => {
  expect(remotes.flatMap(({ navigation }) => findManifestProblems(navigation))).toEqual([]);
  expect(findPathConflicts(remotes)).toEqual([]);
});

it.each([
  '/users',
  '/%75sers/',
  '/License//Store',
  '/revenue/coupon/create',
  '/license/orders/history/license',
])('keeps a technician from %s', (path) => {
  expect([siteMap.canOpen(path, technician), siteMap.canOpen(path, admin)]).toEqual([false, true]);
});

it('orders the menu across remotes, and filters it and the screens by role and flag', () => {
  expect(labels(admin).slice(0, 3)).toEqual(['Discover', 'Dashboard', 'Customers']);
  expect(labels(admin).filter((label) => !labels(technician).includes(label))).toEqual([
    'Customer Subscription',
    'License Store',
    'Org Settings',
  ]);
  const plain = { ...admin, flags: {} };
  expect(labels(plain)).not.toContain('Device Health Alerts');
  expect(siteMap.screensFor(plain).map(({ path }) => path)).not.toContain('/discover/trials');
});

it.each([
  ['/', '/discover'],
  ['/signup/verify', '/login'],
  ['/revenue', '/revenue/settings'],
  ['/license/orders/', '/license/orders/usage'],
  ['/license/orders/history', '/license/orders/history/redemption'],
])('redirects %s to %s', (from, to) => {
  expect(siteMap.redirectFrom(from)).toBe(to);
});

it("reads a stage's audience, and refuses what could be misread", () => {
  expect(parseAudience('10%')).toEqual({ percent: 10, tppNumbers: [] });
  expect(parseAudience('tp1234567, TP7654321')).toEqual({
    percent: 0,
    tppNumbers: ['TP1234567', 'TP7654321'],
  });
  for (const text of ['', '0', '100', '2.5', '2,5', '1234567'])
    expect(() => parseAudience(text)).toThrow('--stage takes');
});
