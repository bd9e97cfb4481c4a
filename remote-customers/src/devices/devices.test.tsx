import { DEFAULT_SETTINGS } from '@portal/shared-contracts/devices';
import { pageOf, refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { testDevice } from '../testing/test-device';
import { deviceRoutes } from './routes';

const API = '/cf/v1/dealer-management';
const AREA = {
  type: 'intrusion',
  points: [
    [0, 0],
    [0.5, 0],
    [0.5, 0.5],
  ],
  time_threshold: 2,
  sensitivity: 50,
  percentage: 30,
  objects: ['vehicle'],
};
const CAMERA = testDevice();
const RESTRICTED = { access: 'restricted', status: null, online: null, settings: null };

async function show(path, initial = {}, save = jest.fn(() => ({ version: 9 }))) {
  let camera = { ...CAMERA, ...initial };
  const api = {
    [`GET ${API}/devices/{id}`]: () => camera,
    [`GET ${API}/devices/{id}/faults`]: () => ({ results: [] }),
    [`PUT ${API}/devices/{id}`]: save,
  };
  const { host, user } = await renderRemote(
    { routes: deviceRoutes, locales },
    { path: `/customers/devices/${path}`, api },
  );
  const changeElsewhere = (changes) => {
    camera = { ...camera, ...changes };
    act(() => host.bus.publish('changed', { topic: 'devices' }));
  };
  const click = async (text) => user.click(await screen.findByText(text));
  const fill = async (label, text) => {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  };
  return { host, save, changeElsewhere, click, fill };
}

it.each(['device', 'cameras', 'edges'])(
  'shows a camera under /%s, with a failed format',
  async (section) => {
    const format = { state: 'failed', error: 'Locked' };
    await show(`${section}/c1`, { storage: { condition: 'unformatted', capacity_gb: 64, format } });
    expect(await screen.findByText('The SD card was unable to be formatted')).toBeVisible();
    expect(screen.getByText('History')).toHaveAttribute(
      'href',
      `/customers/devices/${section}/c1/history`,
    );
  },
);

it("shows a colleague's change, and then saves only the user's own on top", async () => {
  const { save, changeElsewhere, click, fill } = await show('cameras/c1');
  await click('Edit');
  await fill('Name', 'North gate');
  changeElsewhere({ version: 2, model: 'Bullet B5' });
  await click('Keep my changes on top');
  expect(screen.getByLabelText('Model')).toHaveValue('Bullet B5');

  await click('Save');
  await waitFor(() => expect(save).toHaveBeenCalled());
  expect(save.mock.calls[0][0].body).toEqual({ version: 2, name: 'North gate' });
});

it('checks addresses, and keeps what was typed when access ends mid-edit', async () => {
  const refuse = jest.fn(() => refusalOf(403, 'Your access has expired.'));
  const { changeElsewhere, click, fill } = await show('cameras/c1', {}, refuse);
  await click('Edit');
  await fill('IPv4 address', '10.0.0.5');
  await click('Save');
  await screen.findByText('Enter a subnet mask, such as 255.255.255.0');
  expect(refuse).not.toHaveBeenCalled();

  await fill('Subnet mask', '255.0.0.0');
  changeElsewhere(RESTRICTED);
  await screen.findByText('Restricted Access');
  await click('Save');
  await screen.findByText('Your access has expired.');
  expect(screen.getByLabelText('IPv4 address')).toHaveValue('10.0.0.5');
});

it('offers no fifth area, and keeps unsaved areas when access ends', async () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    detection_areas: [{ ...AREA }, { ...AREA }, { ...AREA }],
  };
  const { host, changeElsewhere, click } = await show('cameras/c1/areas', { settings });
  await click('Draw an area');
  await click('Use a rectangle');
  expect(screen.getByText('Draw an area').closest('button')).toBeDisabled();
  expect(host.holds).toEqual(['unsaved']);

  changeElsewhere(RESTRICTED);
  await screen.findByText('Restricted Access');
  expect(screen.getByText('4 of 4 areas')).toBeVisible();
});

it('says which servers failed to upgrade, and which need customer service', async () => {
  const server = {
    ...CAMERA,
    kind: 'bridge',
    cameras: 3,
    firmware: '4.1.6',
    latest_firmware: '4.2.1',
  };
  const servers = [
    { ...server, id: 'b1', state: 'available', upgrade: { state: 'failed', error: null } },
    { ...server, id: 'b2', state: 'too_old', upgrade: null },
  ];
  await renderRemote(
    { routes: deviceRoutes, locales },
    { path: '/customers/devices/upgrades', api: { [`GET ${API}/servers`]: () => pageOf(servers) } },
  );
  expect(await screen.findByText('Your upgrades could not be completed')).toBeVisible();
  expect(screen.getByText('Please contact customer service for upgrade')).toBeVisible();
  expect(screen.getAllByText('Upgrade')).toHaveLength(1);
});

it("edits a site agent's camera that has no MAC, and offers it no settings", async () => {
  const { save, click, fill } = await show('cameras/c1', { mac: null, capabilities: ['snapshot'] });
  await click('Edit');
  await fill('Name', 'North gate');
  expect(screen.queryByText(/^(IPv4 address|Orientation|Detection areas)$/)).toBeNull();
  await click('Save');
  await waitFor(() => expect(save).toHaveBeenCalled());
  expect(save.mock.calls[0][0].body).toEqual({ version: 1, name: 'North gate' });
});

it("tells that a site agent's upgrade takes seconds", async () => {
  const agent = { ...CAMERA, kind: 'bridge', is_agent: true, cameras: 2, state: 'available' };
  const { user } = await renderRemote(
    { routes: deviceRoutes, locales },
    { path: '/customers/devices/upgrades', api: { [`GET ${API}/servers`]: () => pageOf([agent]) } },
  );
  await user.click(await screen.findByText('Upgrade'));
  await screen.findByText(/upgrades in seconds/);
  expect(screen.queryByText(/20 minutes/)).toBeNull();
});
