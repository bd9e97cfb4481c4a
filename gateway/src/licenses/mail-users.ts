import type { Language } from '@portal/shared-contracts/i18n';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Mail } from '../mail/render';
import { sendMail } from '../mail/send';
import type { Work } from '../platform/http/context';
import { users } from '../profile/tables';

export type Compose = (language: Language) => Omit<Mail, 'to' | 'language'>;

/** Each active user gets a mail of their own, in their language. */
async function mailUsers(work: Work, chosen: SQL | undefined, compose: Compose): Promise<void> {
  const recipients = await work.db
    .select()
    .from(users)
    .where(and(chosen, eq(users.status, 'active')));
  for (const { email, lang } of recipients) {
    const language = lang ?? 'en-US';
    await sendMail(work, { to: email, language, ...compose(language) });
  }
}

export const mailUser = (work: Work, userId: string, compose: Compose): Promise<void> =>
  mailUsers(work, eq(users.id, userId), compose);

export const mailAdmins = (work: Work, dealerId: string, compose: Compose): Promise<void> =>
  mailUsers(work, and(eq(users.dealerId, dealerId), eq(users.role, 'dealer_admin')), compose);
