import { HOUR_MS, MAX_LINKS_AN_HOUR } from '@portal/shared-contracts/rules';
import { eq, lte } from 'drizzle-orm';
import { hashToken, isSameEmail } from '../../../platform';
import type { Context, RequestContext } from '../../../platform';
import { resendInvitations } from '../team/invitations';
import { mailActivation } from './applications';
import { applications, resendRequests } from './tables';

/** The first mail is one of the hour's links too. */
const MAX_RESENDS_AN_HOUR = MAX_LINKS_AN_HOUR - 1;

/** Counts requests and not mails, so that reaching the limit doesn't reveal who has an account. */
async function admitRequest({ db, now }: Context, email: string): Promise<boolean> {
  const emailHash = hashToken(email);
  await db.delete(resendRequests).where(lte(resendRequests.expiresAt, now));
  const earlier = await db.$count(resendRequests, eq(resendRequests.emailHash, emailHash));
  if (earlier >= MAX_RESENDS_AN_HOUR) return false;
  await db
    .insert(resendRequests)
    .values({ emailHash, expiresAt: new Date(now.getTime() + HOUR_MS) });
  return true;
}

export async function resendActivation(
  context: RequestContext<'POST /api/v1/dealer/dealer/resend_activation'>,
): Promise<{ limit_reached: boolean }> {
  const { db, body } = context;
  if (!(await admitRequest(context, body.email))) return { limit_reached: true };

  const waiting = await db
    .select()
    .from(applications)
    .where(isSameEmail(applications.email, body.email));
  for (const application of waiting) await mailActivation(context, application);
  await resendInvitations(context, body.email);
  return { limit_reached: false };
}
