import { gatewayPageLinks } from '@portal/shared-contracts/routes';
import { formatLoginName } from '@portal/shared-contracts/session';
import { useHost, useLanguage, useLocation } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from '../public/PublicLayout.module.css';
import { CredentialsForm } from './CredentialsForm';
import { OtherWays } from './OtherWays';

/** A dealer's sign-in. */
export function LoginForm({ onDone }: { onDone?: () => void }): ReactNode {
  const t = useT();
  const { api } = useHost();
  // Leaving the portal would lose where the user was going, and any form that waits for them there.
  const target = useLocation().search ? '_blank' : undefined;
  return (
    <CredentialsForm
      signIn={({ password, ...name }) =>
        api.call('POST /auth/', { body: { username: formatLoginName(name), password } })
      }
      onDone={onDone}
      otherWays={(start) => <OtherWays onGrant={start} />}
      belowPassword={
        <a
          className={styles.aside}
          href={gatewayPageLinks.forgotPassword(useLanguage())}
          target={target}
        >
          {t('login.forgot')}
        </a>
      }
    />
  );
}
