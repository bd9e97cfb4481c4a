import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../platform';
import {
  accessChanged,
  customerDiscarding,
  notDiscardable,
  siteDeleting,
  siteNotEmpty,
} from '../../customers';
import { pairingCodes } from '../agents/tables';
import { devicesDeleting } from '../events';
import { cancelDisallowedCommands } from './command-access';
import { isInService } from './device-rows';
import { devices } from './tables';

/** A device's history, commands and an agent's sources go with its row. */
async function deleteRemovedDevices(
  context: Context,
  { dealerId, customerId }: { dealerId: string; customerId: string },
): Promise<void> {
  const { db } = context;
  const ofCustomer = eq(devices.customerId, customerId);
  if (await db.$count(devices, and(ofCustomer, isInService))) throw notDiscardable();
  await devicesDeleting.emit(context, { dealerId, customerId });
  await db.delete(pairingCodes).where(eq(pairingCodes.customerId, customerId));
  await db.delete(devices).where(ofCustomer);
}

export function followCustomerChanges(): void {
  accessChanged.on(cancelDisallowedCommands);
  customerDiscarding.on(deleteRemovedDevices);
  siteDeleting.on(async ({ db }, { siteId }) => {
    if (await db.$count(devices, and(eq(devices.siteId, siteId), isInService)))
      throw siteNotEmpty();
  });
}
