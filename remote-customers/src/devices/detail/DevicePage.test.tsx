import { pageOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { locales } from '../../locales';
import { testCustomer } from '../../testing/test-customer';
import { testDevice } from '../../testing/test-device';
import { deviceRoutes } from '../routes';

const API = '/cf/v1/dealer-management';
const SINCE = '2026-06-15T19:00:00Z';
const ITSELF = { id: 'c1', name: 'Gate' };
const CARD = { condition: 'normal', capacity_gb: 64, format: null };

async function show(changes, { faults = [], customer = {}, api = {} } = {}) {
  const device = testDevice(changes);
  const { user } = await renderRemote(
    { routes: deviceRoutes, locales },
    {
      path: '/customers/devices/device/c1',
      api: {
        [`GET ${API}/devices/{id}`]: () => device,
        [`GET ${API}/devices/{id}/faults`]: () => ({ results: faults }),
        [`GET ${API}/devices/{id}/uptime`]: () => ({ uptime: null, days: [] }),
        [`GET ${API}/customers/{id}`]: () => testCustomer({ access: device.access, ...customer }),
        [`GET ${API}/servers`]: () => pageOf([{ ...device, state: 'up_to_date' }]),
        ...api,
      },
    },
  );
  await screen.findByText('Details');
  return user;
}

const button = (text) => screen.getByText(text).closest('button');

it('shows nothing green on a recorder that is not recording, and links to its alert', async () => {
  const faults = [{ type: 'not_recording', since: SINCE, device: ITSELF, alert_id: 'al1' }];
  await show({ kind: 'nvr', fault: 'not_recording', storage: CARD }, { faults });
  await screen.findByText('Up to date');
  const list = within(screen.getByLabelText('Open faults'));
  expect(list.getByText(/^Since Jun 15, 2026/)).toBeVisible();
  expect(list.getByText('Open the alert').closest('a')).toHaveAttribute('href', '/alerts/al1');
  expect(document.querySelector('[data-tone=good]')).toBeNull();
});

it("links to the recorder whose fault affects a camera, which then isn't called online", async () => {
  const device = { id: 'n1', name: 'Recorder' };
  await show({}, { faults: [{ type: 'not_recording', since: SINCE, device, alert_id: null }] });
  expect(await screen.findByText('Recorder')).toHaveAttribute(
    'href',
    '/customers/devices/device/n1',
  );
  expect(screen.queryByText(/^(Online|Open the alert)$/)).toBeNull();
});

it.each([
  [59, '59 sec ahead', 0],
  [-60, '1 min behind', 1],
])('shows a clock that is %d seconds off, and no dashes', async (drift, text, warnings) => {
  const health = { width: 1920, height: 1080, recording_days: 0, clock_drift_seconds: drift };
  await show({ health, mac: null, model: null });
  expect(screen.getByText(text)).toBeVisible();
  expect(screen.getByText('1920 × 1080')).toBeVisible();
  expect(screen.getByText('Days of recording').nextSibling).toHaveTextContent('0');
  expect(screen.queryAllByText(/The clock is wrong/)).toHaveLength(warnings);
  expect(screen.queryByText('-')).toBeNull();
});

it('offers no command that the device lacks, and no token or replacement for an agent', async () => {
  await show({ kind: 'bridge', is_agent: true, capabilities: [], storage: CARD });
  expect([...document.querySelectorAll('button')].map((it) => it.textContent)).toEqual([
    'Edit',
    'Move',
    'Remove',
    'Change records',
  ]);
});

it('restarts only after a confirmation, and says why the last restart failed', async () => {
  const restart = jest.fn(() => ({}));
  const user = await show(
    { capabilities: ['restart'], restart: { state: 'failed', error: 'Busy', created_at: SINCE } },
    { api: { [`POST ${API}/devices/{id}/restart`]: restart } },
  );
  expect(screen.getByText('Busy')).toBeVisible();
  await user.click(button('Restart'));
  await screen.findByText(/records nothing until it is back/);
  expect(restart).not.toHaveBeenCalled();
  await user.click(document.querySelector('[type=submit]'));
  await waitFor(() => expect(restart).toHaveBeenCalled());
});

it('accepts a new view and turns the check off with health access alone', async () => {
  const [accept, check] = [jest.fn(() => ({})), jest.fn(() => ({}))];
  const user = await show(
    {
      access: 'health',
      capabilities: ['snapshot', 'accept_view'],
      picture: { check: true, verdict: 'moved', accept_view: null },
    },
    {
      api: {
        [`POST ${API}/devices/{id}/accept_view`]: accept,
        [`PUT ${API}/devices/{id}/picture_check`]: check,
      },
    },
  );
  expect(button('Take snapshot')).toBeDisabled();
  await user.click(button('Accept the new view'));
  await user.click(button('Turn the check off'));
  expect(accept).toHaveBeenCalled();
  expect(check.mock.calls[0][0].body).toEqual({ enabled: false });
});

it('requests access beside the disabled action, and then shows it as pending', async () => {
  const full_access = { state: 'none', requested_at: null };
  const api = {
    [`GET ${API}/customers/{id}`]: () => testCustomer({ full_access: { ...full_access } }),
    [`POST ${API}/customers/{id}/access/request`]: () => (full_access.requested_at = SINCE),
  };
  const user = await show({ access: 'health' }, { api });
  const picture = within(screen.getByLabelText('Last picture'));
  await user.click(await picture.findByText('Request access'));
  await picture.findByText('Request Pending');
  expect(button('Cancel request')).toBeEnabled();
});

it('asks a restricted customer for consent, and shows no health', async () => {
  await show({ access: 'restricted', status: null, settings: null });
  await screen.findByText('Ask for consent');
  expect(screen.queryByText('Health')).toBeNull();
});

it("asks nothing of a customer who hasn't activated", async () => {
  await show({ access: 'health' }, { customer: { stage: 'invite_pending' } });
  await screen.findByText(/once the customer has activated/);
  expect(screen.queryByText('Request access')).toBeNull();
});

it.each([
  ['queued', 'full', /has yet to confirm them/],
  ['queued', 'health', /once you have full admin access again/],
  ['cancelled', 'full', /never reached the device/],
])("says that %s settings aren't in force, with %s access", async (state, access, text) => {
  await show({ access, configure: { state, progress: 0, error: null, created_at: SINCE } });
  expect(screen.getByText(text)).toBeVisible();
});

it("says that a restricted device's history is hidden, not that nothing has happened", async () => {
  const api = { [`GET ${API}/device_events`]: () => pageOf([]) };
  const user = await show({ access: 'restricted' }, { api });
  await user.click(screen.getByText('History'));
  await screen.findByText('No moves or replacements');
  expect(screen.getByText(/^Access is restricted/)).toBeVisible();
});
