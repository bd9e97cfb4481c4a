import { GRACE_DAYS } from '@portal/shared-contracts/licenses';
import { and, eq, gt } from 'drizzle-orm';
import { found, recordActivity, refusal } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { devices } from '../../fleet';
import { findCameras } from './cameras';
import { daysFrom } from './coverage';
import { canTake, heldOfType } from './plan';
import { endOfDay } from './site-days';
import { lockPoolAndAnnounce } from './stock';
import { licenses, products } from './tables';
import { publishLicenses } from './webhooks';

const expired = refusal({
  status: 409,
  code: 'license_expired',
  wording: 'licensing:move.expired',
});
const occupied = refusal({
  status: 409,
  code: 'already_licensed',
  field: 'camera_id',
  wording: 'licensing:move.occupied',
});
const thirdParty = refusal({
  status: 409,
  code: 'third_party',
  field: 'camera_id',
  wording: 'license.third-party',
});

/**
 * Moves the running term and its renewals together, each with its end date. A term before them whose
 * grace isn't over goes too, or the old camera would be in grace and due for renewal again.
 */
export async function moveLicense(
  context: DealerContext,
  licenseId: string,
  cameraId: string,
): Promise<void> {
  const { db, now } = context;
  await lockPoolAndAnnounce(context);
  const assigned = () =>
    db
      .select({ license: licenses, product: products, device: devices })
      .from(licenses)
      .innerJoin(products, eq(products.id, licenses.productId))
      .innerJoin(devices, eq(devices.id, licenses.deviceId));
  const { product, device: source } = found(await assigned().where(eq(licenses.id, licenseId)));
  const target = found(await findCameras(context, { camera_ids: [cameraId] }));

  const terms = await assigned().where(
    and(
      eq(devices.id, source.id),
      eq(products.type, product.type),
      gt(licenses.expiresAt, daysFrom(now, -GRACE_DAYS)),
    ),
  );
  const unexpired = terms.filter(({ license }) => license.expiresAt && license.expiresAt > now);
  if (!unexpired.some(({ license }) => license.id === licenseId)) throw expired();
  if ((heldOfType(target, product)?.expiresAt ?? now) > now) throw occupied();
  if (unexpired.some((term) => !canTake(target, term.product))) throw thirdParty();

  for (const { license } of terms) {
    const expiresAt = license.endsOn ? endOfDay(license.endsOn, target.zone) : null;
    await db
      .update(licenses)
      .set({ deviceId: cameraId, expiresAt })
      .where(eq(licenses.id, license.id));
  }
  await publishLicenses(
    context,
    'license.moved',
    terms.map(({ license }) => license),
  );
  for (const customerId of new Set([source.customerId, target.customer.id])) {
    await recordActivity(context, 'license.moved', {
      id: licenseId,
      customerId,
      name: `${product.sku}: ${source.name} → ${target.device.name}`,
    });
  }
}
