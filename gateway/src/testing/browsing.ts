import type { LightMyRequestResponse } from 'fastify';
import type { TestGateway } from './test-gateway';

/** The link in the newest mail to the recipient. */
export async function linkMailedTo(gateway: TestGateway, recipient: string): Promise<URL> {
  const [mail] = await gateway.mailTo(recipient);
  return new URL(/http\S+/.exec(mail?.text ?? '')?.[0] ?? `No link was mailed to ${recipient}`);
}

/** Opens one of the gateway's own pages or, given fields, submits its form. */
export function visit(
  gateway: TestGateway,
  address: URL | string,
  fields?: Record<string, string>,
): Promise<LightMyRequestResponse> {
  const url = typeof address === 'string' ? address : address.pathname + address.search;
  return gateway.app.inject(
    fields
      ? {
          url,
          method: 'POST',
          headers: { 'content-type': 'application/x-www-form-urlencoded' },
          payload: new URLSearchParams(fields).toString(),
        }
      : { url },
  );
}
