import type { Failure } from '@portal/shared-contracts/integrations';
import { FAILURE_LABELS, WEBHOOK_LOG_DAYS } from '@portal/shared-contracts/integrations';
import { integrationLinks } from '@portal/shared-contracts/routes';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { recordActivity, translate } from '../../../platform';
import type { Context, Db, Target } from '../../../platform';
import { mailAdmins } from '../../identity';
import { webhookDeliveries, webhooks } from './tables';
import type { WebhookRow } from './tables';

export const SWITCHED_OFF: Failure = { reason: 'switched_off', detail: '' };

/** By its host, because the rest of an address often holds a token. */
export const asTarget = ({ id, url }: WebhookRow): Target => ({ id, name: new URL(url).host });

/** What was waiting fails, and can be replayed. False if the endpoint was already off. */
export async function switchOff(db: Db, id: string, stoppedAs: 'off' | 'dead'): Promise<boolean> {
  const stopped = await db
    .update(webhooks)
    .set({ stoppedAs })
    .where(and(eq(webhooks.id, id), isNull(webhooks.stoppedAs)))
    .returning({ id: webhooks.id });
  await db
    .update(webhookDeliveries)
    .set({
      state: 'failed',
      nextAttemptAt: null,
      failure: sql`coalesce(${webhookDeliveries.failure}, ${JSON.stringify(SWITCHED_OFF)}::text::jsonb)`,
    })
    .where(and(eq(webhookDeliveries.webhookId, id), eq(webhookDeliveries.state, 'pending')));
  return stopped.length > 0;
}

export async function switchOffAsDead(
  context: Context,
  webhook: WebhookRow,
  { reason, detail }: Failure,
): Promise<void> {
  const { id, dealerId } = webhook;
  if (!(await switchOff(context.db, id, 'dead'))) return;
  const target = asTarget(webhook);
  const cause = reason === 'gone' ? 'gone' : 'failing';
  const actor = { kind: 'system', dealerId } as const;
  await recordActivity({ ...context, actor }, 'webhook.switched-off', target);
  await mailAdmins(context, dealerId, (language) => ({
    subject: translate('integrations:webhooks.dead.subject', language, { host: target.name }),
    paragraphs: [
      translate(`integrations:webhooks.dead.${cause}`, language),
      translate('integrations:webhooks.dead.last-failure', language, {
        reason: FAILURE_LABELS[reason][language],
        detail,
      }),
      translate('integrations:webhooks.dead.next', language, { days: WEBHOOK_LOG_DAYS }),
    ],
    action: {
      label: translate('integrations:webhooks.dead.button', language),
      path: integrationLinks.webhook(id),
    },
  }));
}
