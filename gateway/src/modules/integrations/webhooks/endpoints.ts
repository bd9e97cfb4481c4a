import { MAX_WEBHOOKS, OLD_SECRET_HOURS } from '@portal/shared-contracts/integrations';
import { HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { announce, found, only, recordActivity, refusal } from '../../../platform';
import type { Db, DealerContext, RequestContext } from '../../../platform';
import { failureOf } from '../delivery-failure';
import { readSecret } from '../read-secret';
import { readWebAddress } from '../web-address';
import { newSecret } from './signed-post';
import { asTarget, switchOff } from './switch-off';
import { webhooks } from './tables';
import type { WebhookRow } from './tables';

type Webhooks = '/cf/v1/dealer-management/webhooks';

const tooMany = refusal(
  { status: 409, code: 'limit_reached', wording: 'integrations:webhooks.too-many' },
  { max: MAX_WEBHOOKS },
);

const selectWebhook = (db: Db, id: string) => db.select().from(webhooks).where(eq(webhooks.id, id));

export const findWebhook = async (db: Db, id: string): Promise<WebhookRow> =>
  found(await selectWebhook(db, id));

/** A lock that lets events go on being published. */
export const lockWebhook = async (db: Db, id: string): Promise<WebhookRow> =>
  found(await selectWebhook(db, id).for('no key update'));

export async function noteChange(
  context: DealerContext,
  change: 'added' | 'changed' | 'deleted' | 'secret-replaced' | 'replayed',
  webhook: WebhookRow,
): Promise<void> {
  await recordActivity(context, `webhook.${change}`, asTarget(webhook));
  await announce(context.db, { topic: 'deliveries', dealerId: webhook.dealerId });
}

export async function addWebhook(context: RequestContext<`POST ${Webhooks}`>) {
  const { db, config, now, actor, body } = context;
  const url = readWebAddress(config, 'url', body.url).href;
  if ((await db.$count(webhooks)) >= MAX_WEBHOOKS) throw tooMany();
  const { secret, sealedSecret } = await newSecret(config);
  const webhook = only(
    await db
      .insert(webhooks)
      .values({
        dealerId: actor.dealerId,
        url,
        description: body.description ?? '',
        events: [...new Set(body.events)],
        sealedSecret,
        createdAt: now,
      })
      .returning(),
  );
  await noteChange(context, 'added', webhook);
  return { id: webhook.id, secret };
}

export async function changeWebhook(context: RequestContext<`PATCH ${Webhooks}/{id}`>) {
  const { db, config, params, body } = context;
  const webhook = await lockWebhook(db, params.id);
  const { events = webhook.events, description = webhook.description, enabled } = body;
  const url = body.url ? readWebAddress(config, 'url', body.url).href : webhook.url;
  const isFreshStart = url !== webhook.url || (enabled && webhook.stoppedAs);
  await db
    .update(webhooks)
    .set({
      url,
      description,
      events: [...new Set(events)],
      ...(enabled && { stoppedAs: null }),
      ...(isFreshStart && { failingSince: null }),
    })
    .where(eq(webhooks.id, webhook.id));
  if (enabled === false) await switchOff(db, webhook.id, 'off');
  await noteChange(context, 'changed', { ...webhook, url });
  return {};
}

export async function replaceSecret(context: RequestContext<`POST ${Webhooks}/{id}/secret`>) {
  const { db, config, now, params, body } = context;
  const webhook = await lockWebhook(db, params.id);
  const { secret, sealedSecret } = await newSecret(config);
  const isUnreadable = await failureOf(readSecret(config, webhook.sealedSecret));
  const keepsOld = body.keep_old && !isUnreadable;
  await db
    .update(webhooks)
    .set({
      sealedSecret,
      sealedOldSecret: keepsOld ? webhook.sealedSecret : null,
      oldSecretExpiresAt: keepsOld ? new Date(now.getTime() + OLD_SECRET_HOURS * HOUR_MS) : null,
    })
    .where(eq(webhooks.id, webhook.id));
  await noteChange(context, 'secret-replaced', webhook);
  return { secret };
}

export async function deleteWebhook(context: RequestContext<`DELETE ${Webhooks}/{id}`>) {
  const deleted = await context.db
    .delete(webhooks)
    .where(eq(webhooks.id, context.params.id))
    .returning();
  await noteChange(context, 'deleted', found(deleted));
  return {};
}
