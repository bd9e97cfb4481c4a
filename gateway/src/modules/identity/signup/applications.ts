import { accountLinks } from '@portal/shared-contracts/routes';
import { ACTIVATION_LINK_HOURS, HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { LinkPurpose, only, recordActivity, refusal, sendMail, translate } from '../../../platform';
import type { Context, RequestContext } from '../../../platform';
import { asAuthor, createDealer } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { findUnusedKey } from './master-keys';
import { applications, masterKeys } from './tables';

export type Application = typeof applications.$inferSelect;
type Details = NonNullable<
  RequestContext<'POST /api/v1/dealer/dealer/register'>['body']['application']
>;

export const ACTIVATION_PATH = '/pages/activate-partner';
export const activationLinks = new LinkPurpose('activate-partner', ACTIVATION_LINK_HOURS * HOUR_MS);

const invalidKey = refusal({
  status: 400,
  code: 'master_key_invalid',
  field: 'application.master_key',
  wording: 'register.master-key.validate.invalid',
});

/** False when it is past the limit, and sends nothing. */
export async function mailActivation(context: Context, application: Application): Promise<boolean> {
  const { id, email, lang: language, firstName: name, businessName: business } = application;
  if (await activationLinks.isFlooded(context, id)) return false;
  const token = await activationLinks.issue(context, id);
  await sendMail(context, {
    isForSignIn: true,
    to: email,
    language,
    subject: translate('identity:signup.activation-mail.subject', language),
    paragraphs: [
      translate('identity:signup.activation-mail.greeting', language, { name }),
      translate('identity:signup.activation-mail.text', language, {
        business,
        hours: ACTIVATION_LINK_HOURS,
      }),
    ],
    action: {
      label: translate('identity:signup.activation-mail.button', language),
      path: `${ACTIVATION_PATH}?token=${token}&lang=${language}`,
    },
  });
  return true;
}

/** Leaves the key unused, so that a mistyped address costs nothing. */
export async function apply(
  context: Context,
  applicant: Pick<Application, 'email' | 'passwordHash'>,
  details: Details,
): Promise<void> {
  const { db, now } = context;
  const key = await findUnusedKey(db, details.master_key);
  if (!key) throw invalidKey();

  // An earlier try's link would activate its password, which the applicant no longer expects.
  await db
    .delete(applications)
    .where(and(eq(applications.masterKeyId, key.id), eq(applications.email, applicant.email)));
  const added = await db
    .insert(applications)
    .values({
      ...applicant,
      masterKeyId: key.id,
      businessName: details.business_name,
      firstName: details.first_name,
      lastName: details.last_name,
      lang: details.lang,
      timezone: details.timezone,
      referral: details.referral || null,
      createdAt: now,
    })
    .returning();
  await mailActivation(context, only(added));
}

/** Uses the master key up and makes the dealer. Undefined if another application got there first. */
export async function activate(
  context: Context,
  application: Application,
): Promise<Account | undefined> {
  const { db, now } = context;
  const { email, firstName, lastName, passwordHash, lang, timezone, referral } = application;
  const ofKey = eq(masterKeys.id, application.masterKeyId);
  const [key] = await db.select().from(masterKeys).where(ofKey).for('update');
  if (!key || key.usedBy) return undefined;

  const dealer = await createDealer(
    context,
    { name: application.businessName, referral },
    application,
  );
  await db.update(masterKeys).set({ usedBy: dealer.id }).where(ofKey);
  await db.delete(applications).where(eq(applications.masterKeyId, key.id));
  const user = only(
    await db
      .insert(users)
      .values({
        // The application's links go on naming whoever it became.
        id: application.id,
        dealerId: dealer.id,
        username: email,
        role: 'dealer_admin',
        status: 'active',
        email,
        firstName,
        lastName,
        passwordHash,
        lang,
        timezone,
        createdAt: now,
      })
      .returning(),
  );
  await recordActivity({ ...context, actor: asAuthor(user) }, 'dealer.created', dealer);

  const values = { tpp: dealer.tppNumber, business: dealer.name };
  await sendMail(context, {
    isForSignIn: true,
    to: email,
    language: lang,
    subject: translate('identity:signup.welcome-mail.subject', lang, values),
    paragraphs: [translate('identity:signup.welcome-mail.text', lang, values)],
    action: {
      label: translate('identity:signup.welcome-mail.button', lang),
      path: accountLinks.loginAs(dealer.tppNumber, email),
    },
  });
  return { user, dealer };
}
