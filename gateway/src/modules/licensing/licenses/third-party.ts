import { fitsThirdPartyCameras } from '@portal/shared-contracts/licenses';
import { and, eq, gt } from 'drizzle-orm';
import { only, refusal } from '../../../platform';
import type { Context } from '../../../platform';
import { devices } from '../../fleet';
import { lockPool } from './stock';
import { licenses, products } from './tables';

const licenseUnfit = refusal({
  status: 409,
  code: 'license_unfit',
  field: 'manufacturer',
  wording: 'licensing:licenses.unfit-for-third-party',
});

/** A change of manufacturer must not leave a third-party camera with a license that it can't take. */
export async function requireFittingLicenses(
  { db, now }: Context,
  { deviceId }: { deviceId: string },
): Promise<void> {
  const { dealerId } = only(await db.select().from(devices).where(eq(devices.id, deviceId)));
  // Whatever gives a camera a license holds this lock too, so one of the two sees the other's change.
  await lockPool(db, dealerId);
  const held = await db
    .select({ type: products.type, years: products.years })
    .from(licenses)
    .innerJoin(products, eq(products.id, licenses.productId))
    .where(and(eq(licenses.deviceId, deviceId), gt(licenses.expiresAt, now)));
  if (!held.every(fitsThirdPartyCameras)) throw licenseUnfit();
}
