import { accountLinks } from '@portal/shared-contracts/routes';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { hashToken, newToken, sendMail, translate } from '../../../platform';
import type { Account } from '../profile/accounts';
import { browserOf } from './browser-name';
import { setCookie } from './cookies';
import type { SignInContext } from './cookies';
import { knownBrowsers } from './tables';

const BROWSER_COOKIE = 'portal_browser';
/** Browsers keep no cookie for longer. */
const REMEMBERED_MS = 400 * DAY_MS;

/** A browser is known by a cookie. A program, which names no origin and may keep none, by its address. */
function markOf(context: SignInContext): string {
  const { cookies, headers, ip } = context.request;
  if (!headers.origin) return `program ${ip}`;
  const token = cookies[BROWSER_COOKIE] ?? newToken();
  setCookie(context, BROWSER_COOKIE, token, REMEMBERED_MS);
  return `browser ${token}`;
}

/** Mails the user about a sign-in from a browser that is new, unless it is their first. */
export async function noteBrowser(
  context: SignInContext,
  { user, dealer }: Account,
): Promise<void> {
  const { db, now, request } = context;
  const markHash = hashToken(markOf(context));
  const known = await db.select().from(knownBrowsers).where(eq(knownBrowsers.userId, user.id));
  const expiresAt = new Date(now.getTime() + REMEMBERED_MS);
  await db
    .insert(knownBrowsers)
    .values({ userId: user.id, markHash, expiresAt })
    .onConflictDoUpdate({
      target: [knownBrowsers.userId, knownBrowsers.markHash],
      set: { expiresAt },
    });
  if (known.length === 0 || known.some((browser) => browser.markHash === markHash)) return;

  const language = user.lang ?? user.mailLang;
  const values = {
    username: user.username,
    tpp: dealer.tppNumber,
    browser: browserOf(request) || translate('identity:new-browser.unknown', language),
    address: request.ip,
  };
  await sendMail(context, {
    isForSignIn: true,
    to: user.email,
    language,
    dealerId: dealer.id,
    subject: translate('identity:new-browser.mail.subject', language),
    paragraphs: [translate('identity:new-browser.mail.text', language, values)],
    action: {
      label: translate('identity:new-browser.mail.button', language),
      path: accountLinks.ownSecurity(),
    },
  });
}
