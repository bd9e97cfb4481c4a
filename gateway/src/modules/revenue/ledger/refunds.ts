import { eq } from 'drizzle-orm';
import { dollars, found, hashToken } from '../../../platform';
import type { Router, Services } from '../../../platform';
import { returnedBy } from '../../payments';
import { askProvider } from '../provider-calls';
import { refundTooLarge } from '../refusals';
import { payments } from '../tables';
import { postReversals } from './ledger';

export function handleRefunds(router: Router, services: Services): void {
  router.handleInSteps('POST /platform/v1/payments/{transaction}/refunds', async (context) => {
    const { transaction, params, body, language } = context;
    const chargeId = params.transaction;
    const payment = found(
      await transaction((db) => db.select().from(payments).where(eq(payments.chargeId, chargeId))),
    );
    // Hashed, because the key travels in a header and the reference is free text.
    const firstKey = `refund-${payment.id}-${hashToken(body.reference)}`;

    await askProvider(services, async ({ subscriptions }) => {
      const earlier = await subscriptions.readReversals(chargeId);
      const tries = earlier.filter((reversal) => reversal.key?.startsWith(firstKey));
      if (tries.some(({ hasFailed }) => !hasFailed)) return;
      const left = payment.charged - returnedBy(earlier);
      if (body.amount > left) throw refundTooLarge({ left: dollars(Math.max(left, 0), language) });
      const key = tries.length > 0 ? `${firstKey}-again-${tries.length}` : firstKey;
      await subscriptions.refund({ key, chargeId, amount: body.amount });
    });
    await askProvider(services, () => postReversals(services, chargeId));
    return {};
  });
}
