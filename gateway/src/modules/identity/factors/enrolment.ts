import type { ActivityAction } from '@portal/shared-contracts/activity';
import { accountLinks } from '@portal/shared-contracts/routes';
import type { FactorSetup, NewFactor } from '@portal/shared-contracts/security';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import { refusal, seal, translate } from '../../../platform';
import type { AuthoredContext, Context } from '../../../platform';
import { asAuthor } from '../profile/accounts';
import type { User } from '../profile/accounts';
import { browserOf } from '../session/browser-name';
import { mailUser } from '../team/mail-users';
import { noteChange } from '../team/members';
import { authenticatorUri, newSecret, replaceRecoveryCodes, stepOfCode } from './codes';
import { lockFactors, ownerOf } from './holders';
import type { Holder } from './holders';
import { passkeyCreationOptions, readNewPasskey } from './passkeys';
import { secondFactors } from './tables';

const MAX_FACTORS = 20;

export const wrongCode = refusal({
  status: 400,
  code: 'wrong_code',
  field: 'code',
  wording: 'identity:factors.wrong-code',
});
const alreadyAdded = refusal({
  status: 409,
  code: 'factor_exists',
  wording: 'identity:factors.already-added',
});
const tooMany = refusal(
  { status: 409, code: 'too_many_factors', wording: 'identity:factors.too-many' },
  { max: MAX_FACTORS },
);

/** Logs a change to a user's factors, and mails them, in case it wasn't their wish. */
export async function noteFactorChange(
  context: AuthoredContext,
  action: ActivityAction,
  user: User,
): Promise<void> {
  await noteChange(context, action, user);
  await mailUser(context, user.id, (language) => ({
    isForSignIn: true,
    dealerId: user.dealerId,
    subject: translate('identity:factors.mail.subject', language),
    paragraphs: [translate('identity:factors.mail.text', language, { username: user.username })],
    action: {
      label: translate('identity:factors.mail.button', language),
      path: accountLinks.ownSecurity(),
    },
  }));
}

/** The secret isn't stored until it comes back with a right code. */
export async function prepareFactor(context: Context, holder: Holder): Promise<FactorSetup> {
  const { user, dealer, staffMember } = holder;
  const label = staffMember
    ? `${staffMember.username} (${staffMember.organization})`
    : `${user.username} (${dealer.tppNumber})`;
  const secret = newSecret();
  const picture = renderSVG(authenticatorUri(secret, label), { border: 4 });
  return {
    secret,
    qr_code: `data:image/svg+xml;base64,${btoa(picture)}`,
    passkey_options: await passkeyCreationOptions(context, ownerOf(holder).id, label),
  };
}

async function readAuthenticator({ now, config }: Context, { secret, code }: NewFactor) {
  const counter = secret && code ? stepOfCode(secret, code, now) : undefined;
  if (counter === undefined) throw wrongCode();
  return { sealedSecret: await seal(config, { secret }), counter };
}

/** Gives recovery codes if it is the holder's first. */
export async function addFactor(
  context: Context & { request: FastifyRequest },
  holder: Holder,
  given: NewFactor,
): Promise<string[]> {
  const { db, now, request } = context;
  const { id: ownerId, dealerId } = ownerOf(holder);
  await lockFactors(db, ownerId);
  const before = await db.$count(secondFactors, eq(secondFactors.ownerId, ownerId));
  if (before >= MAX_FACTORS) throw tooMany();

  const factor = given.passkey
    ? {
        kind: 'passkey' as const,
        name: given.name ?? browserOf(request),
        ...(await readNewPasskey(context, given.passkey)),
      }
    : {
        kind: 'authenticator' as const,
        name: given.name ?? '',
        ...(await readAuthenticator(context, given)),
      };
  const added = await db
    .insert(secondFactors)
    .values({ ...factor, ownerId, dealerId, createdAt: now })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw alreadyAdded();

  const { user, staffMember } = holder;
  if (!staffMember)
    await noteFactorChange({ ...context, actor: asAuthor(user) }, 'factor.added', user);
  return before === 0 ? replaceRecoveryCodes(db, holder) : [];
}
