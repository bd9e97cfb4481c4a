import { accountLinks } from '@portal/shared-contracts/routes';
import type { Grant } from '@portal/shared-contracts/session';
import {
  Button,
  LinkButton,
  useErrorMessage,
  useHost,
  useLanguage,
  useLocation,
  useToast,
} from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from '../public/PublicLayout.module.css';

/** Signing in without a password. */
export function OtherWays({ onGrant }: { onGrant: (grant: Grant) => Promise<void> }): ReactNode {
  const t = useT();
  const toast = useToast();
  const language = useLanguage();
  const messageOf = useErrorMessage();
  const { api } = useHost();
  const { pathname, search } = useLocation();

  async function signInWithPasskey(): Promise<void> {
    try {
      const { signWithPasskey } = await import('@portal/shared-contracts/passkeys');
      const passkey = await signWithPasskey(api, language);
      await onGrant(await api.call('POST /auth/passkey', { body: { passkey } }));
    } catch (error) {
      toast.error(messageOf(error));
    }
  }

  return (
    <div className={styles.otherWays}>
      <Button size="large" onClick={() => void signInWithPasskey()}>
        {t('login.passkey')}
      </Button>
      <LinkButton size="large" to={accountLinks.companyLogin(pathname + search)}>
        {t('login.company')}
      </LinkButton>
    </div>
  );
}
