import { signWithPasskey } from '@portal/shared-contracts/passkeys';
import type { Proof } from '@portal/shared-contracts/security';
import type { Grant } from '@portal/shared-contracts/session';
import { Alert, Button, useHost, useLanguage } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import type { Step } from '../login/second-step';
import { CodeField } from './CodeField';
import { FactorEnrolment } from './FactorEnrolment';
import styles from './security.module.css';
import { useWording } from './wording';

interface SecondStepProps {
  step: Step;
  onGrant: (grant: Grant) => Promise<void>;
  onClose: () => void;
}

/** What follows a password or a company account: a second factor, or setting up the first one. */
export default function SecondStep({ step, onGrant, onClose }: SecondStepProps): ReactNode {
  const w = useWording();
  const language = useLanguage();
  const { api } = useHost();
  const finish = (body: Proof) => api.call('POST /auth/second_step', { body }).then(onGrant);

  return (
    <div className={styles.flow}>
      {step === 'second_factor_missing' ? (
        <>
          <Alert type="info" showIcon title={w('step.missing')} />
          <FactorEnrolment<Grant & { recovery_codes: string[] }>
            prepare={() => api.call('POST /auth/second_step/setup', {})}
            add={(body) => api.call('POST /auth/second_step/factor', { body })}
            onDone={onGrant}
          />
        </>
      ) : (
        <>
          <p>{w('step.intro')}</p>
          <Form size="large" guarded={false} onSubmit={finish}>
            <CodeField autoFocus />
            <SubmitButton block>{w('step.verify')}</SubmitButton>
          </Form>
          <Form
            size="large"
            onSubmit={async () => finish({ passkey: await signWithPasskey(api, language) })}
          >
            <SubmitButton block type="default">
              {w('step.passkey')}
            </SubmitButton>
          </Form>
        </>
      )}
      <Button type="link" onClick={onClose}>
        {w('step.restart')}
      </Button>
    </div>
  );
}
