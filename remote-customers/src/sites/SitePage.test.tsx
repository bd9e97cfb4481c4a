import { noResponseError } from '@portal/shared-contracts/api';
import { demoAccount, pageOf, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';
import { testCustomer } from '../testing/test-customer';
import { testDevice } from '../testing/test-device';

const API = '/cf/v1/dealer-management';
const SITE = {
  id: 's1',
  name: 'Yard',
  customer_id: 'c1',
  customer_name: 'Pier Cafe',
  address: '1 Pier Road',
  timezone: 'America/New_York',
  notes: 'Ring twice',
  health: 'online',
  access: 'health',
  primary_contact: { name: 'Owner', email: 'owner@pier.example', phone: '4155550100' },
  managers: [{ id: 'm1', name: 'Manager', email: 'manager@pier.example', phone: null }],
};
const ALERT = {
  id: 'al1',
  type: 'picture_moved',
  opened_at: '2026-06-15T19:00:00Z',
  device: { id: 'd1', name: 'Porch' },
};

async function show(changes, account?) {
  let site = { ...SITE, ...changes };
  const alerts = jest.fn(() => pageOf([ALERT]));
  const devices = jest.fn(() => pageOf([testDevice({ fault: 'picture_blurred' })]));
  const save = jest.fn(() => site);
  const api = {
    [`GET ${API}/sites/{id}`]: () => site,
    [`PUT ${API}/sites/{id}`]: save,
    [`GET ${API}/customers/{id}`]: () => testCustomer({ access: site.access }),
    [`GET ${API}/contacts`]: () => pageOf([]),
    'GET /api/v1/web/meta/get_timezones': () => [],
    [`GET ${API}/alerts`]: alerts,
    [`GET ${API}/devices`]: devices,
  };
  const { host, user } = await renderRemote(
    { routes, locales },
    { path: '/customers/sites/s1', api, account },
  );
  await screen.findByText('Gate');
  const changeElsewhere = (next) => {
    site = { ...site, ...next };
    act(() => host.bus.publish('changed', { topic: 'customers' }));
  };
  return { user, alerts, devices, save, changeElsewhere };
}

it('shows whom to call, what is wrong, and the devices in the order of their bridges', async () => {
  const { devices } = await show();
  expect(screen.getByText('(415) 555-0100').href).toMatch(/^tel:/);
  expect(screen.getByText('manager@pier.example').href).toMatch(/^mailto:/);
  expect(await screen.findByText('Picture moved')).toBeVisible();
  expect(screen.getByText('Gate').closest('tr')).toHaveTextContent('Picture blurred');
  expect(devices.mock.calls[0][0].query).toMatchObject({ siteId: 's1', sort: 'bridge' });
  expect(screen.getByText('Connect this site').closest('button')).toBeDisabled();
  expect(await screen.findByText('Request access')).toBeVisible();
});

it.each([
  ['a restricted customer', { access: 'restricted' }, demoAccount()],
  ['a dealer without device health', {}, demoAccount({ flags: { device_health: false } })],
])('reads no alerts for %s', async (_, changes, account) => {
  const { alerts } = await show(changes, account);
  expect(alerts).not.toHaveBeenCalled();
  expect(screen.queryByText('Open alerts')).toBeNull();
});

describe('editing', () => {
  const conflict = (field, current) => () =>
    refusalOf(409, 'Not saved', {
      code: 'edit_conflict',
      fields: [{ field, current, message: 'Changed while you were editing' }],
    });
  const originals = (save) => save.mock.calls.map(([{ body }]) => body.original);
  async function saveAndWait(user, save, calls) {
    await waitFor(() => expect(screen.getByText('Save').closest('button')).toBeEnabled());
    await user.click(screen.getByText('Save'));
    await waitFor(() => expect(save).toHaveBeenCalledTimes(calls));
  }

  it('keeps typed notes that collide with newer ones, and replaces those on a second save', async () => {
    const { user, save, changeElsewhere } = await show();
    await user.click(screen.getByText('Edit notes'));
    const notes = await screen.findByLabelText('Notes', { selector: 'textarea' });
    await user.type(notes, '!');
    changeElsewhere({ notes: 'Use the side door' });
    save.mockImplementationOnce(conflict('notes', 'Use the side door'));

    await saveAndWait(user, save, 1);
    await screen.findByText('Changed while you were editing');
    expect(notes).toHaveValue('Ring twice!');
    await saveAndWait(user, save, 2);
    expect(originals(save)).toEqual([{ notes: 'Ring twice' }, { notes: 'Use the side door' }]);
  });

  it('names only changed fields, and one that was changed back after a lost reply', async () => {
    const { user, save } = await show();
    await user.click(await screen.findByText('Edit site'));
    const name = await screen.findByDisplayValue('Yard');
    await user.type(name, 's');
    save.mockRejectedValueOnce(noResponseError(true));
    await saveAndWait(user, save, 1);
    await user.type(name, '{Backspace}');
    save.mockImplementationOnce(conflict('managers', []));
    await saveAndWait(user, save, 2);

    expect(originals(save)).toEqual([{ name: 'Yard' }, { name: 'Yard' }]);
    await screen.findByText('Changed while you were editing');
  });
});
