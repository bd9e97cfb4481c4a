import type { FailureReason } from '@portal/shared-contracts/integrations';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { BlockedAddressError, requestOutbound } from '../../platform';
import type { Config, OutboundAnswer, OutboundRequest } from '../../platform';
import { DeliveryFailure } from './delivery-failure';

export function reasonForStatus(status: number): FailureReason {
  if (status === 408) return 'timed_out';
  if (status === 410) return 'gone';
  if (status === 429) return 'rate_limited';
  if (status >= 500) return 'receiver_error';
  return status >= 400 ? 'refused' : 'redirected';
}

/** Only the error's code is kept, because its message may repeat a secret address. */
export function networkFailure(error: unknown): DeliveryFailure {
  if (error instanceof BlockedAddressError) return new DeliveryFailure('blocked');
  const { name, code } = error as NodeJS.ErrnoException;
  if (name === 'TimeoutError') return new DeliveryFailure('timed_out');
  return new DeliveryFailure('unreachable', code);
}

/** The header holds seconds or a date. */
function retryAfterMs({ headers }: OutboundAnswer, now: Date): number | undefined {
  const given = headers['retry-after'] ?? '';
  const wait = /^\d+$/.test(given) ? Number(given) * SECOND_MS : Date.parse(given) - now.getTime();
  return wait > 0 ? wait : undefined;
}

/** Posts through the outbound guard. Anything but a 2xx answer throws a `DeliveryFailure`. */
export async function post(
  { config, clock }: { config: Config; clock: () => Date },
  request: Omit<OutboundRequest, 'method'>,
): Promise<void> {
  const headers = { 'user-agent': 'Kestrel-Partner-Portal', ...request.headers };
  const answer = await requestOutbound(
    { ...request, method: 'POST', headers },
    config.OUTBOUND_ALLOW,
  ).catch((error: unknown) => {
    throw networkFailure(error);
  });
  const { status, text } = answer;
  if (status >= 200 && status < 300) return;
  // An error page often repeats the path, which may be the secret.
  const { pathname } = new URL(request.url);
  const said = pathname === '/' ? text : text.replaceAll(pathname, '/…');
  throw new DeliveryFailure(reasonForStatus(status), `HTTP ${status} ${said}`, {
    status,
    retryAfterMs: retryAfterMs(answer, clock()),
  });
}

export const asJson = (payload: object): Pick<OutboundRequest, 'headers' | 'body'> => ({
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(payload),
});
