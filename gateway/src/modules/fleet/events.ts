import { DomainEvent } from '../../platform';

/** `siteId` is where they are now. */
export const devicesMoved = new DomainEvent<{ siteId: string }>();
/** The device has a new parent, or now reports for itself. */
export const deviceReconnected = new DomainEvent<{
  dealerId: string;
  deviceId: string;
  parentId: string | null;
}>();
/** A module refuses this if the device holds something that is only for our own. */
export const becomingThirdParty = new DomainEvent<{ deviceId: string }>();
/** The removed devices of a discarded installation are about to be deleted for good. */
export const devicesDeleting = new DomainEvent<{ dealerId: string; customerId: string }>();
