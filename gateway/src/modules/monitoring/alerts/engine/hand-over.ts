import { notify } from '../../notifications/notify';
import type { AlertRow } from '../tables';
import type { EngineContext } from './reviews';

type Alert = Pick<AlertRow, 'id' | 'dealerId' | 'customerId' | 'siteId' | 'deviceId' | 'type'>;

/** What one batch did to one dealer's alerts. */
interface AlertChanges {
  opened: readonly Alert[];
  resolved: readonly Alert[];
  /** Closed without a recovery, because the device is no longer watched. */
  withdrawn: readonly Alert[];
}

/** The one place where the engine tells others what it concluded, in the batch's transaction. */
export async function handOver(context: EngineContext, changes: AlertChanges): Promise<void> {
  await notify(context, 'recovery', changes.resolved);
  await notify(context, 'opening', changes.opened);
}
