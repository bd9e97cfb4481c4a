import { HOUR_MS } from '@portal/shared-contracts/rules';
import { TPP_PREFIX, tppDigits } from '@portal/shared-contracts/session';
import type { Grant } from '@portal/shared-contracts/session';
import { and, desc, eq, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { recordActivity, refusal } from '../../../platform';
import type { StepsContext } from '../../../platform';
import { dealers, users } from '../profile/tables';
import { judgePassword } from './credentials';
import { openSession } from './sessions';
import { staff } from './tables';

const SUPPORT_SESSION_MS = HOUR_MS;

const unknownDealer = refusal({
  status: 404,
  code: 'tpp_unknown',
  field: 'tpp',
  wording: 'login.tpp-unknown',
});

type StaffKey = Record<'organization' | 'username', string>;

export const staffLoginName = ({ organization, username }: StaffKey): string =>
  `staff;${organization};${username}`;

export const isStaffMember = ({ organization, username }: StaffKey): SQL | undefined =>
  and(eq(staff.organization, organization), eq(staff.username, username));

/** Staff see what the dealer's first admin sees. The router refuses their writes. */
export async function startSupportSession(
  context: StepsContext<'POST /auth/admin'>,
): Promise<Grant> {
  const { body, transaction, reply } = context;
  const [known] = await transaction((db) => db.select().from(staff).where(isStaffMember(body)));
  const member = await judgePassword(context, staffLoginName(body), known, body.password);

  return transaction(async (db) => {
    const [match] = await db
      .select({ adminId: users.id, dealer: dealers })
      .from(users)
      .innerJoin(dealers, eq(dealers.id, users.dealerId))
      .where(
        and(
          eq(dealers.tppNumber, TPP_PREFIX + tppDigits(body.tpp)),
          eq(users.role, 'dealer_admin'),
          ne(users.status, 'deleted'),
        ),
      )
      .orderBy(desc(eq(users.status, 'active')), users.createdAt)
      .limit(1);
    if (!match) throw unknownDealer();

    const inTransaction = { ...context, db };
    const actor = { kind: 'operator', dealerId: match.dealer.id, name: member.name } as const;
    await recordActivity({ ...inTransaction, actor }, 'support.signed-in', match.dealer);
    return openSession(
      inTransaction,
      { userId: match.adminId, staffId: member.id },
      SUPPORT_SESSION_MS,
      reply,
    );
  });
}
