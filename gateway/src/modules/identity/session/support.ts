import { TPP_PREFIX, tppDigits } from '@portal/shared-contracts/session';
import type { Grant } from '@portal/shared-contracts/session';
import { and, desc, eq, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { refusal } from '../../../platform';
import type { StepsContext } from '../../../platform';
import { staffLoginName } from '../factors/holders';
import { dealers, users } from '../profile/tables';
import { judgePassword } from './credentials';
import { continueSignIn } from './sign-in';
import { staff } from './tables';

const unknownDealer = refusal({
  status: 404,
  code: 'tpp_unknown',
  field: 'tpp',
  wording: 'login.tpp-unknown',
});

type StaffKey = Record<'organization' | 'username', string>;

export const isStaffMember = ({ organization, username }: StaffKey): SQL | undefined =>
  and(eq(staff.organization, organization), eq(staff.username, username));

/** Staff see what the dealer's first admin sees. The router refuses their writes. */
export async function startSupportSession(
  context: StepsContext<'POST /auth/admin'>,
): Promise<Grant> {
  const { body, transaction } = context;
  const [known] = await transaction((db) => db.select().from(staff).where(isStaffMember(body)));
  const staffMember = await judgePassword(context, staffLoginName(body), known, body.password);

  const [account] = await transaction((db) =>
    db
      .select({ user: users, dealer: dealers })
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
      .limit(1),
  );
  if (!account) throw unknownDealer();
  return continueSignIn(context, { ...account, staffMember, method: 'password' });
}
