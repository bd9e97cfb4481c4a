import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { seal, unseal } from '../../../platform';
import { clearCookie, setCookie } from '../session/cookies';
import type { SignInContext } from '../session/cookies';
import type { Provider } from './tables';

// How far a browser has come in a company sign-in. It keeps that itself, in a sealed cookie.

const COOKIE = 'portal_company';
const LASTS_MS = 15 * MINUTE_MS;

/** What the provider's answer must match. */
export interface Checks {
  state: string;
  nonce: string;
  codeVerifier: string;
}

/** Who the provider says has signed in. */
export interface Identity {
  subject: string;
  emails: string[];
}

interface Stage {
  /** The browser is at the provider. */
  checks?: Checks;
  /** For a test: the admin who began it. */
  testerId?: string;
  /** The provider vouched for someone who isn't linked to a user yet. */
  unlinked?: Identity;
}

interface Progress extends Stage {
  dealerId: string;
  /** Whatever began under earlier settings is void. */
  providerSavedAt: number;
  until: number;
}

type Browser = Omit<SignInContext, 'db'>;

export async function keepProgress(
  context: Browser,
  provider: Provider,
  stage: Stage,
): Promise<void> {
  const progress: Progress = {
    ...stage,
    dealerId: provider.dealerId,
    providerSavedAt: provider.savedAt.getTime(),
    until: context.now.getTime() + LASTS_MS,
  };
  setCookie(context, COOKIE, await seal(context.config, progress), LASTS_MS);
}

export async function readProgress({
  request,
  config,
  now,
}: Browser): Promise<Progress | undefined> {
  const sealed = request.cookies[COOKIE];
  const progress = sealed && (await unseal<Progress>(config, sealed).catch(() => undefined));
  return progress && progress.until > now.getTime() ? progress : undefined;
}

export const isFor = (progress: Progress, provider: Provider): boolean =>
  progress.dealerId === provider.dealerId &&
  progress.providerSavedAt === provider.savedAt.getTime();

export const forgetProgress = (context: Browser): void => clearCookie(context, COOKIE);
