import { accountLinks, safeRedirect } from '@portal/shared-contracts/routes';
import { Link, LinkButton, Navigate, useAccount, useSearchParams } from '@portal/shared-ui/core';
import { lazy, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PublicLayout } from '../public/PublicLayout';
import { otherNameIn } from './linked-name';
import { updateLoginDraft } from './login-draft';
import { LoginForm } from './LoginForm';

const OtherAccount = lazy(async () => ({
  default: (await import('./OtherAccount')).OtherAccount,
}));

export function LoginPage(): ReactNode {
  const t = useT();
  const [parameters] = useSearchParams();
  const account = useAccount();
  const redirect = parameters.get('redirect') ?? undefined;
  useEffect(() => updateLoginDraft({ redirect }), [redirect]);
  // Whoever signs in here has chosen their account, even if the link named another.
  const [hasShownForm, setHasShownForm] = useState(false);
  if (!account && !hasShownForm) setHasShownForm(true);

  const wanted = account && !hasShownForm && otherNameIn(parameters, account);
  if (wanted) return <OtherAccount account={account} wanted={wanted} />;
  if (account) return <Navigate replace to={safeRedirect(redirect)} />;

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
