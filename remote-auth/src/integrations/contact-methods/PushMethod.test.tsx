import { renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../../locales';
import { browserFingerprint, subscribeBrowser } from './browser-push';
import { ContactMethodsSection } from './ContactMethodsSection';

// A real subscription needs the browser maker's push service.
jest.mock('./browser-push', () => ({
  supportsPush: () => true,
  browserFingerprint: jest.fn(),
  subscribeBrowser: jest.fn(),
}));

const SUBSCRIPTION = { endpoint: 'https://push.example/1', keys: { p256dh: 'p', auth: 'a' } };

async function show(permission) {
  const browsers = new Set(['phone']);
  globalThis.Notification = { requestPermission: async () => permission };
  browserFingerprint.mockResolvedValue('here');
  subscribeBrowser.mockResolvedValue(SUBSCRIPTION);
  const api = {
    'GET /cf/v1/dealer-management/contact_methods': () => ({
      email: 'sam@dealer.example',
      sms: { is_available: false, number: null, unverified_number: null },
      push: { public_key: 'key', browsers: [...browsers] },
    }),
    'POST /cf/v1/dealer-management/contact_methods/push': () => browsers.add('here'),
    'DELETE /cf/v1/dealer-management/contact_methods/push': ({ query }) =>
      browsers.delete(query.browser),
  };
  const routes = [{ path: '/', Component: ContactMethodsSection }];
  const { user } = await renderRemote({ routes, locales }, { path: '/', api });
  return { user, browsers, toggle: await screen.findByRole('switch') };
}

it('switches this browser on and off, and leaves the others', async () => {
  const { user, browsers, toggle } = await show('granted');
  await user.click(toggle);
  await waitFor(() => expect(toggle).toBeChecked());
  expect(subscribeBrowser).toHaveBeenCalledWith('key');
  await user.click(toggle);
  await waitFor(() => expect(toggle).not.toBeChecked());
  expect([...browsers]).toEqual(['phone']);
});

it('says why it stays off', async () => {
  const { user, toggle } = await show('denied');
  await user.click(toggle);
  expect(await screen.findByRole('alert')).toHaveTextContent('blocked for this site');
  expect(toggle).not.toBeChecked();
});
