import type { Language } from '@portal/shared-contracts/i18n';
import { and, eq } from 'drizzle-orm';
import { sendMail } from '../../platform';
import type { Context, Mail } from '../../platform';
import { users } from '../identity';

export async function mailAdmins(
  context: Context,
  dealerId: string,
  compose: (language: Language) => Pick<Mail, 'subject' | 'paragraphs' | 'action'>,
): Promise<void> {
  const admins = await context.db
    .select()
    .from(users)
    .where(
      and(eq(users.dealerId, dealerId), eq(users.role, 'dealer_admin'), eq(users.status, 'active')),
    );
  for (const admin of admins) {
    const language = admin.lang ?? admin.mailLang;
    await sendMail(context, { to: admin.email, language, dealerId, ...compose(language) });
  }
}
