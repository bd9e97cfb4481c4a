import type { UpgradeState } from '@portal/shared-contracts/devices';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../../platform';
import { firmwareReleases } from './tables';

export async function publishFirmware(
  db: Db,
  release: typeof firmwareReleases.$inferInsert,
): Promise<void> {
  await db
    .insert(firmwareReleases)
    .values(release)
    .onConflictDoUpdate({ target: firmwareReleases.kind, set: release });
}

// These go in a query over `devices`. They say nothing of the dealer's access to the customer.

/** The device, or the one that it is connected to, is being upgraded. */
export const isUnderUpgrade: SQL<boolean> = sql`(coalesce(devices.parent_id, devices.id) in (
  select device_id from device_commands where type = 'upgrade' and finished_at is null))`;

/** Of the release that the device would upgrade to. */
export const releaseKind: SQL<string> = sql`(case when devices.is_agent then 'agent' else devices.kind end)`;

const isItsRelease = sql`release.kind = ${releaseKind} and not devices.third_party
  and coalesce(devices.capabilities @> '"upgrade"', true)`;

export const latestFirmware: SQL<string | null> = sql`(
  select release.version from firmware_releases release
  where ${isItsRelease})`;

export const upgradeState: SQL<UpgradeState> = sql`coalesce((
  select case
    when ${isUnderUpgrade} then 'upgrading'
    -- An agent's version ends in its checksum, so any difference counts.
    when devices.is_agent and devices.firmware <> release.version then 'available'
    when devices.firmware_numbers >= release.version_numbers then 'up_to_date'
    when devices.firmware_numbers >= release.oldest_numbers then 'available'
    when devices.firmware_numbers is not null then 'too_old'
  end
  from firmware_releases release
  where ${isItsRelease}), 'unknown')`;

export const hasUpgradeAvailable: SQL<boolean> = sql`(
  devices.kind in ('bridge', 'nvr') and devices.removed_at is null
  and ${upgradeState} = 'available')`;
