import { randomUUID } from 'node:crypto';
import type { Language } from '@portal/shared-contracts/i18n';
import type { Failure } from '@portal/shared-contracts/integrations';
import { translate } from '../../../platform';
import type { Actor, Services } from '../../../platform';
import { inTransaction } from '../in-transaction';
import { attempt } from './attempt';
import type { Message } from './message';
import { sendMessage } from './send-message';
import { deliveries } from './tables';
import type { Target } from './targets';

/** A test makes the gateway call out, or costs money, at a user's word. */
export const testRateLimit = ({ config }: Services) => ({
  config: { rateLimit: { max: config.PUBLIC_RATE_LIMIT } },
});

export const testMessage = (name: string, language: Language): Message => ({
  language,
  title: translate('integrations:test.title', language),
  lines: [translate('integrations:test.line', language, { name })],
  link: { label: translate('integrations:test.link', language), path: '/' },
  severity: 'info',
  action: 'trigger',
});

/** Tries once, at once, so that the user learns the result. Null if it was delivered. */
export async function sendTest(
  services: Services,
  { dealerId, name }: Actor,
  target: Target,
  language: Language,
): Promise<Failure | null> {
  const id = randomUUID();
  const message = { ...testMessage(name, language), threadKey: id };
  const delivery = { ...target, id, dealerId, message, threadKey: id, attempts: 0 };
  const failure = (await attempt(services, delivery))?.failure ?? null;

  await inTransaction(services, async (context) => {
    const { db, now } = context;
    const state = failure ? 'failed' : 'delivered';
    await db
      .insert(deliveries)
      .values({ ...delivery, state, failure, attempts: 1, createdAt: now, attemptedAt: now });
    // Otherwise the test would stay open there, and escalate.
    if (target.kind === 'pagerduty' && !failure)
      await sendMessage(context, {
        dealerId,
        to: { channelId: target.targetId },
        message: { ...message, action: 'resolve' },
      });
  });
  return failure;
}
