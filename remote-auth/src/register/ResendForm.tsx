import { isEmail } from '@portal/shared-contracts/rules';
import { Alert, useHost } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { EmailField } from '../fields/PersonFields';
import { useT } from '../locales';

/** Asks for the address only when it isn't known. */
export function ResendForm({ email }: { email: string }): ReactNode {
  const t = useT();
  const { api } = useHost();
  const [isSent, setIsSent] = useState(false);

  async function resend(typed: { email?: string }): Promise<void> {
    setIsSent(false);
    await api.call('POST /api/v1/dealer/dealer/resend_activation', {
      body: { email: typed.email ?? email },
    });
    setIsSent(true);
  }

  return (
    <>
      <Form
        size="large"
        guarded={false}
        onSubmit={resend}
        describeFailure={() => t('register.resend-failed')}
      >
        {!isEmail(email) && <EmailField own />}
        <SubmitButton block>{t('register.resend')}</SubmitButton>
      </Form>
      {isSent && <Alert type="success" showIcon title={t('register.resent')} />}
    </>
  );
}
