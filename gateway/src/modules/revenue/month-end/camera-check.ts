// Finds customers who have more cameras than they pay for.
import type { Language } from '@portal/shared-contracts/i18n';
import { BILLED_STATUSES } from '@portal/shared-contracts/revenue';
import type { Subscription } from '@portal/shared-contracts/revenue';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { sumWhere, translate } from '../../../platform';
import type { Db, Wording } from '../../../platform';
import { deviceTallies } from '../../fleet';
import { subscriptions } from '../tables';

export const camerasInService = (customerId: Column): SQL<number> =>
  sql`(select ${sumWhere(deviceTallies.size)} from ${deviceTallies}
    where ${and(eq(deviceTallies.customerId, customerId), eq(deviceTallies.kind, 'camera'))})`;

// These three are for a query on `subscriptions`.

export const isRenewing = sql`(${inArray(subscriptions.status, BILLED_STATUSES)}
  and ${not(subscriptions.isEnding)})`;

/** By the next cycle's count, so that raising it clears the flag at once. */
export const unbilledCameras = sql<number>`(${camerasInService(subscriptions.customerId)}
  - ${subscriptions.nextCameras})`;

export const isUndersubscribed = sql<boolean>`(${isRenewing} and ${unbilledCameras} > 0)`;

/** By the subscription's id. */
export async function readCameraChecks(
  db: Db,
  subscriptionIds: string[],
): Promise<Map<string, { cameras: number; isFlagged: boolean }>> {
  const rows = await db
    .select({
      id: subscriptions.id,
      cameras: camerasInService(subscriptions.customerId),
      isFlagged: isUndersubscribed,
    })
    .from(subscriptions)
    .where(inArray(subscriptions.id, subscriptionIds));
  return new Map(rows.map((row) => [row.id, row]));
}

type CameraCheck = Pick<Subscription, 'cameras_in_service' | 'is_undersubscribed'>;
type CsvColumn = [Wording, (row: CameraCheck, language: Language) => string | number | null];

export const CAMERA_CHECK_COLUMNS: CsvColumn[] = [
  ['revenue:column.cameras-in-service', (row) => row.cameras_in_service],
  [
    'revenue:column.flag',
    (row, language) =>
      row.is_undersubscribed ? translate('revenue:flag.undersubscribed', language) : null,
  ],
];
