import { and, eq, gt } from 'drizzle-orm';
import { recordActivity } from '../activity/record';
import { devices } from '../devices/tables';
import type { DealerWork } from '../platform/http/context';
import { found, refusal } from '../platform/http/refusal';
import { words } from '../platform/wording';
import { findCameras } from './cameras';
import { canTake, heldOfType } from './plan';
import { endOfDay } from './site-days';
import { openPool } from './stock';
import { licenses, products } from './tables';

const expired = refusal({
  status: 409,
  code: 'license_expired',
  wording: words("An expired license can't be moved.", '已过期的许可证无法转移。'),
});
const occupied = refusal({
  status: 409,
  code: 'already_licensed',
  field: 'camera_id',
  wording: words('That camera already has a license of this type.', '该摄像机已有此类型的许可证。'),
});
const thirdParty = refusal({
  status: 409,
  code: 'third_party',
  field: 'camera_id',
  wording: 'license.third-party',
});

/** Moves the running term and its renewals together, each with its end date. */
export async function moveLicense(
  work: DealerWork,
  licenseId: string,
  cameraId: string,
): Promise<void> {
  const { db, now } = work;
  await openPool(work);
  const assigned = () =>
    db
      .select({ license: licenses, product: products, device: devices })
      .from(licenses)
      .innerJoin(products, eq(products.id, licenses.productId))
      .innerJoin(devices, eq(devices.id, licenses.deviceId));
  const { product, device: source } = found(await assigned().where(eq(licenses.id, licenseId)));
  const target = found(await findCameras(work, { camera_ids: [cameraId] }));

  const terms = await assigned().where(
    and(eq(devices.id, source.id), eq(products.type, product.type), gt(licenses.expiresAt, now)),
  );
  if (!terms.some(({ license }) => license.id === licenseId)) throw expired();
  if ((heldOfType(target, product)?.expiresAt ?? now) > now) throw occupied();
  if (terms.some((term) => !canTake(target, term.product))) throw thirdParty();

  for (const { license } of terms) {
    const expiresAt = license.endsOn ? endOfDay(license.endsOn, target.zone) : null;
    await db
      .update(licenses)
      .set({ deviceId: cameraId, expiresAt })
      .where(eq(licenses.id, license.id));
  }
  for (const customerId of new Set([source.customerId, target.customer.id])) {
    await recordActivity(work, 'license.moved', {
      id: licenseId,
      customerId,
      name: `${product.sku}: ${source.name} → ${target.device.name}`,
    });
  }
}
