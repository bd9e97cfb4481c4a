import { fillPath } from '@portal/shared-contracts/api';
import type { Envelope } from '@portal/shared-contracts/api';
import { HTTP_TIMEOUT_MS } from '@portal/shared-contracts/rules';
import { CommandError } from '../command-error';
import { dataDir } from '../project';
import { flagName } from './commands';
import type { Command } from './commands';
import { findGatewayUrl, findPlatformToken } from './find-gateway';
import type { Input } from './input';

function findGateway(): { url: string; token: string } {
  const url = findGatewayUrl();
  if (!url)
    throw new CommandError(
      `No gateway has run on ${dataDir()}. Start one with npm start, or set GATEWAY_URL.`,
    );
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    throw new CommandError(`GATEWAY_URL must be an http or https address, not "${url}".`);
  const token = findPlatformToken();
  if (!token) throw new CommandError("Set PLATFORM_TOKEN to the gateway's service token.");
  return { url, token };
}

function explainRefusal({ err, extra }: Envelope): string {
  if (err.ec === 401)
    return "The gateway refused the token. PLATFORM_TOKEN must match the gateway's.";
  const fields = extra?.fields ?? [];
  return fields.length > 0
    ? fields.map(({ field, message }) => `--${flagName(field)}: ${message}`).join('\n')
    : err.em;
}

/** Always through a running gateway: a second process on the embedded database would lose rows. */
export async function send({ method, path: route }: Command, input: Input): Promise<string> {
  const gateway = findGateway();
  const url = new URL(fillPath(route, input.params), gateway.url);
  for (const [name, value] of Object.entries(input.query)) {
    for (const item of [value].flat())
      url.searchParams.append(Array.isArray(value) ? `${name}[]` : name, String(item));
  }

  const response = await fetch(url, {
    method,
    headers: { authorization: `Bearer ${gateway.token}`, 'content-type': 'application/json' },
    body: method === 'GET' ? undefined : JSON.stringify(input.body),
    signal: AbortSignal.timeout(HTTP_TIMEOUT_MS),
  }).catch(() => {
    throw new CommandError(
      `The gateway at ${gateway.url} doesn't answer. Start it with npm start, or set GATEWAY_URL.`,
    );
  });

  if (!response.headers.get('content-type')?.startsWith('application/json')) {
    if (response.ok) return response.text();
    throw new CommandError(`${gateway.url} answered with HTTP ${response.status}.`);
  }
  const envelope = (await response.json()) as Envelope;
  if (envelope.err.ec !== 0) throw new CommandError(explainRefusal(envelope));
  const result = JSON.stringify(envelope.ret, null, 2);
  // A check that found something fails the command, for the sake of scripts.
  if ((envelope.ret as { ok?: boolean }).ok === false) process.exitCode = 1;
  return result;
}
