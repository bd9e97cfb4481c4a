import { randomBytes, randomUUID } from 'node:crypto';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { Webhook } from 'standardwebhooks';
import { addToOutbox, seal } from '../../../platform';
import type { Config, Services } from '../../../platform';
import { post } from '../post';
import { readSecret } from '../read-secret';
import { isExampleAddress } from '../web-address';
import type { WebhookDeliveryRow, WebhookRow } from './tables';

export async function newSecret(config: Config): Promise<{ secret: string; sealedSecret: string }> {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  return { secret, sealedSecret: await seal(config, { secret }) };
}

export const signsWithOldSecret = ({ oldSecretExpiresAt }: WebhookRow, now: Date): boolean =>
  oldSecretExpiresAt !== null && oldSecretExpiresAt > now;

/** One attempt, signed by the Standard Webhooks scheme. It throws a `DeliveryFailure`. */
export async function postSigned(
  services: Services,
  webhook: WebhookRow,
  { eventId, type, body }: Pick<WebhookDeliveryRow, 'eventId' | 'type' | 'body'>,
): Promise<void> {
  const { config, database, clock } = services;
  const now = clock();
  if (config.demo && isExampleAddress(webhook.url)) {
    const entry = { recipient: webhook.url, subject: type, text: body, html: '', createdAt: now };
    return addToOutbox(database.db, { ...entry, id: randomUUID() });
  }

  const { sealedSecret, sealedOldSecret } = webhook;
  const inUse = [sealedSecret];
  if (sealedOldSecret && signsWithOldSecret(webhook, now)) inUse.push(sealedOldSecret);
  const signatures = await Promise.all(
    inUse.map(async (sealed) => {
      const { secret } = await readSecret<{ secret: string }>(config, sealed);
      return new Webhook(secret).sign(eventId, now, body);
    }),
  );
  await post(services, {
    url: webhook.url,
    body,
    headers: {
      'content-type': 'application/json',
      'webhook-id': eventId,
      'webhook-timestamp': Math.floor(now.getTime() / SECOND_MS),
      'webhook-signature': signatures.join(' '),
    },
  });
}
