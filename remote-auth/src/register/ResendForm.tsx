import { isEmail, MAX_LINKS_AN_HOUR } from '@portal/shared-contracts/rules';
import { Alert, useHost } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { EmailField } from '../fields/PersonFields';
import { useT } from '../locales/other-pages';

/** Asks for the address only when it isn't known. */
export function ResendForm({ email }: { email: string }): ReactNode {
  const t = useT();
  const { api } = useHost();
  const [outcome, setOutcome] = useState<'sent' | 'limited'>();

  async function resend(typed: { email?: string }): Promise<void> {
    setOutcome(undefined);
    const { limit_reached } = await api.call('POST /api/v1/dealer/dealer/resend_activation', {
      body: { email: typed.email ?? email },
    });
    setOutcome(limit_reached ? 'limited' : 'sent');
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
      {outcome === 'sent' && <Alert type="success" showIcon title={t('register.resent')} />}
      {outcome === 'limited' && (
        <Alert
          type="warning"
          showIcon
          title={t('register.not-resent', { max: MAX_LINKS_AN_HOUR })}
        />
      )}
    </>
  );
}
