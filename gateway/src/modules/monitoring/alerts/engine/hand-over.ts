import { gatherIncident } from '../../incidents/gather';
import { notify } from '../../notifications/notify';
import { followThreads } from '../../threads/advance';
import { routeAlerts } from '../../threads/route-alerts';
import type { AlertRow } from '../tables';
import type { EngineContext } from './reviews';

/** What one batch did to one dealer's alerts. */
interface AlertChanges {
  opened: readonly Pick<AlertRow, 'id'>[];
  resolved: readonly AlertRow[];
  /** Closed without a recovery, because the device is no longer watched. */
  withdrawn: readonly AlertRow[];
}

async function announceOpened(
  context: EngineContext,
  opened: AlertChanges['opened'],
): Promise<void> {
  const { dealerId } = context;
  const joined = await gatherIncident(context, dealerId, opened);
  const ids = new Set([...opened, ...joined].map(({ id }) => id));
  await notify(context, 'opening', await routeAlerts(context, dealerId, [...ids]));
}

/** The one place where the engine tells others what it concluded, in the batch's transaction. */
export async function handOver(
  context: EngineContext,
  { opened, resolved, withdrawn }: AlertChanges,
): Promise<void> {
  await followThreads(context, context.dealerId, [...resolved, ...withdrawn]);
  await notify(
    context,
    'recovery',
    resolved.filter(({ isRouted }) => !isRouted),
  );
  if (opened.length > 0) await announceOpened(context, opened);
}
