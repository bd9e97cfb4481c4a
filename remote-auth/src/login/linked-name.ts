import type { Account } from '@portal/shared-contracts/host';
import { normalizeUsername, tppDigits } from '@portal/shared-contracts/session';

export interface LinkedName {
  tpp: string;
  username: string;
}

/** Whom a sign-in link is for, such as the welcome mail's, unless that is who is signed in. */
export function otherNameIn(
  parameters: URLSearchParams,
  { profile, organization }: Account,
): LinkedName | undefined {
  const tpp = parameters.get('tpp');
  const username = parameters.get('username');
  if (!tpp || !username) return undefined;
  const isSignedIn =
    tppDigits(tpp) === tppDigits(organization.tpp_number) &&
    [profile.username, profile.email].includes(normalizeUsername(username));
  return isSignedIn ? undefined : { tpp, username };
}
