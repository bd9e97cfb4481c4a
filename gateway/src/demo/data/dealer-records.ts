import { and, eq, sql } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import type { DemoStep } from '../step';

export const demoDealerRecords: DemoStep = {
  name: 'dealer-records',
  async run({ db, daysAgo }) {
    await db.execute(sql`
      update ${customers} set account_number = 'DEMO-' || (4100 + numbered.position)
      from (select id, row_number() over (order by created_at, id) as position from ${customers}) numbered
      where numbered.id = ${customers.id} and account_number is null`);
    await db
      .update(customers)
      .set({ notes: 'Demo note: invoices go to head office. Call a day ahead of any visit.' })
      .where(
        and(eq(customers.access, 'full'), eq(customers.stage, 'complete'), eq(customers.notes, '')),
      );
    // So that the warning about installer access has someone to be about.
    await db
      .update(customers)
      .set({ accessExpiresAt: daysAgo(-5) })
      .where(and(eq(customers.name, 'Summit Parking'), eq(customers.stage, 'invite_pending')));

    await db
      .update(devices)
      .set({
        address: '192.0.2.10',
        warrantyUntil: sql`(${devices.createdAt} + interval '3 years')::date`,
        notes: 'Demo note: in the network cabinet, top shelf.',
      })
      .where(and(eq(devices.kind, 'bridge'), eq(devices.isAgent, false), eq(devices.notes, '')));
  },
};
