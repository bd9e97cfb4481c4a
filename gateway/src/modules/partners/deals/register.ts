import { OPEN_DEAL_STATES } from '@portal/shared-contracts/discover';
import { and, eq, inArray, or } from 'drizzle-orm';
import { isSameEmail, only, recordActivity, refusal, unscoped } from '../../../platform';
import type { RequestContext } from '../../../platform';
import { lockPoolAndAnnounce, todayIn } from '../../licensing';
import { deals } from './tables';
import type { DealRow } from './tables';

const ownDuplicate = refusal({
  status: 409,
  code: 'duplicate_deal',
  wording: 'partners:deals.own-duplicate',
});
/** Says nothing of who the other dealer is, or of their deal. */
const otherDuplicate = refusal({
  status: 409,
  code: 'duplicate_deal',
  wording: 'partners:deals.other-duplicate',
});
const inThePast = refusal({
  status: 400,
  code: 'close_in_past',
  field: 'expected_close',
  wording: 'partners:deals.in-the-past',
});

const LEGAL_FORMS = /\b(the|inc|llc|ltd|co|corp|company|corporation)\b|(股份)?有限(责任)?公司/g;

/** "The Acme Co., Inc." and "ACME" are one company. */
export function companyKey(company: string): string {
  const plain = company.normalize('NFKC').toLowerCase();
  return plain.replace(LEGAL_FORMS, '').replace(/[^\p{L}\p{N}]/gu, '') || plain;
}

export async function registerDeal(
  context: RequestContext<'POST /cf/v1/dealer-management/deals'>,
): Promise<DealRow> {
  const { db, now, actor, body } = context;
  if (body.expected_close < todayIn(actor.timeZone, now)) throw inThePast();
  await lockPoolAndAnnounce(context);

  const key = companyKey(body.company);
  const alike = await unscoped(db, () =>
    db
      .select({ dealerId: deals.dealerId })
      .from(deals)
      .where(
        and(
          inArray(deals.state, [...OPEN_DEAL_STATES]),
          or(eq(deals.companyKey, key), isSameEmail(deals.email, body.email)),
        ),
      ),
  );
  if (alike.length > 0 && !body.confirm_duplicate) {
    throw alike.some(({ dealerId }) => dealerId === actor.dealerId)
      ? ownDuplicate()
      : otherDuplicate();
  }

  const deal = only(
    await db
      .insert(deals)
      .values({
        ...body,
        dealerId: actor.dealerId,
        userId: actor.userId,
        registeredBy: actor.name,
        state: 'submitted',
        companyKey: key,
        contactName: body.contact_name,
        expectedClose: body.expected_close,
        isDuplicate: alike.length > 0,
        createdAt: now,
      })
      .returning(),
  );
  await recordActivity(context, 'deal.registered', { id: deal.id, name: deal.company });
  return deal;
}
