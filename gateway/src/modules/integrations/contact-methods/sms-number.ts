import { randomInt, randomUUID } from 'node:crypto';
import {
  FAILURE_LABELS,
  SMS_CODE_LENGTH,
  SMS_CODE_MINUTES,
} from '@portal/shared-contracts/integrations';
import { readMobileNumber } from '@portal/shared-contracts/phones';
import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import {
  addToOutbox,
  LinkPurpose,
  recordActivity,
  refusal,
  seal,
  tokensMatch,
  translate,
  unseal,
} from '../../../platform';
import type { Config, DealerContext, Services, StepsContext } from '../../../platform';
import { outboxRecipient, usesOutbox } from '../adapters/dispatch';
import { hasSmsService, sendText } from '../adapters/sms';
import { failureOf } from '../delivery-failure';
import { invalid } from '../web-address';
import { countSms } from './sms-cap';
import { smsNumbers } from './tables';

const MAX_WRONG_CODES = 5;
const NO_CODE = { unverifiedNumber: null, sealedCode: null, codeExpiresAt: null, wrongCodes: 0 };

/** Only counted, so that codes share the hourly limit of mailed links. */
const codeRequests = new LinkPurpose('sms-code', HOUR_MS);

const noService = refusal({ status: 409, code: 'no_sms', wording: 'integrations:sms.no-service' });
const tooManyCodes = refusal({
  status: 429,
  code: 'rate_limited',
  wording: 'integrations:sms.too-many-codes',
});
const notSent = refusal({
  status: 409,
  code: 'not_sent',
  field: 'number',
  wording: 'integrations:sms.not-sent',
});

export const isSmsAvailable = (config: Config): boolean =>
  usesOutbox(config) || hasSmsService(config);

async function textCode(
  services: Services,
  { actor, language, now }: Pick<DealerContext, 'actor' | 'language' | 'now'>,
  number: string,
  code: string,
): Promise<void> {
  await countSms(services, actor.dealerId);
  const text = translate('integrations:sms.code', language, { code, minutes: SMS_CODE_MINUTES });
  if (!usesOutbox(services.config)) return sendText(services, number, text);
  await addToOutbox(services.database.db, {
    id: randomUUID(),
    recipient: outboxRecipient('sms', number, language),
    subject: translate('integrations:sms.code-subject', language),
    text,
    html: '',
    createdAt: now,
  });
}

export async function requestCode(
  services: Services,
  context: StepsContext<'POST /cf/v1/dealer-management/contact_methods/sms'>,
): Promise<void> {
  const { config, now, language, actor, body, transaction } = context;
  const { userId, dealerId } = actor;
  if (!isSmsAvailable(config)) throw noService();
  const number = readMobileNumber(body.number);
  if (!number) throw invalid('number', 'integrations:sms.invalid-number');

  await transaction(async (db) => {
    // The row's lock makes a user's requests count one after another.
    await db
      .insert(smsNumbers)
      .values({ userId, dealerId })
      .onConflictDoUpdate({ target: smsNumbers.userId, set: { dealerId } });
    if (await codeRequests.isFlooded({ db, now }, userId)) throw tooManyCodes();
    await codeRequests.issue({ db, now }, userId);
  });

  const code = String(randomInt(10 ** SMS_CODE_LENGTH)).padStart(SMS_CODE_LENGTH, '0');
  const failed = await failureOf(textCode(services, context, number, code));
  if (failed) {
    const { reason, detail } = failed.failure;
    throw notSent({ reason: FAILURE_LABELS[reason][language], detail });
  }

  const waiting = {
    unverifiedNumber: number,
    sealedCode: await seal(config, { code }),
    codeExpiresAt: new Date(now.getTime() + SMS_CODE_MINUTES * MINUTE_MS),
    wrongCodes: 0,
  };
  await transaction((db) =>
    db.update(smsNumbers).set(waiting).where(eq(smsNumbers.userId, userId)),
  );
}

/** False for a wrong code, whose count has to commit before the refusal. */
export async function confirmCode(context: DealerContext, typed: string): Promise<boolean> {
  const { db, config, now, actor } = context;
  const isOwn = eq(smsNumbers.userId, actor.userId);
  const [row] = await db.select().from(smsNumbers).where(isOwn).for('update');
  if (!row?.sealedCode || (row.codeExpiresAt ?? now) <= now || row.wrongCodes >= MAX_WRONG_CODES)
    throw invalid('code', 'integrations:sms.code-spent');

  const { code } = await unseal<{ code: string }>(config, row.sealedCode);
  if (!tokensMatch(typed.replace(/[\s-]/g, ''), code)) {
    await db
      .update(smsNumbers)
      .set({ wrongCodes: row.wrongCodes + 1 })
      .where(isOwn);
    return false;
  }
  await db
    .update(smsNumbers)
    .set({ ...NO_CODE, number: row.unverifiedNumber })
    .where(isOwn);
  await recordActivity(context, 'sms-number.verified', { id: actor.userId, name: actor.name });
  return true;
}
