import type { AlertType } from '@portal/shared-contracts/alerts';
import { ALERT_TYPES } from '@portal/shared-contracts/alerts';
import { passesGate } from '@portal/shared-contracts/access';
import { and, inArray } from 'drizzle-orm';
import { loadDevices } from '../devices/device-rows';
import { devices } from '../devices/tables';
import type { DealerWork, Reply } from '../platform/http/context';
import { found } from '../platform/http/refusal';
import { judge } from './engine/judge';
import { observeDevices } from './engine/observed';
import { isOpen } from './state';
import { alerts } from './tables';

/** The faults of a bridge or NVR that those behind it suffer too. */
const INHERITED: readonly AlertType[] = ['box_offline', 'not_recording'];

/** What the health engine finds wrong now, whether or not that has lasted long enough for an alert. */
export async function readDeviceFaults(
  work: DealerWork,
  id: string,
): Promise<Reply<'GET /cf/v1/dealer-management/devices/{id}/faults'>> {
  const { row, shown } = found(await loadDevices([id], work));
  if (shown.access === 'restricted') return { results: [] };

  const ids = row.parentId ? [row.parentId, id] : [id];
  const open = passesGate('deviceHealth', work.actor)
    ? await work.db
        .select()
        .from(alerts)
        .where(and(inArray(alerts.deviceId, ids), isOpen))
    : [];
  const observed = await observeDevices(work, inArray(devices.id, ids));

  const results = observed.flatMap((device) =>
    (device.id === id ? ALERT_TYPES : INHERITED).flatMap((type) => {
      const finding = judge(device, type);
      if (finding.status !== 'faulty') return [];
      if (type === 'not_recording' && row.kind === 'iot') return [];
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
