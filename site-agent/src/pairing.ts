import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import type { CameraAddress } from '@portal/shared-contracts/agent';
import { sealLogin } from '@portal/shared-contracts/camera-login';
import { AgentError, log, say } from './messages';
import type { Options } from './options';
import { isRefusal, Portal } from './portal';
import type { AgentState } from './state';

const MAX_HOSTNAME_LENGTH = 50;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Pairs if the code is a new one, and gives the client that holds the token. */
export async function connectToPortal(
  { portal: given, code }: Options,
  state: AgentState,
): Promise<Portal> {
  const url = given ?? state.pairing?.portal;
  if (!url) throw new AgentError('notPaired');
  const { protocol, hostname: host } = new URL(url);
  if (protocol === 'http:' && !LOOPBACK.test(host)) log(say('unencrypted', { portal: url }));

  if (code && code !== state.pairing?.code) {
    const { token, ...bridge } = await new Portal(url).call('POST /device/v1/pairings', {
      body: {
        code,
        public_key: state.publicKey,
        hostname: hostname().slice(0, MAX_HOSTNAME_LENGTH),
      },
    });
    await state.savePairing({ portal: url, token, code, addedCameras: [] });
    log(say('paired', bridge));
  }
  if (!state.pairing) throw new AgentError('notPaired');
  return new Portal(url, state.pairing.token);
}

/** Adds the cameras of `--camera` that weren't added on an earlier start. */
export async function addCameras(
  portal: Portal,
  state: AgentState,
  cameras: CameraAddress[],
): Promise<void> {
  for (const { url, shown: address, username = '', password = '' } of cameras) {
    const { pairing } = state;
    const checksum = createHash('sha256').update(`${url} ${username} ${password}`).digest('hex');
    if (!pairing || pairing.addedCameras.includes(checksum)) continue;

    const login = await sealLogin({ url, username, password }, state.publicKey);
    try {
      await portal.call('POST /device/v1/sources', { body: { address, login } });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      log(say('cameraRefused', { address, problem: error.message }));
      continue;
    }
    await state.savePairing({ ...pairing, addedCameras: [...pairing.addedCameras, checksum] });
    log(say('cameraAdded', { address }));
  }
}
