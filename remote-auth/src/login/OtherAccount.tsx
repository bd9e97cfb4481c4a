import type { Account } from '@portal/shared-contracts/host';
import { shellLinks } from '@portal/shared-contracts/routes';
import { normalizeUsername, tppDigits } from '@portal/shared-contracts/session';
import { Link, useHost } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PublicLayout } from '../public/PublicLayout';

interface LinkedName {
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

interface OtherAccountProps {
  account: Account;
  wanted: LinkedName;
}

export function OtherAccount({ account, wanted }: OtherAccountProps): ReactNode {
  const t = useT();
  const { session } = useHost();
  return (
    <PublicLayout
      title={t('login.other-account.title')}
      intro={t('login.other-account.intro', {
        wanted: `${wanted.username} (${wanted.tpp})`,
        current: `${account.profile.username} (${account.organization.tpp_number})`,
      })}
      links={<Link to={shellLinks.home()}>{t('login.other-account.stay')}</Link>}
    >
      <Form size="large" guarded={false} onSubmit={session.signOut}>
        <SubmitButton block>{t('login.other-account.switch')}</SubmitButton>
      </Form>
    </PublicLayout>
  );
}
