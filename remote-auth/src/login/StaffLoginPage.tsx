import { safeRedirect, shellLinks } from '@portal/shared-contracts/routes';
import { Link, useHost, useNavigate, useSearchParams } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { PublicLayout } from '../public/PublicLayout';
import { CredentialsForm } from './CredentialsForm';

/** It shows to someone who is signed in too, since staff go from one dealer to the next. */
export default function StaffLoginPage(): ReactNode {
  const t = useT();
  const { api } = useHost();
  const navigate = useNavigate();
  const [parameters] = useSearchParams();

  return (
    <PublicLayout
      title={t('login.admin.title')}
      intro={t('login.admin.intro')}
      links={<Link to={shellLinks.login()}>{t('public.to-login')}</Link>}
    >
      <CredentialsForm
        asksOrganization
        signIn={(body) => api.call('POST /auth/admin', { body })}
        onDone={() => void navigate(safeRedirect(parameters.get('redirect')), { replace: true })}
      />
    </PublicLayout>
  );
}
