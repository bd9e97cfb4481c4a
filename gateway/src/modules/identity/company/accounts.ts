import { cleanEmail } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { recordActivity, refusal } from '../../../platform';
import type { Db } from '../../../platform';
import { asAuthor, asTarget } from '../profile/accounts';
import type { User } from '../profile/accounts';
import type { SignInContext } from '../session/cookies';
import { forgetProgress, isFor, readProgress } from './progress';
import type { Identity } from './progress';
import { companyAccounts, companyProviders } from './tables';
import type { Provider } from './tables';

const companyRequired = refusal({
  status: 403,
  code: 'company_sign_in_required',
  wording: 'identity:company.required',
});
const companyOrRecoveryCode = refusal({
  status: 403,
  code: 'company_sign_in_required',
  wording: 'identity:company.required-of-admin',
});

export async function findProvider(db: Db, dealerId: string): Promise<Provider | undefined> {
  return (
    await db.select().from(companyProviders).where(eq(companyProviders.dealerId, dealerId))
  )[0];
}

export const hasSameEmail = ({ emails }: Identity, user: User): boolean =>
  emails.includes(cleanEmail(user.email));

/** False if either of the two is linked already. */
export async function linkAccount(
  context: SignInContext,
  user: User,
  { subject }: Identity,
): Promise<boolean> {
  const linked = await context.db
    .insert(companyAccounts)
    .values({ userId: user.id, dealerId: user.dealerId, subject })
    .onConflictDoNothing()
    .returning();
  if (linked.length > 0)
    await recordActivity({ ...context, actor: asAuthor(user) }, 'company.linked', asTarget(user));
  return linked.length > 0;
}

export async function unlinkAccount(db: Db, userId: string): Promise<void> {
  await db.delete(companyAccounts).where(eq(companyAccounts.userId, userId));
}

/**
 * Links the company account that this browser has just come back with to the user who now signs in.
 * An email claim alone never does that, since a provider's admin can give anyone any email.
 */
export async function linkWaitingAccount(context: SignInContext, user: User): Promise<boolean> {
  const progress = await readProgress(context);
  if (!progress?.unlinked || !hasSameEmail(progress.unlinked, user)) return false;
  const provider = await findProvider(context.db, user.dealerId);
  if (!provider || !isFor(progress, provider)) return false;
  forgetProgress(context);
  return linkAccount(context, user, progress.unlinked);
}

/** Where company sign-in is required, only an admin with a recovery code gets in without it. */
export async function assertMayPassProvider(
  { db }: SignInContext,
  user: User,
  usedRecoveryCode: boolean,
): Promise<void> {
  if (!(await findProvider(db, user.dealerId))?.isRequired) return;
  if (user.role !== 'dealer_admin') throw companyRequired();
  if (!usedRecoveryCode) throw companyOrRecoveryCode();
}
