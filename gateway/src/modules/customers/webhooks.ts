import type { ActivityAction } from '@portal/shared-contracts/activity';
import { isOneOf } from '../../platform';
import { webhookPublisher } from '../integrations';
import { effectiveAccess } from './access/levels';
import { customers } from './tables';

export const publishCustomers = webhookPublisher<'customer'>(({ db, now }, ids) =>
  db
    .select({
      id: customers.id,
      dealerId: customers.dealerId,
      name: customers.name,
      account_number: customers.accountNumber,
      contact_name: customers.contactName,
      email: customers.email,
      phone: customers.phone,
      priority: customers.priority,
      stage: customers.stage,
      access: effectiveAccess(now),
    })
    .from(customers)
    .where(isOneOf(customers.id, ids)),
);

export const eventOfChange = (action: ActivityAction) =>
  action.startsWith('customer.activated') ? 'customer.activated' : 'customer.updated';
