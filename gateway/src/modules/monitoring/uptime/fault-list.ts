import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { Availability } from './availability';
import { lengthWithin, union } from './spans';
import type { Span } from './spans';

interface FaultAtSite {
  alert: Availability['faults'][number]['alert'];
  siteId: string;
  deviceIds: Set<string>;
  spans: Span[];
  ongoing: boolean;
}

/** One entry for each alert and each site where it took monitored time, the longest first. */
export function listFaults(stays: Availability[], period: Span) {
  const listed = new Map<string, FaultAtSite>();
  for (const { deviceId, siteId, faults } of stays) {
    for (const { alert, spans, isOngoing } of faults) {
      const key = `${alert.id} ${siteId}`;
      const counted = spans.filter((span) => lengthWithin([span], period) > 0);
      if (counted.length === 0) continue;
      const fault = listed.get(key) ?? {
        alert,
        siteId,
        deviceIds: new Set(),
        spans: [],
        ongoing: false,
      };
      fault.deviceIds.add(deviceId);
      fault.spans.push(...counted);
      fault.ongoing ||= isOngoing;
      listed.set(key, fault);
    }
  }

  return [...listed.values()]
    .map(({ alert, siteId, deviceIds, spans, ongoing }) => {
      const covered = union(spans);
      return {
        ...alert,
        site_id: siteId,
        affected_devices: deviceIds.size,
        opened_at: new Date(Math.min(...covered.map(([start]) => start))),
        ongoing,
        seconds: Math.round(lengthWithin(covered, period) / SECOND_MS),
      };
    })
    .sort((a, b) => b.seconds - a.seconds || a.opened_at.getTime() - b.opened_at.getTime());
}
