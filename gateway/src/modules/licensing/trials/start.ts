import { addDays } from '@portal/shared-contracts/licenses';
import { FREE_TRIAL_DAYS } from '@portal/shared-contracts/rules';
import { inArray } from 'drizzle-orm';
import { recordActivity, refusal } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { byCustomer, findCameras, nameCameras } from '../licenses/cameras';
import type { Camera } from '../licenses/cameras';
import { suitsTrial } from '../licenses/coverage';
import { endOfDay, todayIn } from '../licenses/site-days';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { cameraCoverage } from '../licenses/tables';
import { trials } from './tables';

const neverReported = refusal({
  status: 409,
  code: 'never_reported',
  field: 'camera_ids',
  wording: 'licensing:trials.never-reported',
});
const alreadyLicensed = refusal({
  status: 409,
  code: 'already_licensed',
  field: 'camera_ids',
  wording: 'licensing:trials.already-licensed',
});
const trialUsed = refusal({
  status: 409,
  code: 'trial_used',
  field: 'camera_ids',
  wording: 'licensing:trials.already-used',
});

export function newTrial(
  { device, zone }: Pick<Camera, 'device' | 'zone'>,
  startedAt: Date,
): typeof trials.$inferInsert {
  const endsOn = addDays(todayIn(zone, startedAt), FREE_TRIAL_DAYS - 1);
  return {
    dealerId: device.dealerId,
    deviceId: device.id,
    serial: device.serial.toUpperCase(),
    startedAt,
    endsOn,
    expiresAt: endOfDay(endsOn, zone),
  };
}

export async function startTrials(context: DealerContext, cameraIds: string[]): Promise<number> {
  const { db, now } = context;
  await lockPoolAndAnnounce(context);
  const cameras = await findCameras(context, { camera_ids: cameraIds });
  function refuseAny(reason: typeof trialUsed, applies: (camera: Camera) => boolean): void {
    const affected = cameras.filter(applies);
    if (affected.length > 0) throw reason({ cameras: nameCameras(affected) });
  }

  const eligible = await db
    .select({ id: cameraCoverage.id })
    .from(cameraCoverage)
    .where(suitsTrial(now, inArray(cameraCoverage.id, cameraIds)));
  const isRefused = ({ device }: Camera): boolean => !eligible.some(({ id }) => id === device.id);

  // `suitsTrial` has decided. These only find the words for it.
  refuseAny(neverReported, (camera) => isRefused(camera) && !camera.device.lastSeenAt);
  refuseAny(alreadyLicensed, (camera) => isRefused(camera) && camera.held.length > 0);
  refuseAny(trialUsed, isRefused);

  // Another dealer may be starting a trial for the same serial at this moment.
  const started = await db
    .insert(trials)
    .values(cameras.map((camera) => newTrial(camera, now)))
    .onConflictDoNothing()
    .returning();
  refuseAny(trialUsed, ({ device }) => !started.some((trial) => trial.deviceId === device.id));

  for (const [customerId, group] of byCustomer(cameras))
    await recordActivity(context, 'trial.started', { customerId, name: nameCameras(group) });
  return started.length;
}
