// What becomes of the renewals that an order was placed for.
import { takesLicense } from '@portal/shared-contracts/licenses';
import type { OrderRenewals, RenewalSkip } from '@portal/shared-contracts/renewals';
import { and, eq } from 'drizzle-orm';
import { isOneOf, sortName } from '../../../platform';
import type { AuthoredContext, Db } from '../../../platform';
import { customers } from '../../customers';
import { devices } from '../../fleet';
import { loadCameras } from '../licenses/cameras';
import { planStep } from '../licenses/plan';
import { latestLicenses, licenses, products } from '../licenses/tables';
import { carryOutRenewals } from './carry-out';
import type { RenewalStep } from './plan';
import { orderRenewals } from './tables';

const selectOrdered = (db: Db, orderId: string) =>
  db
    .select({
      licenseId: orderRenewals.licenseId,
      deviceId: orderRenewals.deviceId,
      productId: licenses.productId,
      holderId: licenses.deviceId,
      latestId: latestLicenses.id,
    })
    .from(orderRenewals)
    .innerJoin(licenses, eq(licenses.id, orderRenewals.licenseId))
    .leftJoin(latestLicenses, eq(latestLicenses.id, orderRenewals.licenseId))
    .where(eq(orderRenewals.orderId, orderId));
type Ordered = Awaited<ReturnType<typeof selectOrdered>>[number];

function reasonToSkip(
  { deviceId, holderId, latestId }: Ordered,
  step: RenewalStep,
): RenewalSkip | undefined {
  if (step.device.removedAt) return 'camera_removed';
  if (holderId !== deviceId) return 'license_gone';
  if (!latestId) return 'renewed_since';
  return takesLicense(step) ? undefined : 'ineligible';
}

/**
 * Runs in the transaction that puts a paid order's licenses in the pool, and so exactly once. Each
 * camera is judged as it is now, and a license that its camera no longer needs stays in the pool.
 */
export async function renewOrdered(context: AuthoredContext, orderId: string): Promise<void> {
  const { db } = context;
  const ordered = await selectOrdered(db, orderId);
  if (ordered.length === 0) return;
  const cameraIds = ordered.map(({ deviceId }) => deviceId);
  const cameras = await loadCameras(context, isOneOf(devices.id, cameraIds));
  const cameraById = new Map(cameras.map((camera) => [camera.device.id, camera]));

  for (const product of await db.select().from(products)) {
    const byOutcome = new Map<'renewed' | RenewalSkip, RenewalStep[]>();
    for (const entry of ordered) {
      const camera = cameraById.get(entry.deviceId);
      if (!camera || entry.productId !== product.id) continue;
      const step = { ...planStep(camera, product, true), licenseId: entry.licenseId };
      const outcome = reasonToSkip(entry, step) ?? 'renewed';
      const steps = byOutcome.get(outcome) ?? [];
      steps.push(step);
      byOutcome.set(outcome, steps);
    }

    await carryOutRenewals(context, product, byOutcome.get('renewed') ?? []);
    for (const [outcome, steps] of byOutcome) {
      const ids = steps.map(({ licenseId }) => licenseId);
      await db
        .update(orderRenewals)
        .set({ outcome })
        .where(and(eq(orderRenewals.orderId, orderId), isOneOf(orderRenewals.licenseId, ids)));
    }
  }
}

export async function readOrderRenewals(db: Db, orderId: string): Promise<OrderRenewals> {
  const rows = await db
    .select({
      id: orderRenewals.licenseId,
      outcome: orderRenewals.outcome,
      camera: { id: devices.id, name: devices.name },
      customer: { id: customers.id, name: customers.name },
    })
    .from(orderRenewals)
    .innerJoin(devices, eq(devices.id, orderRenewals.deviceId))
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .where(eq(orderRenewals.orderId, orderId))
    .orderBy(sortName(customers), sortName(devices));
  return {
    ordered: rows.length,
    renewed: rows.filter(({ outcome }) => outcome === 'renewed').length,
    skipped: rows.flatMap(({ outcome, ...row }) =>
      outcome && outcome !== 'renewed' ? { ...row, reason: outcome } : [],
    ),
  };
}
