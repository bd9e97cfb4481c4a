import { and, eq } from 'drizzle-orm';
import {
  accessChanged,
  customerDiscarding,
  notDiscardable,
  siteDeleting,
  siteNotEmpty,
} from '../../customers';
import { cancelQueuedCommands } from './commands';
import { isInService } from './device-rows';
import { devices } from './tables';

export function followCustomerChanges(): void {
  accessChanged.on(async (context, { customerId, access }) => {
    if (access === 'restricted') await cancelQueuedCommands(context, customerId);
  });
  customerDiscarding.on(async ({ db }, { customerId }) => {
    // Removed devices count too, since alerts and licenses refer to them.
    if (await db.$count(devices, eq(devices.customerId, customerId))) throw notDiscardable();
  });
  siteDeleting.on(async ({ db }, { siteId }) => {
    if (await db.$count(devices, and(eq(devices.siteId, siteId), isInService)))
      throw siteNotEmpty();
  });
}
