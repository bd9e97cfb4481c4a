import type { AccessLevel } from '@portal/shared-contracts/customers';
import { DomainEvent } from '../../platform';

export const accessChanged = new DomainEvent<{ customerId: string; access: AccessLevel }>();
export const priorityChanged = new DomainEvent<{ dealerId: string; customerId: string }>();
export const siteChanged = new DomainEvent<{ siteId: string }>();

// A module that still has something in use there refuses these.
export const customerDiscarding = new DomainEvent<{ dealerId: string; customerId: string }>();
export const siteDeleting = new DomainEvent<{ siteId: string }>();
