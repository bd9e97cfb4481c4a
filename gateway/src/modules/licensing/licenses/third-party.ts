import { fitsThirdPartyCameras } from '@portal/shared-contracts/licenses';
import { and, eq, gt } from 'drizzle-orm';
import { refusal, words } from '../../../platform';
import type { Context } from '../../../platform';
import { licenses, products } from './tables';

const licenseUnfit = refusal({
  status: 409,
  code: 'license_unfit',
  field: 'manufacturer',
  wording: words(
    "This camera has a Core AI 5- or 10-year license, which a third-party camera can't take. Move the license first.",
    '此摄像机持有 Core AI 5 年或 10 年许可证，第三方摄像机不能使用。请先转移许可证。',
  ),
});

/** A change of manufacturer must not leave a third-party camera with a license that it can't take. */
export async function requireFittingLicenses(
  { db, now }: Context,
  { deviceId }: { deviceId: string },
): Promise<void> {
  const held = await db
    .select({ type: products.type, years: products.years })
    .from(licenses)
    .innerJoin(products, eq(products.id, licenses.productId))
    .where(and(eq(licenses.deviceId, deviceId), gt(licenses.expiresAt, now)));
  if (!held.every(fitsThirdPartyCameras)) throw licenseUnfit();
}
