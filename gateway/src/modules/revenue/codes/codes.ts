import {
  fewestCameras,
  fitsDealerShare,
  isCodeName,
  MAX_SUBSCRIBED_CAMERAS,
  normalizeCode,
  quote,
} from '@portal/shared-contracts/revenue';
import type { CodeStatus, Coupon } from '@portal/shared-contracts/revenue';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { dollars, only } from '../../../platform';
import type { Context, RequestContext, Router } from '../../../platform';
import { billingTimeZone } from '../account/account';
import { noteRevenueChange } from '../changes';
import { findPlan, pricingOf } from '../plans/plans';
import {
  badCodeName,
  codeTaken,
  discountTooLarge,
  expiryPast,
  monthsMismatch,
  oneDiscount,
} from '../refusals';
import { promotionCodes } from '../tables';
import type { CodeRecord } from '../tables';
import { codeList, codeReservations, codeStatus, codeUses } from './code-list';

export const couponOf = (code: CodeRecord): Coupon & { id: string; name: string } => ({
  id: code.id,
  name: code.code,
  amount_off: code.amountOff,
  percent_off: code.percentOff,
  duration: code.duration,
  months: code.months,
});

type LockedCode = CodeRecord & { status: CodeStatus; uses: number; reserved: number };

/** Redeeming and removing both take this lock first. */
export async function lockCodes(
  { db, now }: Context,
  where: SQL | undefined,
): Promise<LockedCode[]> {
  const [code] = await db.select().from(promotionCodes).where(where).for('update');
  if (!code) return [];
  // A statement of its own, so that it counts what the lock's last holder added.
  const standing = await db
    .select({ status: codeStatus(now), uses: codeUses, reserved: codeReservations })
    .from(promotionCodes)
    .where(eq(promotionCodes.id, code.id));
  return [{ ...code, ...only(standing) }];
}

export async function lockCodeNamed(
  context: Context,
  dealerId: string,
  typed: string,
): Promise<LockedCode | undefined> {
  const name = normalizeCode(typed);
  if (!isCodeName(name)) return undefined;
  const isNamed = and(eq(promotionCodes.dealerId, dealerId), eq(promotionCodes.code, name));
  return (await lockCodes(context, isNamed))[0];
}

async function createCode(
  context: RequestContext<'POST /cf/v1/dealer-management/promotion_codes'>,
): Promise<CodeRecord> {
  const { db, body, actor, now, language } = context;
  const code = normalizeCode(body.code);
  if (!isCodeName(code)) throw badCodeName();
  if (!body.amount_off === !body.percent_off) throw oneDiscount();
  if ((body.duration === 'repeating') !== Boolean(body.months)) throw monthsMismatch();

  const pricing = pricingOf(await findPlan(db));
  if (fewestCameras(pricing, body) === undefined)
    throw body.amount_off
      ? discountTooLarge('amount_off')({
          share: dollars(quote(pricing, MAX_SUBSCRIBED_CAMERAS).dealer_net, language),
        })
      : discountTooLarge('percent_off')({
          share: `${(10_000 - pricing.platform_rate_bps) / 100}%`,
        });

  const zone = await billingTimeZone(context);
  const expiresAt = body.expires_on
    ? DateTime.fromISO(body.expires_on, { zone }).plus({ days: 1 }).startOf('day').toJSDate()
    : null;
  if (expiresAt && expiresAt <= now) throw expiryPast();

  const [created] = await db
    .insert(promotionCodes)
    .values({
      dealerId: actor.dealerId,
      code,
      amountOff: body.amount_off,
      percentOff: body.percent_off,
      duration: body.duration,
      months: body.months,
      expiresOn: body.expires_on,
      expiresAt,
      maxRedemptions: body.max_redemptions,
      createdAt: now,
    })
    .onConflictDoNothing()
    .returning();
  if (!created) throw codeTaken();
  return created;
}

export function handleCodes(router: Router): void {
  router.handle('POST /cf/v1/dealer-management/promotion_codes', async (context) => {
    const { id, code } = await createCode(context);
    await noteRevenueChange(context, 'promotion-code.created', { id, name: code });
    return only(await codeList.load([id], context));
  });

  router.handle('POST /cf/v1/dealer-management/promotion_codes/preview', async (context) => {
    const { db, body, language } = context;
    if (body.amount_off != null && body.percent_off != null) throw oneDiscount();
    const pricing = pricingOf(await findPlan(db, body.plan_id));
    if (!fitsDealerShare(pricing, body.cameras, body))
      throw discountTooLarge(body.amount_off ? 'amount_off' : 'percent_off')({
        share: dollars(quote(pricing, body.cameras).dealer_net, language),
      });
    return quote(pricing, body.cameras, body);
  });
}
