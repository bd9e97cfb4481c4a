import { randomBytes } from 'node:crypto';
import type { Config } from '../config';
import type { Services } from '../services';
import { reasonFor } from './check';
import type { Check, Fix } from './check';
import { sendProbe } from './probe';
import type { Arrival } from './probe';

/** From a range that is kept for documentation, so no client really has it. */
const FALSE_ADDRESS = '192.0.2.1';

/** A probe that a proxy refuses has no arrival. */
const arrivalWith = (config: Config, path: string, headers: Record<string, string>) =>
  sendProbe(config, path, headers).then(
    ({ arrival }) => arrival,
    () => undefined,
  );

async function checkClientAddress(config: Config, plain: Arrival): Promise<Fix> {
  const { untrustedProxy: proxy } = plain;
  if (proxy?.setting === 'FRONT_PROXY') return ['platform:doctor.proxy.front', { ...proxy }];
  if (proxy) return ['platform:doctor.proxy.gateway', { ...proxy }];
  // None of the portal's own servers ends TLS, so there is a proxy.
  if (config.PUBLIC_URL.startsWith('https:') && !plain.isForwarded)
    return ['platform:doctor.proxy.silent'];
  const forged = await arrivalWith(config, '/healthz', { 'x-forwarded-for': FALSE_ADDRESS });
  return forged?.address === FALSE_ADDRESS ? ['platform:doctor.proxy.forgeable'] : undefined;
}

async function checkWebsocket(config: Config): Promise<Fix> {
  const arrival = await arrivalWith(config, '/ws', {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': randomBytes(16).toString('base64'),
  });
  return arrival?.asksForWebsocket ? undefined : ['platform:doctor.websocket.fix'];
}

export async function examinePublicAddress({ config }: Services): Promise<Check[]> {
  const name = 'platform:doctor.address';
  const url = config.PUBLIC_URL;
  if (new URL(url).hostname.endsWith('.example'))
    return [{ name, fix: ['platform:doctor.address.example', { url }] }];

  let answer;
  try {
    answer = await sendProbe(config, '/healthz');
  } catch (error) {
    return [{ name, fix: ['platform:doctor.address.away', { url, reason: reasonFor(error) }] }];
  }
  const { arrival, status = 0 } = answer;
  if (!arrival) return [{ name, fix: ['platform:doctor.address.other', { url, status }] }];

  const isSafe = config.demo || url.startsWith('https:');
  const [proxy, websocket] = await Promise.all([
    checkClientAddress(config, arrival),
    checkWebsocket(config),
  ]);
  return [
    { name, fix: isSafe ? undefined : ['platform:doctor.address.plain', { url }] },
    { name: 'platform:doctor.proxy', fix: proxy },
    { name: 'platform:doctor.websocket', fix: websocket },
  ];
}
