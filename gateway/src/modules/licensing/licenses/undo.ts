import { UNDO_DAYS } from '@portal/shared-contracts/licenses';
import { eq, inArray } from 'drizzle-orm';
import { notFound, recordActivity, refusal, words } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { devices } from '../../fleet';
import { byCustomer, nameCameras } from './cameras';
import { isWithinUndoTime } from './coverage';
import { lockPoolAndAnnounce } from './stock';
import { latestLicenses, licenses } from './tables';

const tooLate = refusal({
  status: 409,
  code: 'undo_too_late',
  wording: words(
    `An assignment can be undone for ${UNDO_DAYS} days only.`,
    `分配只能在 ${UNDO_DAYS} 天内撤销。`,
  ),
});
const undoneBefore = refusal({
  status: 409,
  code: 'undone_before',
  wording: words(
    'This license has been returned to the pool once already. You can still move it.',
    '此许可证已撤销过一次，但仍可转移到其他摄像机。',
  ),
});
const beneathRenewal = refusal({
  status: 409,
  code: 'beneath_renewal',
  wording: words(
    'A renewal follows this license. Undo that first.',
    '此许可证之后已有续期，请先撤销续期。',
  ),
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
    if (!license.assignedAt || !isWithinUndoTime(license.assignedAt, now)) throw tooLate();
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
