import { renderRemote } from '@portal/shared-ui/testing';
import { screen, within } from '@testing-library/react';
import { locales } from '../locales';
import { testCustomer } from '../testing/test-customer';
import AccessTab from './AccessTab';

const SOON = new Date(Date.now() + 2.51 * 3_600_000).toISOString();
const PAST = '2026-06-01T00:00:00Z';

function show({ state, expires_at = null, requested_at = null, ...changes }, api?) {
  const customer = testCustomer({ ...changes, full_access: { state, expires_at, requested_at } });
  const routes = [{ path: '*', element: <AccessTab customer={customer} /> }];
  return renderRemote({ routes, locales }, { api });
}

it.each([
  ['Not granted', { state: 'none' }, ['Request full admin access']],
  ['Request Pending', { state: 'none', requested_at: PAST }, ['Resend request', 'Cancel request']],
  ['Session expired', { state: 'expired', expires_at: PAST }, ['Request full admin access']],
  ['Revoked', { state: 'revoked' }, ['Request full admin access']],
  ['Permanent', { state: 'granted', access: 'full' }, ['Enter customer', 'Revoke access']],
  [
    '2 hr 30 min',
    { state: 'granted', access: 'full', expires_at: SOON },
    ['Enter customer', 'Request more time', 'Revoke access'],
  ],
  [
    'Installer access',
    { state: 'installer', access: 'full', stage: 'installing', expires_at: SOON },
    ['Enter customer'],
  ],
])('says "%s", and offers only what can follow', async (text, standing, buttons) => {
  await show(standing);
  const section = screen.getByLabelText('Full admin access');
  expect(within(section).getByText(text)).toBeInTheDocument();
  expect([...section.querySelectorAll('button')].map((it) => it.textContent)).toEqual(buttons);
});

it('hands the temporary session to the host', async () => {
  const { host, user } = await show(
    { state: 'granted', access: 'full' },
    {
      'POST /cf/v1/dealer-management/customers/{id}/access/session': () => ({
        token: 't',
        secret: 's',
      }),
    },
  );
  await user.click(screen.getByText('Enter customer'));
  expect(host.session.enterCustomer).toHaveBeenCalledWith({
    token: 't',
    secret: 's',
    customerId: 'c1',
  });
});
