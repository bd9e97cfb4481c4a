import { MINUTE_MS } from '@portal/shared-contracts/rules';
import fc from 'fast-check';
import { availabilityOf, isDowntime, measure } from './availability';
import { listFaults } from './fault-list';

const DEVICES = ['bridge', 'camera'];
const SITES = ['A', 'B'];
const DOWNTIME = ['box_offline', 'ipc_offline'];

const moment = fc.nat(40).map((minutes) => minutes * MINUTE_MS);
const span = fc.tuple(moment, moment).map((ends) => ends.sort((a, b) => a - b));
const few = (item) => fc.array(item, { maxLength: 4 });
const siteId = fc.constantFrom(...SITES);
const deviceId = fc.constantFrom(...DEVICES);
const alert = fc.constantFrom(
  ...[...DOWNTIME, 'storage_fault', 'password_refused', 'picture_moved'].map((type) => ({
    id: type,
    type,
    device_kind: 'camera',
  })),
);

const histories = fc.record({
  devices: fc.tuple(
    ...DEVICES.map((id) => fc.record({ id: fc.constant(id), siteId, inService: span })),
  ),
  placements: few(fc.record({ deviceId, siteId, until: moment })).map((all) =>
    all.sort((a, b) => a.until - b.until),
  ),
  gaps: fc.array(span, { maxLength: 1 }),
  maintenance: fc.array(fc.record({ siteId, span }), { maxLength: 2 }),
  spells: few(fc.record({ deviceId, alert, span })),
});

/** Each monitored minute of each device: where it was, and what was wrong with it. */
function minutesOf({ devices, placements, gaps, maintenance, spells }, [from, to]) {
  const minutes = [];
  for (let time = from; time < to; time += MINUTE_MS) {
    const covers = ([start, end]) => start <= time && time < end;
    for (const device of devices) {
      const isIts = (row) => row.deviceId === device.id;
      const site = (placements.find((past) => isIts(past) && time < past.until) ?? device).siteId;
      const isInWindow = maintenance.some((each) => each.siteId === site && covers(each.span));
      if (!covers(device.inService) || gaps.some(covers) || isInWindow) continue;
      const faults = spells.filter((spell) => isIts(spell) && covers(spell.span));
      minutes.push({ time, device: device.id, site, types: faults.map(({ alert }) => alert.type) });
    }
  }
  return minutes;
}

const distinct = (items, key) => new Set(items.map((item) => item[key])).size;

it('gives each site the uptime and the faults of a minute-by-minute model', () => {
  const property = fc.property(histories, span, siteId, (history, period, site) => {
    const minutes = minutesOf(history, period).filter((minute) => minute.site === site);
    const down = minutes.filter(({ types }) => types.some((type) => DOWNTIME.includes(type)));
    const stays = availabilityOf(history).filter((stay) => stay.siteId === site);
    const listed = listFaults(stays, period);

    const up = minutes.length - down.length;
    expect(measure(stays, period)).toEqual({
      devices: distinct(minutes, 'device'),
      uptime: minutes.length > 0 ? Math.floor((up * 10_000) / minutes.length) / 10_000 : null,
      downtime_seconds: down.length * 60,
    });
    expect(listed.some(isDowntime)).toBe(down.length > 0);
    expect(listed.map(({ type }) => type).sort()).toEqual(
      [...new Set(minutes.flatMap(({ types }) => types))].sort(),
    );
    for (const fault of listed) {
      const during = minutes.filter(({ types }) => types.includes(fault.type));
      expect(fault).toMatchObject({
        seconds: distinct(during, 'time') * 60,
        affected_devices: distinct(during, 'device'),
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
