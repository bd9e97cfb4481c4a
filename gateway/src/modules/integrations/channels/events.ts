import { DomainEvent } from '../../../platform';

/** A handler refuses, by throwing, if something still needs the channel. */
export const channelDeleting = new DomainEvent<{ id: string; dealerId: string }>();
