import { licenseName } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { and, eq, isNull } from 'drizzle-orm';
import { found, only, recordActivity, refusal, translate } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { customers } from '../../customers';
import { findProduct } from '../licenses/catalogue';
import { mailBuyers } from '../../identity';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { planRequest } from './plan-request';
import { licenseRequests } from './tables';

const tooFewCameras = refusal({
  status: 409,
  code: 'too_few_cameras',
  field: 'quantity',
  wording: 'licensing:requests.too-few-cameras',
});
const alreadyAsked = refusal({
  status: 409,
  code: 'already_requested',
  wording: 'licensing:requests.already-asked',
});

interface Asked {
  customer_id: string;
  site_id?: string;
  sku: string;
  quantity: number;
  note: string;
}

type NewRequest = Omit<typeof licenseRequests.$inferInsert, 'dealerId' | 'state' | 'createdAt'>;

/** Stores a valid request, under the pool's lock. Returns its id. */
export async function recordRequest(
  context: AuthoredContext,
  sku: string,
  request: NewRequest,
): Promise<string> {
  const { db, now, actor } = context;
  const { id, customerId, quantity } = only(
    await db
      .insert(licenseRequests)
      .values({
        ...request,
        dealerId: actor.dealerId,
        requesterId: 'userId' in actor ? actor.userId : null,
        state: 'valid',
        createdAt: now,
      })
      .returning(),
  );
  const name = `${quantity} × ${sku}`;
  await recordActivity(context, 'license-request.raised', { id, customerId, name });
  return id;
}

/** The actor is one of the dealer's users, or the customer. Returns the request's id. */
export async function raiseRequest(context: AuthoredContext, asked: Asked): Promise<string> {
  const { db, actor } = context;
  const { customer_id: customerId, site_id: siteId = null, quantity, note } = asked;
  await lockPoolAndAnnounce(context);
  const customer = found(await db.select().from(customers).where(eq(customers.id, customerId)));
  const product = await findProduct(db, asked.sku);

  const { steps } = await planRequest(context, { customerId, siteId, quantity }, product);
  if (steps.length < quantity) throw tooFewCameras({ cameras: steps.length });
  const isSame = and(
    eq(licenseRequests.state, 'valid'),
    eq(licenseRequests.customerId, customerId),
    siteId ? eq(licenseRequests.siteId, siteId) : isNull(licenseRequests.siteId),
    eq(licenseRequests.productId, product.id),
    eq(licenseRequests.quantity, quantity),
  );
  if ((await db.$count(licenseRequests, isSame)) > 0) throw alreadyAsked();

  const requester = actor.name ?? customer.contactName;
  const id = await recordRequest(context, product.sku, {
    customerId,
    siteId,
    productId: product.id,
    quantity,
    note,
    requestedBy: requester,
  });
  await mailBuyers(context, actor.dealerId, (language) => ({
    subject: translate('licensing:requests.raised-mail.subject', language, {
      customer: customer.name,
    }),
    paragraphs: [
      translate('licensing:requests.raised-mail.text', language, {
        requester,
        quantity,
        license: licenseName(product, language),
      }),
      note,
    ].filter(Boolean),
    action: {
      label: translate('licensing:requests.raised-mail.button', language),
      path: licenseLinks.licenseRequest(id),
    },
  }));
  return id;
}
