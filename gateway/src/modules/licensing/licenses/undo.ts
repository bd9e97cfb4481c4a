import { UNDO_DAYS } from '@portal/shared-contracts/licenses';
import { eq, inArray } from 'drizzle-orm';
import { notFound, recordActivity, refusal } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { devices } from '../../fleet';
import { byCustomer, nameCameras } from './cameras';
import { isWithinUndoTime } from './coverage';
import { lockPoolAndAnnounce } from './stock';
import { latestLicenses, licenses } from './tables';

const tooLate = refusal({
  status: 409,
  code: 'undo_too_late',
  wording: 'licensing:undo.too-late',
});
const undoneBefore = refusal({
  status: 409,
  code: 'undone_before',
  wording: 'licensing:undo.undone-before',
});
const beneathRenewal = refusal({
  status: 409,
  code: 'beneath_renewal',
  wording: 'licensing:undo.beneath-renewal',
});

export async function undoAssignments(context: DealerContext, licenseIds: string[]): Promise<void> {
  const { db, now } = context;
  await lockPoolAndAnnounce(context);
  const chosen = inArray(licenses.id, licenseIds);
  const assigned = await db
    .select({ license: licenses, device: devices, latestId: latestLicenses.id })
    .from(licenses)
    .innerJoin(devices, eq(devices.id, licenses.deviceId))
    .leftJoin(latestLicenses, eq(latestLicenses.id, licenses.id))
    .where(chosen);
  if (assigned.length < new Set(licenseIds).size) throw notFound();

  for (const { license, latestId } of assigned) {
    if (!license.assignedAt || !isWithinUndoTime(license.assignedAt, now))
      throw tooLate({ days: UNDO_DAYS });
    if (license.undoneAt) throw undoneBefore();
    if (!latestId) throw beneathRenewal();
  }

  await db
    .update(licenses)
    .set({
      deviceId: null,
      assignedAt: null,
      startsOn: null,
      endsOn: null,
      expiresAt: null,
      remindedDays: null,
      undoneAt: now,
    })
    .where(chosen);

  const cameras = assigned.map(({ device }) => ({ device, customer: { id: device.customerId } }));
  for (const [customerId, group] of byCustomer(cameras))
    await recordActivity(context, 'license.undone', { customerId, name: nameCameras(group) });
}
