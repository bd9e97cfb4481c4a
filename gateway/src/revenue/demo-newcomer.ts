import { eq } from 'drizzle-orm';
import { customers } from '../customers/tables';
import { demoUserId, MAIN_DEALER } from '../demo/accounts';
import { demoId } from '../demo/random';
import type { DemoStep } from '../demo/step';
import { only } from '../platform/database/queries';
import { dealers, users } from '../profile/tables';

/** Has no payment account yet, so the demo can show every step up to a first subscription. */
export const NEW_DEALER = { tpp: 'TP2468024', id: demoId('TP2468024') };

export const demoNewcomer: DemoStep = {
  name: 'revenue-newcomer',
  async run({ db, daysAgo }) {
    const createdAt = daysAgo(20);
    const dealerId = NEW_DEALER.id;
    const main = only(await db.select().from(dealers).where(eq(dealers.id, MAIN_DEALER.id)));
    const admin = only(
      await db
        .select()
        .from(users)
        .where(eq(users.id, demoUserId('admin'))),
    );

    await db.insert(dealers).values({
      id: dealerId,
      tppNumber: NEW_DEALER.tpp,
      name: 'First Light Alarms (demo)',
      featureFlags: main.featureFlags,
      createdAt,
    });
    await db.insert(users).values({
      id: demoUserId('admin', NEW_DEALER),
      dealerId,
      username: 'admin',
      email: 'admin@firstlight.example',
      passwordHash: admin.passwordHash,
      role: 'dealer_admin',
      status: 'active',
      firstName: 'Robin',
      lastName: 'Hale',
      timezone: 'America/Denver',
      createdAt,
    });
    await db.insert(customers).values({
      id: demoId('Aspen Corner Books'),
      dealerId,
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
