import type { Account } from '@portal/shared-contracts/host';
import { shellLinks } from '@portal/shared-contracts/routes';
import { Link, useHost } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { PublicLayout } from '../public/PublicLayout';
import type { LinkedName } from './linked-name';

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
