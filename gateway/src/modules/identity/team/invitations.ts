import type { Language } from '@portal/shared-contracts/i18n';
import { ACTIVATION_LINK_HOURS, HOUR_MS } from '@portal/shared-contracts/rules';
import { invitationPath } from '@portal/shared-contracts/signup';
import { and, eq } from 'drizzle-orm';
import {
  found,
  isSameEmail,
  LinkPurpose,
  only,
  refusal,
  sendMail,
  translate,
} from '../../../platform';
import type { AuthoredContext, Context } from '../../../platform';
import { accountsWhere, asAuthor, loginNameOf } from '../profile/accounts';
import type { Account, User } from '../profile/accounts';
import { users } from '../profile/tables';
import { forgetFailures } from '../session/lockout';
import { giveCustomers } from './assignments';
import { assertEmailIsFree, lockTeam, noteChange } from './members';

export const invitationLinks = new LinkPurpose('invitation', ACTIVATION_LINK_HOURS * HOUR_MS);

const notInvited = refusal({
  status: 409,
  code: 'not_invited',
  wording: 'identity:invitation.not-invited',
});
// Not 401, which the portal takes for the end of a session.
const spentInvitation = refusal({
  status: 410,
  code: 'link_spent',
  wording: 'identity:invitation.spent',
});

/** Returns the link. */
async function mailInvitation(context: Context, { user, dealer }: Account): Promise<string> {
  const language = user.lang ?? user.mailLang;
  const token = await invitationLinks.issue(context, user.id);
  const path = invitationPath({ email: user.email, tpp: dealer.tppNumber, token });
  const values = {
    name: user.firstName,
    dealer: dealer.name,
    tpp: dealer.tppNumber,
    hours: ACTIVATION_LINK_HOURS,
  };
  await sendMail(context, {
    to: user.email,
    language,
    dealerId: dealer.id,
    subject: translate('identity:invitation.mail.subject', language, values),
    paragraphs: [
      translate('identity:invitation.mail.greeting', language, values),
      translate(`identity:invitation.mail.role.${user.role}`, language, values),
      translate('identity:invitation.mail.details', language, values),
    ],
    action: { label: translate('identity:invitation.mail.button', language), path },
  });
  return context.config.PUBLIC_URL + path;
}

interface Invitee extends Pick<User, 'email' | 'role' | 'timezone'> {
  first_name: string;
  last_name: string;
  lang: Language;
  customer_ids?: string[];
  all_customers?: boolean;
}

export async function invite(
  context: AuthoredContext,
  invitee: Invitee,
): Promise<{ user: User; url: string }> {
  const { db, now, actor } = context;
  const { email, role, timezone } = invitee;
  const dealer = await lockTeam(context);
  await assertEmailIsFree(context, email);
  const user = only(
    await db
      .insert(users)
      .values({
        dealerId: actor.dealerId,
        username: email,
        email,
        role,
        timezone,
        status: 'invited',
        firstName: invitee.first_name,
        lastName: invitee.last_name,
        mailLang: invitee.lang,
        createdAt: now,
      })
      .returning(),
  );
  await giveCustomers(db, user, invitee);
  await noteChange(context, 'user.invited', user);
  return { user, url: await mailInvitation(context, { user, dealer }) };
}

export async function inviteAgain(context: AuthoredContext, userId: string): Promise<string> {
  const account = found(await accountsWhere(context.db, eq(users.id, userId)));
  if (account.user.status !== 'invited') throw notInvited();
  await noteChange(context, 'user.invited-again', account.user);
  return mailInvitation(context, account);
}

/** Anyone can ask for this, so it doesn't reveal whether the address has an invitation. */
export async function resendInvitations(context: Context, email: string): Promise<void> {
  const invited = and(isSameEmail(users.email, email), eq(users.status, 'invited'));
  for (const account of await accountsWhere(context.db, invited)) {
    if (!(await invitationLinks.isFlooded(context, account.user.id)))
      await mailInvitation(context, account);
  }
}

export async function invitationState(context: Context, token: string | undefined) {
  const link = await invitationLinks.read(context, token);
  if (!link) return 'unknown';
  const [account] = await accountsWhere(context.db, eq(users.id, link.subjectId));
  if (account?.user.passwordHash) return 'used';
  return account?.user.status === 'invited' ? link.state : 'unknown';
}

/** The token alone says who is joining. */
export async function acceptInvitation(
  context: Context,
  token: string | undefined,
  passwordHash: string,
): Promise<Account> {
  const { db } = context;
  const userId = await invitationLinks.use(context, token);
  if (!userId) throw spentInvitation();
  const [user] = await db
    .update(users)
    .set({ passwordHash, status: 'active' })
    .where(and(eq(users.id, userId), eq(users.status, 'invited')))
    .returning();
  if (!user) throw spentInvitation();

  const account = only(await accountsWhere(db, eq(users.id, userId)));
  await forgetFailures(db, loginNameOf(account));
  await noteChange({ ...context, actor: asAuthor(user) }, 'user.joined', user);
  return account;
}
