import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { desc, eq, sql } from 'drizzle-orm';
import { announce, contains, only, recordActivity } from '../../../platform';
import type { Router } from '../../../platform';
import { createDealer } from '../profile/accounts';
import type { Dealer } from '../profile/accounts';
import { dealers } from '../profile/tables';
import { invite } from '../team/invitations';
import { actingOn, findDealer } from './acting';

const describe = ({ id, tppNumber, name, featureFlags, referral, createdAt }: Dealer) => ({
  id,
  tpp_number: tppNumber,
  name,
  feature_flags: featureFlags,
  referral,
  created_at: createdAt,
});

export function handleDealers(router: Router): void {
  router.handle('POST /platform/v1/dealers', async (context) => {
    const { name, tpp, flags, ...admin } = context.body;
    const featureFlags = flags && Object.fromEntries(flags.map((flag) => [flag, true]));
    const dealer = await createDealer(
      context,
      { name, tppNumber: tpp, featureFlags },
      { firstName: admin.first_name, lastName: admin.last_name, email: admin.email },
    );
    const dealerContext = actingOn(context, dealer.id);
    await recordActivity(dealerContext, 'dealer.created', dealer);
    const { url } = await invite(dealerContext, { ...admin, role: 'dealer_admin' });
    return { ...describe(dealer), invitation_url: url };
  });

  router.handle('GET /platform/v1/dealers', async ({ db, query }) => {
    const newest = await db
      .select()
      .from(dealers)
      .where(contains(query.q, dealers.name, dealers.tppNumber))
      .orderBy(desc(dealers.createdAt), dealers.tppNumber)
      .limit(MAX_PAGE_SIZE);
    return { results: newest.map(describe) };
  });

  router.handle('PUT /platform/v1/dealers/{tpp}/flags', async (context) => {
    const { db, params, body } = context;
    const { id } = await findDealer(db, params.tpp);
    const featureFlags = sql`${dealers.featureFlags} || ${JSON.stringify(body)}::text::jsonb`;
    const dealer = only(
      await db.update(dealers).set({ featureFlags }).where(eq(dealers.id, id)).returning(),
    );
    await recordActivity(actingOn(context, id), 'dealer.flags-changed', dealer);
    await announce(db, { topic: 'account', dealerId: id });
    return describe(dealer);
  });
}
