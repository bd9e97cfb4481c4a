import { eq } from 'drizzle-orm';
import { contacts, customers } from '../../modules/customers/tables';
import type { DemoStep } from '../step';

/** For trying the search with accents, an apostrophe, an extension and a foreign number. */
const PEOPLE = [
  { name: 'Inés Peñalver', email: 'ines@madrone.example', phone: '(707) 555-0164 x12' },
  { name: "Éamon O'Dowd", email: 'eamon@madrone.example', phone: '+44 20 7946 0164' },
];

export const demoSpelledNames: DemoStep = {
  name: 'spelled-names',
  async run({ db }) {
    const owners = await db
      .select({ dealerId: customers.dealerId, customerId: customers.id })
      .from(customers)
      .where(eq(customers.name, 'Madrone Winery'));
    const rows = owners.flatMap((owner) => PEOPLE.map((person) => ({ ...person, ...owner })));
    if (rows.length > 0) await db.insert(contacts).values(rows).onConflictDoNothing();
  },
};
