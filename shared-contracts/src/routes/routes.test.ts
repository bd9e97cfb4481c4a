import { FLAGS } from '../access';
import { canOpenPath, findArea, findRedirect, menuFor, safeRedirect } from '.';

const flags = Object.fromEntries(FLAGS.map((flag) => [flag, true]));
const admin = { role: 'dealer_admin', flags };
const technician = { role: 'dealer_technician', flags };

describe('gates', () => {
  it.each([
    '/users',
    '/license/store',
    '/revenue',
    '/revenue/settings',
    '/revenue/coupon/create',
    '/license/orders/history/license',
  ])('deny a technician %s', (path) => {
    expect(canOpenPath(path, technician)).toBe(false);
    expect(canOpenPath(path, admin)).toBe(true);
  });

  it.each(['/USERS', '/users/', '/%75sers', '//users', '/License//Store/'])(
    'see through the spelling %s',
    (path) => {
      expect(canOpenPath(path, technician)).toBe(false);
    },
  );

  it.each(['/customers', '/alerts', '/user/profile', '/license/orders/usage', '/discover'])(
    'let a technician open %s',
    (path) => {
      expect(canOpenPath(path, technician)).toBe(true);
    },
  );

  it('take a missing flag as off', () => {
    expect(canOpenPath('/revenue/subscription', { ...admin, flags: {} })).toBe(false);
  });

  it('filter the menu', () => {
    const labels = (viewer) => menuFor(viewer).map((entry) => entry.label);
    expect(labels(admin)).toContain('menu.revenue');
    expect(labels(technician)).not.toContain('menu.revenue');
    expect(labels({ ...admin, flags: { ...flags, device_health: false } })).not.toContain(
      'menu.alerts',
    );
  });
});

describe('areas', () => {
  it('own whole path segments only', () => {
    expect(findArea('/customers/42')?.remote).toBe('remote-customers');
    expect(findArea('/customersx')).toBeUndefined();
  });

  it('are public at the listed path and not below it', () => {
    expect(findArea('/login')?.access).toBe('public');
    expect(findArea('/login/other')).toBeUndefined();
  });

  it.each([
    ['/', '/discover'],
    ['/signup/verify', '/login'],
    ['/license/orders/', '/license/orders/usage'],
    ['/license/orders/history', '/license/orders/history/redemption'],
  ])('redirect %s to %s', (from, to) => {
    expect(findRedirect(from)).toBe(to);
  });
});

describe('the redirect after sign-in', () => {
  it('keeps a good target with its query and hash', () => {
    expect(safeRedirect('/alerts?type=box_offline&q=a%20b#top')).toBe(
      '/alerts?type=box_offline&q=a%20b#top',
    );
  });

  it.each([
    '//x.example',
    '/\\x.example',
    '/.//x.example',
    '/\t/x.example',
    '/a/..//x.example',
    'javascript:alert(1)',
    'https://x.example/',
    '/register',
    '/Register/?jwt=1',
    '/a/../register',
    '/login',
    '',
    null,
  ])('refuses %j', (target) => {
    expect(safeRedirect(target)).toBe('/discover');
  });
});
