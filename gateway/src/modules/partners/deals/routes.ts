import { canBeWon, DEAL_STATE_LABELS, OPEN_DEAL_STATES } from '@portal/shared-contracts/discover';
import { discoverLinks } from '@portal/shared-contracts/routes';
import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { found, handleList, recordActivity, refusal, translate } from '../../../platform';
import type { AuthoredContext, Feature } from '../../../platform';
import { dealers } from '../../identity';
import { mailUser } from '../../identity';
import { announceLicenses } from '../../licensing';
import { dealList, presentDeal, visibleTo } from './deal-list';
import { registerDeal } from './register';
import { deals } from './tables';
import type { DealRow } from './tables';

const settled = refusal({
  status: 409,
  code: 'deal_settled',
  wording: 'partners:deals.settled',
});
const inReview = refusal({
  status: 409,
  code: 'deal_in_review',
  field: 'state',
  wording: 'partners:deals.in-review',
});
const reasonNeeded = refusal({
  status: 400,
  code: 'reason_required',
  field: 'reason',
  wording: 'partners:deals.reason-needed',
});

async function change(
  context: AuthoredContext,
  deal: DealRow,
  changes: Partial<DealRow>,
  action: 'deal.closed' | 'deal.decided',
) {
  await context.db.update(deals).set(changes).where(eq(deals.id, deal.id));
  await recordActivity(context, action, { id: deal.id, name: deal.company });
  await announceLicenses(context);
  return presentDeal({ ...deal, ...changes });
}

export const dealsFeature: Feature = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/deals', dealList);

    router.handle('POST /cf/v1/dealer-management/deals', async (context) =>
      presentDeal(await registerDeal(context)),
    );

    router.handle('POST /cf/v1/dealer-management/deals/{id}/close', async (context) => {
      const { db, actor, params, body } = context;
      const isThis = and(eq(deals.id, params.id), visibleTo(actor));
      const deal = found(await db.select().from(deals).where(isThis).for('update'));
      if (!OPEN_DEAL_STATES.includes(deal.state)) throw settled();
      if (body.state === 'won' && !canBeWon(deal)) throw inReview();
      return change(context, deal, body, 'deal.closed');
    });

    router.handle('GET /platform/v1/deals', async ({ db, query }) => {
      const rows = await db
        .select({ deal: deals, tpp_number: dealers.tppNumber })
        .from(deals)
        .innerJoin(dealers, eq(dealers.id, deals.dealerId))
        .where(eq(deals.state, query.state))
        .orderBy(deals.createdAt)
        .limit(MAX_PAGE_SIZE);
      return { results: rows.map(({ deal, ...row }) => ({ ...presentDeal(deal), ...row })) };
    });

    router.handle('POST /platform/v1/deals/{id}/decision', async (context) => {
      const { db, params, body } = context;
      const deal = found(
        await db.select().from(deals).where(eq(deals.id, params.id)).for('update'),
      );
      if (deal.state !== 'submitted') throw settled();
      if (body.state === 'rejected' && !body.reason) throw reasonNeeded();

      await mailUser(context, deal.userId, (language) => ({
        subject: `${deal.company} · ${DEAL_STATE_LABELS[body.state][language]}`,
        paragraphs: [
          translate('partners:deals.reviewed-mail.text', language),
          ...(body.reason ? [body.reason] : []),
        ],
        action: {
          label: translate('partners:deals.reviewed-mail.button', language),
          path: discoverLinks.deals(),
        },
      }));
      const actor = { kind: 'operator', dealerId: deal.dealerId } as const;
      return change({ ...context, actor }, deal, body, 'deal.decided');
    });
  },
};
