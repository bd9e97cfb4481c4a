import { MAX_WINDOW_MINUTES } from '@portal/shared-contracts/alerts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt, gte, ne, or } from 'drizzle-orm';
import type { Context } from '../../../platform';
import { sites } from '../../customers';
import { deviceCommands, isOpen } from '../../fleet';
import type { DeviceRow } from '../../fleet';
import { nextOccurrence } from './schedule';
import { maintenanceWindows } from './tables';

type DealerReading = Context & { dealerId: string };

async function sitesInAWindow({ db, now, dealerId }: DealerReading): Promise<string[]> {
  const longAgo = new Date(now.getTime() - MAX_WINDOW_MINUTES * MINUTE_MS - 2 * DAY_MS);
  const windows = await db
    .select({ window: maintenanceWindows, zone: sites.timezone })
    .from(maintenanceWindows)
    .innerJoin(sites, eq(sites.id, maintenanceWindows.siteId))
    .where(
      and(
        eq(maintenanceWindows.dealerId, dealerId),
        or(
          ne(maintenanceWindows.repeat, 'once'),
          gte(maintenanceWindows.firstDay, longAgo.toISOString().slice(0, 10)),
        ),
      ),
    );
  return windows
    .filter(({ window, zone }) => nextOccurrence(window, zone, now)?.active)
    .map(({ window }) => window.siteId);
}

/** After an upgrade that worked, the unit gets the usual time to come back. */
async function devicesUpgrading({ db, now, config, dealerId }: DealerReading): Promise<string[]> {
  const justNow = new Date(now.getTime() - config.ALERT_OPEN_SECONDS * SECOND_MS);
  const { deviceId, type, state, finishedAt } = deviceCommands;
  const upgrades = await db
    .select({ deviceId })
    .from(deviceCommands)
    .where(
      and(
        eq(deviceCommands.dealerId, dealerId),
        eq(type, 'upgrade'),
        or(isOpen, and(eq(state, 'succeeded'), gt(finishedAt, justNow))),
      ),
    );
  return upgrades.map((upgrade) => upgrade.deviceId);
}

/** Finds whether a device is expected to be down: by a window at its site, or by an upgrade. */
export async function findMaintenance(
  context: DealerReading,
): Promise<(device: Pick<DeviceRow, 'id' | 'parentId' | 'siteId'>) => boolean> {
  const excused = new Set([
    ...(await sitesInAWindow(context)),
    ...(await devicesUpgrading(context)),
  ]);
  return ({ id, parentId, siteId }) =>
    [id, parentId ?? id, siteId].some((each) => excused.has(each));
}
