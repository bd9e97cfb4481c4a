import { passesGate } from '@portal/shared-contracts/access';
import { ALERT_TYPES } from '@portal/shared-contracts/alerts';
import type { AlertType } from '@portal/shared-contracts/alerts';
import { and, inArray } from 'drizzle-orm';
import { found } from '../../../platform';
import type { DealerContext, Reply } from '../../../platform';
import { devices, loadDevices } from '../../fleet';
import { judge } from './engine/judge';
import { observeDevices } from './engine/observed';
import { isOpen } from './state';
import { alerts } from './tables';

/** The faults of a bridge or NVR that those behind it suffer too. */
const INHERITED: readonly AlertType[] = ['box_offline', 'not_recording'];

/** What the health engine finds wrong now, whether or not that has lasted long enough for an alert. */
export async function readDeviceFaults(
  context: DealerContext,
  id: string,
): Promise<Reply<'GET /cf/v1/dealer-management/devices/{id}/faults'>> {
  const { shown } = found(await loadDevices([id], context));
  if (shown.access === 'restricted') return { results: [] };

  const ids = shown.parent ? [shown.parent.id, id] : [id];
  const open = passesGate('deviceHealth', context.actor)
    ? await context.db
        .select()
        .from(alerts)
        .where(and(inArray(alerts.deviceId, ids), isOpen))
    : [];
  const observed = await observeDevices(context, inArray(devices.id, ids));

  const results = observed.flatMap((device) =>
    (device.id === id ? ALERT_TYPES : INHERITED).flatMap((type) => {
      const finding = judge(device, type);
      if (finding.status !== 'faulty') return [];
      if (type === 'not_recording' && shown.kind === 'iot') return [];
      const alert = open.find((each) => each.deviceId === device.id && each.type === type);
      return {
        type,
        device,
        since: alert?.downSince ?? finding.since,
        alert_id: alert?.id ?? null,
      };
    }),
  );
  return { results: results.sort((a, b) => a.since.getTime() - b.since.getTime()) };
}
