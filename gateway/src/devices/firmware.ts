import type { UpgradeState } from '@portal/shared-contracts/devices';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';

// These go in a query over `devices`. They say nothing of the dealer's access to the customer.

/** The device, or the one that it is connected to, is being upgraded. */
export const isUnderUpgrade: SQL<boolean> = sql`(coalesce(devices.parent_id, devices.id) in (
  select device_id from device_commands where type = 'upgrade' and finished_at is null))`;

export const latestFirmware: SQL<string | null> = sql`(
  select release.version from firmware_releases release
  where release.kind = devices.kind and not devices.third_party)`;

export const upgradeState: SQL<UpgradeState> = sql`coalesce((
  select case
    when ${isUnderUpgrade} then 'upgrading'
    when devices.firmware_numbers >= release.version_numbers then 'up_to_date'
    when devices.firmware_numbers >= release.oldest_numbers then 'available'
    when devices.firmware_numbers is not null then 'too_old'
  end
  from firmware_releases release
  where release.kind = devices.kind and not devices.third_party), 'unknown')`;

export const hasUpgradeAvailable: SQL<boolean> = sql`(
  devices.kind in ('bridge', 'nvr') and devices.removed_at is null
  and ${upgradeState} = 'available')`;
