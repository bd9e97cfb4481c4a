import { generateKeyPairSync, webcrypto } from 'node:crypto';
import { openLogin } from '@portal/shared-contracts/camera-login';
import { refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { testDevice } from '../testing/test-device';
import { AgentCameras } from './AgentCameras';
import ConnectSiteDialog from './ConnectSiteDialog';
import { EnterPassword } from './EnterPassword';

const API = '/cf/v1/dealer-management';
const NEW_CODE = `POST ${API}/sites/{id}/pairing_codes`;
const CODE = { id: 'p1', code: 'ABCD-2345', portal_url: 'https://portal.example' };
const AGENT = testDevice({
  id: 'b1',
  kind: 'bridge',
  name: 'Office PC',
  capabilities: ['discover'],
});
const PRIVATE_KEY = {
  ...generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' }),
};
const { d, ...PUBLIC_KEY } = PRIVATE_KEY;

const found = (host, changes?) => ({
  id: host,
  address: `http://${host}/onvif/device_service`,
  state: 'found',
  name: `Camera ${host}`,
  cameras: [],
  ...changes,
});

// jsdom has no WebCrypto, and Node's gives bytes of Node's own class.
Object.assign(globalThis, { Uint8Array: Object.getPrototypeOf(Buffer) });
beforeEach(() => Object.assign(crypto, { subtle: webcrypto.subtle }));
afterEach(() => jest.restoreAllMocks());

async function show(element, { sources = [], api = {} } = {}) {
  const post = jest.fn(() => ({}));
  const { host, user } = await renderRemote(
    { routes: [{ path: '*', element }], locales },
    {
      api: {
        [NEW_CODE]: () => CODE,
        [`GET ${API}/pairing_codes/{id}`]: () => ({ bridge_id: null }),
        [`GET ${API}/devices/{id}`]: () => AGENT,
        [`GET ${API}/devices/{id}/sources`]: () => ({ public_key: PUBLIC_KEY, sources }),
        [`POST ${API}/devices/{id}/sources`]: post,
        ...api,
      },
    },
  );
  const click = async (text) => user.click(await screen.findByText(text));
  async function fill(label, text) {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  }
  /** What the agent reads from the first post. */
  async function received() {
    await waitFor(() => expect(post).toHaveBeenCalled());
    return Promise.all(
      post.mock.calls[0][0].body.sources.map(async ({ address, login }) => ({
        address,
        ...(await openLogin(login, PRIVATE_KEY)),
      })),
    );
  }
  return { host, post, click, fill, received };
}

describe('pairing', () => {
  const dialog = <ConnectSiteDialog site={{ id: 's1', name: 'Yard' }} onClose={jest.fn()} />;
  const DOWNLOAD = '-fsSO https://portal.example/agent/site-agent.mjs';
  const START = 'node site-agent.mjs --portal https://portal.example --code ABCD-2345';

  it('gives the commands, and goes on to the cameras once the code is used', async () => {
    let bridge_id = null;
    const api = { [`GET ${API}/pairing_codes/{id}`]: () => ({ bridge_id }) };
    const { host, click } = await show(dialog, { api, sources: [found('192.0.2.7')] });
    await screen.findByText(`curl ${DOWNLOAD} && ${START}`);
    await screen.findByText(`curl ${DOWNLOAD} && sudo ${START} --install-service`);
    await click('Windows');
    await screen.findByText(`curl.exe ${DOWNLOAD}; if ($?) { ${START} }`);
    expect(screen.queryByText(/Only the computer/)).toBeNull();

    bridge_id = 'b1';
    act(() => host.bus.publish('changed', { topic: 'devices' }));
    await screen.findByText('Camera 192.0.2.7');
    expect(screen.getByText('Office PC is paired').parentElement).toHaveTextContent('Online');
  });

  it.each(['localhost', '127.0.0.1', '[::1]'])(
    'warns that %s is this computer alone',
    async (name) => {
      await show(dialog, {
        api: { [NEW_CODE]: () => ({ ...CODE, portal_url: `http://${name}:3000` }) },
      });
      expect(await screen.findByText(/^Only the computer that runs/)).toBeInTheDocument();
    },
  );

  it('gives a new code after a refusal, and after the code has expired', async () => {
    const create = jest
      .fn(() => ({ ...CODE, code: 'NEXT-6789' }))
      .mockImplementationOnce(() => refusalOf(429, 'Too many codes.'))
      .mockImplementationOnce(() => CODE);
    const { click } = await show(dialog, { api: { [NEW_CODE]: create } });
    await screen.findByText('Too many codes.');
    await click('Get a new code');
    await screen.findByText('ABCD-2345');

    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 15 * 60_000);
    await screen.findByText('The pairing code has expired.', {}, { timeout: 5000 });
    await click('Get a new code');
    expect(await screen.findByTestId('pairing-code')).toHaveTextContent('NEXT-6789');
  });
});

describe("an agent's cameras", () => {
  const cameras = <AgentCameras device={AGENT} />;

  it('get one login, which only the agent can read', async () => {
    const added = found('192.0.2.9', { state: 'connected', cameras: [{ id: 'c9', name: 'Till' }] });
    const sources = [found('192.0.2.7'), found('192.0.2.8'), added];
    const { host, click, fill, received } = await show(cameras, { sources });
    await click('Select all that are not added');
    await fill('Add by address', 'rtsp://viewer:own-secret@192.0.2.10/live');
    await fill('Camera username', 'admin');
    await fill('Camera password', ' p@ss#1%:x');
    await click('Add cameras');

    const login = (url, username, password) => ({ address: url, url, username, password });
    expect(await received()).toEqual([
      login(sources[0].address, 'admin', ' p@ss#1%:x'),
      login(sources[1].address, 'admin', ' p@ss#1%:x'),
      login('rtsp://192.0.2.10/live', 'viewer', 'own-secret'),
    ]);
    expect(JSON.stringify(host.api.call.mock.calls)).not.toMatch(/p@ss|own-secret/);
  });

  it('need a tick or a good address', async () => {
    const { post, click, fill } = await show(cameras);
    await click('Add cameras');
    await screen.findByText('Tick a camera, or enter an address');
    await fill('Add by address', 'ftp://192.0.2.7');
    await click('Add cameras');
    await screen.findByText(/^Enter an IP address/);
    expect(post).not.toHaveBeenCalled();
  });

  it('say why they cannot be added over plain http, or searched for', async () => {
    delete crypto.subtle;
    await show(<AgentCameras device={{ ...AGENT, capabilities: [] }} />);
    await screen.findByText(/Open the portal over https/);
    expect(screen.getByText('Add cameras').closest('button')).toBeDisabled();
    expect(screen.getByText(/^Discovery is off/)).toBeVisible();
    expect(screen.queryByText('Search again')).toBeNull();
  });

  it('need the whole address again when the password is part of it', async () => {
    const address = 'rtsp://192.0.2.7/v?pwd=***';
    const camera = testDevice({ parent: AGENT, source_address: address });
    const { click, fill, received } = await show(<EnterPassword device={camera} />);
    await click('Enter password');
    await click('Save');
    await screen.findByText(/with the password in place of/);
    await fill('Address', 'rtsp://192.0.2.7/v?pwd=new');
    await click('Save');
    expect(await received()).toMatchObject([{ address, url: 'rtsp://192.0.2.7/v?pwd=new' }]);
  });
});
