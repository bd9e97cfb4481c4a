import { eq } from 'drizzle-orm';
import { dealers, users } from '../../modules/identity/profile/tables';
import type { Db } from '../../platform/database/database';
import { only } from '../../platform/database/queries';
import { demoUserId, EMPTY_DEALER, MAIN_DEALER } from '../accounts';
import type { DemoStep } from '../step';

type Admin = Pick<typeof users.$inferInsert, 'email' | 'firstName' | 'lastName' | 'timezone'>;

/** A dealer with the main dealer's features, and one admin with the demo's password. */
export async function addDemoDealer(
  db: Db,
  dealer: { tpp: string; id: string; name: string; createdAt: Date },
  admin: Admin,
): Promise<void> {
  const { tpp, id, name, createdAt } = dealer;
  const { featureFlags } = only(
    await db.select().from(dealers).where(eq(dealers.id, MAIN_DEALER.id)),
  );
  const { passwordHash } = only(
    await db
      .select()
      .from(users)
      .where(eq(users.id, demoUserId('admin'))),
  );

  await db.insert(dealers).values({ id, tppNumber: tpp, name, featureFlags, createdAt });
  await db.insert(users).values({
    ...admin,
    id: demoUserId('admin', dealer),
    dealerId: id,
    username: 'admin',
    passwordHash,
    role: 'dealer_admin',
    status: 'active',
    createdAt,
  });
}

export const demoEmptyDealer: DemoStep = {
  name: 'empty-dealer',
  run: ({ db, now }) =>
    addDemoDealer(
      db,
      { ...EMPTY_DEALER, name: 'Day One Security (demo)', createdAt: now },
      {
        email: 'admin@dayone.example',
        firstName: 'Jules',
        lastName: 'Carver',
        timezone: 'America/Chicago',
      },
    ),
};
