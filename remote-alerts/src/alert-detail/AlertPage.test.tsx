import { renderRemote } from '@portal/shared-ui/testing';
import { screen } from '@testing-library/react';
import { locales } from '../locales';
import AlertPage from './AlertPage';

const ALERTS = '/cf/v1/dealer-management/alerts';
const at = '2026-06-15T19:00:00.000Z';
const event = (type, details) => ({ id: type, type, at, author: null, names: [], ...details });
const alert = {
  id: 'a1',
  type: 'box_offline',
  state: 'unread',
  opened_at: at,
  flap_count: 0,
  affected_devices: 1,
  customer: {
    id: 'c1',
    name: 'Acme',
    contact_name: 'Owner',
    email: 'owner@acme.example',
    phone: '4155550100',
  },
  site: { id: 's1', name: 'Shop', timezone: 'America/New_York' },
  device: { id: 'd1', name: 'Rack bridge', serial: 'KB-1' },
  nested: [],
  site_managers: [],
  timeline: [
    event('mailed_escalation'),
    event('mailed_opening', { names: ['One', 'Two'] }),
    event('from_the_future'),
  ],
};

const show = (changes, api) =>
  renderRemote(
    { routes: [{ path: '/alerts/:id', Component: AlertPage }], locales },
    {
      path: '/alerts/a1',
      api: { [`GET ${ALERTS}/{id}`]: () => ({ ...alert, ...changes }), ...api },
    },
  );

it('says who was told, and when nobody was, and offers a call', async () => {
  await show();
  expect(await screen.findByText('Emailed One and Two')).toBeInTheDocument();
  expect(screen.getByText(/^No email was sent/)).toBeInTheDocument();
  expect(screen.getByText('from_the_future')).toBeInTheDocument();
  expect(screen.getByText('(415) 555-0100').href).toMatch(/^tel:/);
});

it('acknowledges the alert', async () => {
  const acknowledge = jest.fn(() => ({ changed: 1 }));
  const { user } = await show({}, { [`POST ${ALERTS}/acknowledge`]: acknowledge });
  await user.click(await screen.findByText('Acknowledge'));
  expect(acknowledge.mock.calls[0][0]).toEqual({ body: { ids: ['a1'] } });
});

it('offers only a note for a resolved alert, whose duration ends at the recovery', async () => {
  await show({
    state: 'resolved',
    recovered_at: '2026-06-15T21:05:00Z',
    resolved_at: '2026-06-15T21:15:00Z',
  });
  expect(await screen.findByText('2 hr 5 min')).toBeInTheDocument();
  expect([...document.querySelectorAll('button')].map((button) => button.textContent)).toEqual([
    'Add note',
  ]);
});

it.each([
  ['password_refused', 'Enter the password'],
  ['picture_moved', 'Review the picture'],
])('leads from %s to the camera, and to its site', async (type, action) => {
  await show({ type });
  expect((await screen.findByText(action)).closest('a')).toHaveAttribute(
    'href',
    '/customers/devices/cameras/d1',
  );
  expect(screen.getByText('Shop')).toHaveAttribute('href', '/customers/sites/s1');
});

it('gives no advice once the picture is back', async () => {
  await show({ type: 'picture_moved', state: 'recovering', recovered_at: at });
  await screen.findByText('Picture moved');
  expect(screen.queryByText('Review the picture')).toBeNull();
});

it('shows what was delivered, what failed and what will be tried again', async () => {
  const sent = (recipient, kind, state, failure) => ({
    id: recipient,
    at,
    action: 'trigger',
    recipient,
    kind,
    state,
    failure,
  });
  await show({
    deliveries: [
      sent('Ann', 'mail', 'delivered', null),
      sent('Pager', 'pagerduty', 'failed', { reason: 'refused', detail: 'HTTP 400' }),
      sent('Desk', 'slack', 'pending', { reason: 'timed_out', detail: '' }),
    ],
  });
  const entry = (await screen.findByText('Notification')).closest('li');
  expect(entry).toHaveTextContent('Ann EmailDelivered');
  expect(entry).toHaveTextContent('The receiver refused it · HTTP 400Failed');
  expect(entry).toHaveTextContent('in time · Will be tried againWaiting');
});
