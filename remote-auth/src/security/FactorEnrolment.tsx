import { createPasskey } from '@portal/shared-contracts/passkeys';
import type { FactorSetup, NewFactor } from '@portal/shared-contracts/security';
import { Alert, useErrorMessage, useLanguage } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { CodeField } from './CodeField';
import { RecoveryCodes } from './RecoveryCodes';
import styles from './security.module.css';
import { useWording } from './wording';

interface FactorEnrolmentProps<Added> {
  prepare: () => Promise<FactorSetup>;
  add: (factor: NewFactor) => Promise<Added>;
  /** Runs once any recovery codes have been saved. */
  onDone: (added: Added) => Promise<void> | void;
  hasAuthenticator?: boolean;
}

/** Adds a passkey or an authenticator app, while signing in or afterwards. */
export function FactorEnrolment<Added extends { recovery_codes: string[] }>({
  prepare,
  add,
  onDone,
  hasAuthenticator,
}: FactorEnrolmentProps<Added>): ReactNode {
  const w = useWording();
  const language = useLanguage();
  const messageOf = useErrorMessage();
  const [setup, setSetup] = useState<FactorSetup | { error: unknown }>();
  const [added, setAdded] = useState<Added>();
  const begin = useEffectEvent(() =>
    prepare().then(setSetup, (error: unknown) => setSetup({ error })),
  );
  useEffect(() => void begin(), []);

  async function submit(factor: NewFactor): Promise<void> {
    const result = await add(factor);
    if (result.recovery_codes.length > 0) setAdded(result);
    else await onDone(result);
  }

  if (added) return <RecoveryCodes codes={added.recovery_codes} onSaved={() => onDone(added)} />;
  if (!setup) return null;
  if ('error' in setup) return <Alert type="error" showIcon title={messageOf(setup.error)} />;
  return (
    <div className={styles.flow}>
      <p>{w('setup.passkey-hint')}</p>
      <Form
        onSubmit={async () =>
          submit({ passkey: await createPasskey(setup.passkey_options, language) })
        }
      >
        <SubmitButton block>{w('setup.passkey')}</SubmitButton>
      </Form>
      {!hasAuthenticator && (
        <>
          <p>{w('setup.scan')}</p>
          <img className={styles.qrCode} src={setup.qr_code} alt={w('setup.qr')} />
          <p>
            {w('setup.key')} <code>{setup.secret.replace(/.{4}(?=.)/g, '$& ')}</code>
          </p>
          <Form
            guarded={false}
            onSubmit={({ code }: { code: string }) => submit({ secret: setup.secret, code })}
          >
            <CodeField />
            <SubmitButton block type="default">
              {w('setup.add')}
            </SubmitButton>
          </Form>
        </>
      )}
    </div>
  );
}
