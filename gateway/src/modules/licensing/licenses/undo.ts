import { UNDO_DAYS } from '@portal/shared-contracts/licenses';
import type { UndoObstacle, UndoResult } from '@portal/shared-contracts/licenses';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { notFound, recordActivity, refusal, sortName } from '../../../platform';
import type { Context, RequestContext, Wording } from '../../../platform';
import { devices } from '../../fleet';
import { byCustomer, nameCameras } from './cameras';
import { isWithinUndoTime } from './coverage';
import { lockPoolAndAnnounce } from './stock';
import { latestLicenses, licenses } from './tables';
import { publishLicenses } from './webhooks';

const OBSTACLE_WORDING: Record<UndoObstacle, Wording> = {
  undo_too_late: 'licensing:undo.too-late',
  undone_before: 'licensing:undo.undone-before',
  beneath_renewal: 'licensing:undo.beneath-renewal',
  aligned: 'licensing:undo.aligned',
};

const refuse = (code: UndoObstacle) =>
  refusal({ status: 409, code, wording: OBSTACLE_WORDING[code] })({ days: UNDO_DAYS });

export function obstacleTo(
  {
    assignedAt,
    undoneAt,
    alignedAt,
  }: Pick<typeof licenses.$inferSelect, 'assignedAt' | 'undoneAt' | 'alignedAt'>,
  isLatest: boolean,
  now: Date,
): UndoObstacle | undefined {
  if (!assignedAt || !isWithinUndoTime(assignedAt, now)) return 'undo_too_late';
  if (undoneAt) return 'undone_before';
  // It has traded days with other licenses, and would return with its full term.
  if (alignedAt) return 'aligned';
  return isLatest ? undefined : 'beneath_renewal';
}

export async function returnToPool(
  context: Context,
  returned: { id: string; dealerId: string }[],
): Promise<void> {
  const { db, now } = context;
  const ids = returned.map(({ id }) => id);
  // First, so that the event can still name the camera.
  await publishLicenses(context, 'license.unassigned', returned);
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
    .where(inArray(licenses.id, ids));
}

export async function undoAssignments(
  context: RequestContext<'POST /cf/v1/dealer-management/license_assignments/undo'>,
): Promise<UndoResult> {
  const { db, now, body } = context;
  await lockPoolAndAnnounce(context);
  const chosen = inArray(licenses.id, body.license_ids);
  const assigned = await db
    .select({ license: licenses, device: devices, latestId: latestLicenses.id })
    .from(licenses)
    .innerJoin(devices, eq(devices.id, licenses.deviceId))
    .leftJoin(latestLicenses, eq(latestLicenses.id, licenses.id))
    .where(chosen)
    .orderBy(sortName(devices));
  // A colleague, or an earlier attempt, may have returned some already.
  const returned = body.skip_refused
    ? await db.$count(licenses, and(chosen, isNull(licenses.deviceId)))
    : 0;
  if (assigned.length + returned < new Set(body.license_ids).size) throw notFound();

  const undoable: typeof assigned = [];
  const kept: UndoResult['kept'] = [];
  for (const entry of assigned) {
    const reason = obstacleTo(entry.license, entry.latestId !== null, now);
    if (!reason) undoable.push(entry);
    else if (body.skip_refused) kept.push({ id: entry.license.id, camera: entry.device, reason });
    else throw refuse(reason);
  }

  await returnToPool(
    context,
    undoable.map(({ license }) => license),
  );

  const cameras = undoable.map(({ device }) => ({ device, customer: { id: device.customerId } }));
  for (const [customerId, group] of byCustomer(cameras))
    await recordActivity(context, 'license.undone', { customerId, name: nameCameras(group) });
  return { undone: undoable.length, kept };
}
