import type { Language } from '@portal/shared-contracts/i18n';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { sendMail } from '../../../platform';
import type { Context, Mail } from '../../../platform';
import { hasRoleIn } from '../profile/dealer-gates';
import { users } from '../profile/tables';

export type Compose = (language: Language) => Omit<Mail, 'to' | 'language'>;

/** Each active user gets a mail of their own, in their language. */
async function mailUsers(
  context: Context,
  chosen: SQL | undefined,
  compose: Compose,
): Promise<void> {
  const recipients = await context.db
    .select()
    .from(users)
    .where(and(chosen, eq(users.status, 'active')));
  for (const { email, lang, mailLang } of recipients) {
    const language = lang ?? mailLang;
    await sendMail(context, { to: email, language, ...compose(language) });
  }
}

export const mailUser = (context: Context, userId: string, compose: Compose): Promise<void> =>
  mailUsers(context, eq(users.id, userId), compose);

export const mailAdmins = (context: Context, dealerId: string, compose: Compose): Promise<void> =>
  mailUsers(context, and(eq(users.dealerId, dealerId), eq(users.role, 'dealer_admin')), compose);

/** About licenses and money: the admins, and whoever does the billing. */
export const mailBuyers = (context: Context, dealerId: string, compose: Compose): Promise<void> =>
  mailUsers(context, and(eq(users.dealerId, dealerId), hasRoleIn('purchases')), compose);
