import type { UpgradeState } from '@portal/shared-contracts/devices';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';

// These go in a query over `devices`. They say nothing of the dealer's access to the customer.

/** `v4.10.2-beta` as {4,10,2}, which sorts rightly; null for a version without such numbers. */
const numbersOf = (column: string): SQL =>
  sql.raw(
    `string_to_array(substring(${column} from '^[vV]?([0-9]{1,6}(?:[.][0-9]{1,6})+)'), '.')::int[]`,
  );

const installed = numbersOf('devices.firmware');

/** The device, or the one that it is connected to, is being upgraded. */
export const isUnderUpgrade: SQL<boolean> = sql`exists (
  select from device_commands
  where device_id = coalesce(devices.parent_id, devices.id)
    and type = 'upgrade' and finished_at is null)`;

export const latestFirmware: SQL<string | null> = sql`(
  select release.version from firmware_releases release
  where release.kind = devices.kind and not devices.third_party)`;

export const upgradeState: SQL<UpgradeState> = sql`coalesce((
  select case
    when ${isUnderUpgrade} then 'upgrading'
    when ${installed} >= ${numbersOf('release.version')} then 'up_to_date'
    when ${installed} >= ${numbersOf('release.oldest_upgradable')} then 'available'
    when ${installed} is not null then 'too_old'
  end
  from firmware_releases release
  where release.kind = devices.kind and not devices.third_party), 'unknown')`;

export const hasUpgradeAvailable: SQL<boolean> = sql`(
  devices.kind in ('bridge', 'nvr') and devices.removed_at is null
  and ${upgradeState} = 'available')`;
