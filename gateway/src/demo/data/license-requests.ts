import { and, eq } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { technicianCustomers } from '../../modules/identity/profile/tables';
import { licenseRequests } from '../../modules/licensing/license-requests/tables';
import { demoUserId } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';

const REQUESTS = [
  { sku: 'CORE-1Y', quantity: 3, state: 'valid', note: 'For the cameras added last week.' },
  { sku: 'ARCH-1Y', quantity: 6, state: 'valid', note: 'Our insurer wants longer retention.' },
  { sku: 'CORE-10Y', quantity: 4, state: 'valid', note: '' },
  { sku: 'CORE-3Y', quantity: 5, state: 'completed', note: '' },
  { sku: 'ADV-3Y', quantity: 7, state: 'invalid', note: '', reason: 'The quote was not signed.' },
] as const;

export const demoLicenseRequests: DemoStep = {
  name: 'license requests',
  async run({ db, daysAgo }) {
    const served = await db
      .select({ customer: customers })
      .from(customers)
      .innerJoin(technicianCustomers, eq(technicianCustomers.customerId, customers.id))
      .where(
        and(eq(technicianCustomers.userId, demoUserId('tech')), eq(customers.stage, 'complete')),
      )
      .orderBy(customers.name);

    const rows = REQUESTS.flatMap(({ sku, ...request }, index) => {
      const customer = served[index]?.customer;
      if (!customer) return [];
      const isByCustomer = index % 2 === 1;
      return {
        ...request,
        id: demoId(`request ${sku}`),
        dealerId: customer.dealerId,
        customerId: customer.id,
        productId: demoId(sku),
        requesterId: isByCustomer ? null : demoUserId('tech'),
        requestedBy: isByCustomer ? customer.contactName : 'Jordan Reyes',
        createdAt: daysAgo(0.2 + index * index * 1.3),
        closedAt: request.state === 'valid' ? null : daysAgo(index * index),
      };
    });
    await db.insert(licenseRequests).values(rows);
  },
};
