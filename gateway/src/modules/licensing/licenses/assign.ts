import { takesLicense } from '@portal/shared-contracts/licenses';
import { sql } from 'drizzle-orm';
import { recordActivity, refusal } from '../../../platform';
import type { AuthoredContext, RequestContext, Wording } from '../../../platform';
import { byCustomer, findCameras, nameCameras } from './cameras';
import { findProduct } from './catalogue';
import { fingerprintOf, planStep } from './plan';
import type { Step } from './plan';
import { endOfDay } from './site-days';
import { availableTo, lockPoolAndAnnounce } from './stock';
import { licenses } from './tables';
import type { Product } from './tables';
import { publishLicenses } from './webhooks';

const conflict = (code: string, wording: Wording) => refusal({ status: 409, code, wording });

const notEnough = conflict('not_enough_licenses', 'licensing:assign.not-enough');
const ineligible = conflict('third_party', 'licensing:assign.ineligible');
const nothingToAssign = conflict('nothing_to_assign', 'licensing:assign.nothing-to-assign');
const stalePreview = conflict('stale_preview', 'licensing:assign.stale-preview');

/**
 * Gives each step a license from the pool, which must be locked. The oldest go first, but those that
 * were undone once go last, since they can't be undone again.
 */
export async function carryOut(
  context: AuthoredContext,
  product: Product,
  steps: Step[],
): Promise<string[]> {
  const { db, now } = context;
  const stock = await db
    .select({ id: licenses.id, dealerId: licenses.dealerId })
    .from(licenses)
    .where(availableTo(context, product.id))
    .orderBy(sql`${licenses.undoneAt} nulls first`, licenses.acquiredAt, licenses.id)
    .limit(steps.length);
  if (stock.length < steps.length)
    throw notEnough({ sku: product.sku, needed: steps.length, available: stock.length });

  const terms = steps.map(({ device, zone, startsOn, endsOn }, index) => ({
    id: stock[index]?.id,
    device_id: device.id,
    starts_on: startsOn,
    ends_on: endsOn,
    expires_at: endOfDay(endsOn, zone),
  }));
  await db.execute(sql`
    update ${licenses} set device_id = term.device_id, starts_on = term.starts_on,
      ends_on = term.ends_on, expires_at = term.expires_at, assigned_at = ${now.toISOString()}
    from jsonb_to_recordset(${JSON.stringify(terms)}::text::jsonb)
      as term (id uuid, device_id uuid, starts_on date, ends_on date, expires_at timestamptz)
    where ${licenses.id} = term.id`);

  for (const [customerId, cameras] of byCustomer(steps)) {
    await recordActivity(context, 'license.assigned', {
      customerId,
      name: `${product.sku}: ${nameCameras(cameras)}`,
    });
  }
  await publishLicenses(context, 'license.assigned', stock);
  return stock.map(({ id }) => id);
}

export async function assignLicenses(
  context: RequestContext<'POST /cf/v1/dealer-management/license_assignments'>,
): Promise<{ license_ids: string[] }> {
  const { sku, renew, skip_ineligible, fingerprint, ...target } = context.body;
  await lockPoolAndAnnounce(context);
  const product = await findProduct(context.db, sku);
  const cameras = await findCameras(context, target);
  const steps = cameras.map((camera) => planStep(camera, product, renew));

  const refused = steps.filter(({ outcome }) => outcome === 'ineligible');
  if (refused.length > 0 && !skip_ineligible) throw ineligible({ cameras: nameCameras(refused) });
  if (!steps.some(takesLicense)) throw nothingToAssign();
  if ((renew || fingerprint) && fingerprint !== fingerprintOf(steps)) throw stalePreview();

  return { license_ids: await carryOut(context, product, steps.filter(takesLicense)) };
}
