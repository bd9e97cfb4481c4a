import { accountLinks, customerLinks, deviceLinks } from '@portal/shared-contracts/routes';
import { findEntry } from './find-entry';

const MENU = ['customers', 'sites', 'devices'].map((name) => ({
  label: `menu.${name}`,
  path: name === 'customers' ? '/customers' : `/customers/${name}`,
}));

it.each([
  [customerLinks.customers(), 'menu.customers'],
  [customerLinks.customer('c1', 'devices'), 'menu.customers'],
  [customerLinks.installation('c1', 'sites'), 'menu.customers'],
  [customerLinks.sites(), 'menu.sites'],
  [customerLinks.sitePage('s1'), 'menu.sites'],
  [deviceLinks.camera('d1'), 'menu.devices'],
  [deviceLinks.upgrades(), 'menu.devices'],
  [accountLinks.profile(), undefined],
])('%s is under %s', (path, label) => {
  expect(findEntry(MENU, path)?.label).toBe(label);
});
