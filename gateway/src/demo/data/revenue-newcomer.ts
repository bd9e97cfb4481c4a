import { customers } from '../../modules/customers/tables';
import { demoId } from '../random';
import type { DemoStep } from '../step';
import { addDemoDealer } from './new-dealers';

/** Has no payment account yet, so the demo can show every step up to a first subscription. */
export const NEW_DEALER = { tpp: 'TP2468024', id: demoId('TP2468024') };

export const demoNewcomer: DemoStep = {
  name: 'revenue-newcomer',
  async run({ db, daysAgo }) {
    const createdAt = daysAgo(20);
    await addDemoDealer(
      db,
      { ...NEW_DEALER, name: 'First Light Alarms (demo)', createdAt },
      {
        email: 'admin@firstlight.example',
        firstName: 'Robin',
        lastName: 'Hale',
        timezone: 'America/Denver',
      },
    );
    await db.insert(customers).values({
      id: demoId('Aspen Corner Books'),
      dealerId: NEW_DEALER.id,
      name: 'Aspen Corner Books',
      contactName: 'Sam Porter',
      email: 'sam@aspencorner.example',
      stage: 'complete',
      access: 'health',
      monitoringConsent: true,
      createdAt,
    });
  },
};
