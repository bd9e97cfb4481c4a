import { eq } from 'drizzle-orm';
import { found, refusal } from '../../../platform';
import type { AuthoredContext, Context, Db } from '../../../platform';
import type { Dealer } from '../profile/accounts';
import { dealers, users } from '../profile/tables';

const unknownDealer = refusal({
  status: 404,
  code: 'tpp_unknown',
  field: 'tpp',
  wording: 'login.tpp-unknown',
});

export async function findDealer(db: Db, tpp: string): Promise<Dealer> {
  const [dealer] = await db.select().from(dealers).where(eq(dealers.tppNumber, tpp));
  if (!dealer) throw unknownDealer();
  return dealer;
}

/** A context in which the operator changes one dealer, so that its activity log shows the change. */
export const actingOn = (context: Context, dealerId: string): AuthoredContext => ({
  ...context,
  actor: { kind: 'operator', dealerId },
});

export async function actingOnTeamOf(context: Context, userId: string): Promise<AuthoredContext> {
  return actingOn(
    context,
    found(await context.db.select().from(users).where(eq(users.id, userId))).dealerId,
  );
}
