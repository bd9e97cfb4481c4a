import { createHmac } from 'node:crypto';
import { hashToken, newToken } from '../../../platform';
import type { Config } from '../../../platform';
import type { DeviceRow } from './tables';

type Holder = Pick<DeviceRow, 'id' | 'tokenGeneration'>;

/** In the demo a token can be worked out again, which is how the simulator comes to hold it. */
export const demoToken = (config: Config, { id, tokenGeneration }: Holder): string =>
  createHmac('sha256', config.SESSION_SECRET)
    .update(`device ${id} ${tokenGeneration}`)
    .digest('base64url');

/** A new token for a device without a parent and none for any other, with the columns that end the old one. */
export function credentialsFor(config: Config, device: Holder & Pick<DeviceRow, 'parentId'>) {
  const tokenGeneration = device.tokenGeneration + 1;
  const issue = (): string =>
    config.demo ? demoToken(config, { id: device.id, tokenGeneration }) : newToken();
  const token = device.parentId ? null : issue();
  return {
    token,
    columns: { tokenHash: token && hashToken(token), tokenGeneration, heartbeatSequence: 0 },
  };
}
