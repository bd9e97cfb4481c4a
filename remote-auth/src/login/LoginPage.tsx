import { accountLinks, safeRedirect } from '@portal/shared-contracts/routes';
import { Link, LinkButton, Navigate, useAccount, useSearchParams } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PublicLayout } from '../public/PublicLayout';
import { LoginForm } from './LoginForm';

export function LoginPage(): ReactNode {
  const t = useT();
  const [parameters] = useSearchParams();
  if (useAccount()) return <Navigate replace to={safeRedirect(parameters.get('redirect'))} />;

  return (
    <PublicLayout
      title={t('login.title')}
      intro={t('login.intro')}
      links={
        <>
          <Link to={accountLinks.partnerProgramme()}>{t('login.become-partner')}</Link>
          <Link to={accountLinks.status()}>{t('status.title')}</Link>
        </>
      }
    >
      <LoginForm />
      <LinkButton size="large" to={accountLinks.masterKey()}>
        {t('login.register')}
      </LinkButton>
    </PublicLayout>
  );
}
