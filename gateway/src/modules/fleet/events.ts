import { DomainEvent } from '../../platform';

/** `siteId` is where they are now. */
export const devicesMoved = new DomainEvent<{ siteId: string }>();
/** A module refuses this if the device holds something that is only for our own. */
export const becomingThirdParty = new DomainEvent<{ deviceId: string }>();
