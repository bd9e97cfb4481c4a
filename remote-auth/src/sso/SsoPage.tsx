import { isApiError } from '@portal/shared-contracts/api';
import { shellLinks } from '@portal/shared-contracts/routes';
import {
  Alert,
  Button,
  Link,
  useAccount,
  useErrorMessage,
  useHost,
  useSearchParams,
} from '@portal/shared-ui/core';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { LoginForm } from '../login/LoginForm';
import { PublicLayout } from '../public/PublicLayout';
import { submitCopyOf } from './submit-copy';

/** Signing in happens right here: only this document's CSP lets a form go to a partner site. */
export default function SsoPage(): ReactNode {
  const t = useT();
  const messageOf = useErrorMessage();
  const { api } = useHost();
  const userId = useAccount()?.profile.id;
  const [parameters] = useSearchParams();
  const [SAMLRequest, RelayState, sp] = ['SAMLRequest', 'RelayState', 'sp'].map(
    (name) => parameters.get(name) ?? undefined,
  );
  const [failure, setFailure] = useState<{ error: unknown }>();
  const tryAgain = (): void => setFailure(undefined);

  useEffect(() => {
    if (!SAMLRequest || !userId || failure) return;
    const leaving = new AbortController();
    api
      .call(
        'POST /auth/saml/auth',
        { query: { sp, platform: 'web', RelayState }, body: { SAMLRequest, RelayState } },
        { document: true, signal: leaving.signal },
      )
      .then(submitCopyOf)
      .catch((error: unknown) => leaving.signal.aborted || setFailure({ error }));
    return () => leaving.abort();
  }, [api, userId, failure, SAMLRequest, RelayState, sp]);

  const hasSessionEnded = isApiError(failure?.error) && failure.error.status === 401;
  const needsSignIn = SAMLRequest !== undefined && (!userId || hasSessionEnded);

  function content(): ReactNode {
    if (needsSignIn) return <LoginForm onDone={tryAgain} />;
    if (!SAMLRequest) return <Alert type="warning" showIcon title={t('sso.no-request')} />;
    if (!failure) return <p role="status">{t('sso.leaving')}</p>;
    return (
      <>
        <Alert type="error" showIcon title={messageOf(failure.error)} />
        <Button size="large" onClick={tryAgain}>
          {t('ui.retry')}
        </Button>
      </>
    );
  }

  return (
    <PublicLayout
      title={t('sso.title')}
      intro={needsSignIn ? t('sso.intro') : undefined}
      links={
        !needsSignIn && (
          <Link to={shellLinks.login()}>{t(userId ? 'ui.go-home' : 'public.to-login')}</Link>
        )
      }
    >
      {content()}
    </PublicLayout>
  );
}
