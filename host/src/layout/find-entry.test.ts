import { links, MENU } from '@portal/shared-contracts/routes';
import { findEntry } from './find-entry';

it.each([
  [links.customers(), 'menu.customers'],
  [links.customer('c1', 'devices'), 'menu.customers'],
  [links.installation('c1', 'sites'), 'menu.customers'],
  [links.sites(), 'menu.sites'],
  [links.sitePage('s1'), 'menu.sites'],
  [links.camera('d1'), 'menu.devices'],
  [links.upgrades(), 'menu.devices'],
  [links.profile(), undefined],
])('%s is under %s', (path, label) => {
  expect(findEntry(MENU, path)?.label).toBe(label);
});
