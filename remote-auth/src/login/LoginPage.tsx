import { safeRedirect } from '@portal/shared-contracts/routes';
import { Navigate, useAccount, useSearchParams } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PublicLayout } from '../public/PublicLayout';
import { LoginForm } from './LoginForm';

export function LoginPage(): ReactNode {
  const t = useT();
  const [parameters] = useSearchParams();
  if (useAccount()) return <Navigate replace to={safeRedirect(parameters.get('redirect'))} />;

  return (
    <PublicLayout title={t('login.title')} intro={t('login.intro')}>
      <LoginForm />
    </PublicLayout>
  );
}
