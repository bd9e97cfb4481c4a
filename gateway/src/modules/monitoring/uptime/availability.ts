import type { AlertType } from '@portal/shared-contracts/alerts';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { History } from './read-history';
import { lengthWithin, within, without } from './spans';
import type { Span } from './spans';

type Spell = History['spells'][number];
type Device = History['devices'][number];

/** One device's stay at one site. Uptime, counts and lists are all derived from these. */
export interface Availability {
  deviceId: string;
  siteId: string;
  monitored: Span[];
  /** Each is cut down to the monitored time. */
  faults: { alert: Spell['alert']; spans: Span[]; isOngoing: boolean }[];
}

/** The camera still answers, and as far as anyone knows still records. */
const NOT_DOWNTIME: AlertType[] = [
  'password_refused',
  'picture_blocked',
  'picture_blurred',
  'picture_moved',
];

export function isDowntime({ type, device_kind: kind }: Spell['alert']): boolean {
  // A camera with a bad card still streams; a recorder with a bad disk is of no use.
  return type === 'storage_fault' ? kind === 'nvr' : !NOT_DOWNTIME.includes(type);
}

/** A replacement, or a move within the site, doesn't end a stay. */
function staysOf(device: Device, history: History) {
  const placements = [
    ...history.placements.filter(({ deviceId }) => deviceId === device.id),
    { siteId: device.siteId, until: Infinity },
  ].filter(({ siteId }, index, all) => siteId !== all[index + 1]?.siteId);

  return placements.map(({ siteId, until }, index) => ({
    siteId,
    spans: within([device.inService], [placements[index - 1]?.until ?? -Infinity, until]),
    isPresent: until === Infinity && !device.isRemoved,
  }));
}

function faultsDuring(monitored: Span[], spells: Spell[], isPresent: boolean) {
  return spells.map(({ alert, span, isOngoing }, index) => {
    // An alert can be dated from a time that an earlier one for the same fault already covers.
    const covered = spells
      .slice(0, index)
      .filter((earlier) => earlier.alert.type === alert.type && earlier.span[1] > span[0])
      .map((earlier) => earlier.span);
    const spans = without(within(monitored, span), covered);
    return { alert, spans, isOngoing: isOngoing && isPresent };
  });
}

export function availabilityOf(history: History): Availability[] {
  const spellsOf = new Map(history.devices.map(({ id }): [string, Spell[]] => [id, []]));
  for (const spell of history.spells) spellsOf.get(spell.deviceId)?.push(spell);

  return history.devices.flatMap((device) =>
    staysOf(device, history).map(({ siteId, spans, isPresent }) => {
      const windows = history.maintenance.filter((window) => window.siteId === siteId);
      const monitored = without(spans, [...history.gaps, ...windows.map(({ span }) => span)]);
      const faults = faultsDuring(monitored, spellsOf.get(device.id) ?? [], isPresent);
      return { deviceId: device.id, siteId, monitored, faults };
    }),
  );
}

function upSpans({ monitored, faults }: Availability): Span[] {
  const outages = faults.filter(({ alert }) => isDowntime(alert));
  return without(
    monitored,
    outages.flatMap(({ spans }) => spans),
  );
}

/** Uptime is rounded down to a hundredth of a percent, so that an outage never reads as 100%. */
export function measure(stays: Availability[], period: Span) {
  const counted = stays.filter(({ monitored }) => lengthWithin(monitored, period) > 0);
  const monitored = lengthWithin(
    counted.flatMap((stay) => stay.monitored),
    period,
  );
  const down = monitored - lengthWithin(counted.flatMap(upSpans), period);
  return {
    devices: new Set(counted.map(({ deviceId }) => deviceId)).size,
    uptime: monitored > 0 ? (10_000 - Math.ceil((down * 10_000) / monitored)) / 10_000 : null,
    downtime_seconds: Math.round(down / SECOND_MS),
  };
}
