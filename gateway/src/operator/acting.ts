import { eq } from 'drizzle-orm';
import type { Db } from '../platform/database/connect';
import type { Work } from '../platform/http/context';
import { refusal } from '../platform/http/refusal';
import type { Dealer } from '../profile/accounts';
import { dealers } from '../profile/tables';
import type { TeamWork } from '../team/members';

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

/** The operator's work on one dealer, which that dealer's activity log shows. */
export const actingOn = (work: Work, dealerId: string): TeamWork => ({
  ...work,
  actor: { kind: 'operator', dealerId },
});
