import { parseCameraAddress } from '@portal/shared-contracts/agent';
import { useHost } from '@portal/shared-ui/core';
import { useWrite } from '@portal/shared-ui/page';

export interface LoginValues {
  address?: string;
  username?: string;
  password?: string;
}

/** Browsers offer WebCrypto only over https and on localhost. */
export const canSeal = (): boolean => 'subtle' in crypto;

/** False of an address whose password the gateway shows as `***`. */
export const isWholeAddress = (address: string): boolean => !!parseCameraAddress(address);

type SendLogins = (addresses: string[], login: LoginValues) => Promise<unknown>;

/** The only way out of the browser for a camera's password: sealed for one agent. */
export function useSendLogins(agentId: string): SendLogins {
  const { api } = useHost();
  const write = useWrite();
  const params = { id: agentId };
  return async (addresses, { username = '', password = '' }) => {
    const [{ sealLogin }, { public_key: publicKey }] = await Promise.all([
      import('@portal/shared-contracts/camera-login'),
      api.call('GET /cf/v1/dealer-management/devices/{id}/sources', { params }),
    ]);
    const parsed = addresses.flatMap((address) => parseCameraAddress(address) ?? []);
    const distinct = new Map(parsed.map((address) => [address.shown, address]));
    const sources = await Promise.all(
      [...distinct.values()].map(async ({ url, shown, ...own }) => {
        const login = {
          url,
          username: own.username ?? username.trim(),
          password: own.password || password,
        };
        return { address: shown, login: await sealLogin(login, publicKey) };
      }),
    );
    return write('POST /cf/v1/dealer-management/devices/{id}/sources', {
      params,
      body: { sources },
    });
  };
}
