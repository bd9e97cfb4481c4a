import { countDistinct, eq } from 'drizzle-orm';
import { equals, found, handleList, only } from '../../../platform';
import type { Feature } from '../../../platform';
import { orders } from '../orders/tables';
import { alignTerms, planAlignment } from './align';
import { planExpiring, renewExpiring } from './expiring';
import { readOrderRenewals } from './ordered';
import { daysOf } from './period';
import { planForCustomers, renewCustomers } from './renew';
import { renewalList } from './renewal-list';
import { renewalTallies } from './tables';
import { amountsOf, dueEndings } from './totals';

const API = '/cf/v1/dealer-management';

/** One pass can take in every camera of a large dealer. */
const WHOLE_BOOK = { demands: { isHeavy: true, statementSeconds: 60 } };

export const renewalsFeature: Feature = {
  routes(router, services) {
    handleList(router, `GET ${API}/customer_renewals`, renewalList);

    router.handle(`GET ${API}/customer_renewals/summary`, async (context) => {
      const { db, query } = context;
      const due = dueEndings(context, query, equals(renewalTallies.customerId, query.customerId));
      const totals = await db
        .select({ customers: countDistinct(due.customerId), ...amountsOf(due) })
        .from(due);
      return { ...daysOf(query, context), ...only(totals) };
    });

    router.handle(
      `GET ${API}/customer_renewals/preview`,
      async (context) => (await planForCustomers(context, context.query)).preview,
      WHOLE_BOOK,
    );

    router.handle(
      `POST ${API}/customer_renewals`,
      (context) => renewCustomers(context, services),
      WHOLE_BOOK,
    );

    router.handle(`GET ${API}/orders/{id}/renewals`, async ({ db, params }) => {
      const order = found(await db.select().from(orders).where(eq(orders.id, params.id)));
      return readOrderRenewals(db, order.id);
    });

    router.handle(`GET ${API}/license_renewals/preview`, async (context) => ({
      lines: (await planExpiring(context, context.query)).lines,
    }));

    router.handle(`POST ${API}/license_renewals`, async (context) => ({
      lines: await renewExpiring(context, context.body),
    }));

    router.handle(
      `GET ${API}/term_alignments/preview`,
      async (context) => (await planAlignment(context, context.query.customer_id)).preview,
    );

    router.handle(`POST ${API}/term_alignments`, alignTerms);
  },
};
