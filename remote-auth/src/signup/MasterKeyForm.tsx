import { accountLinks } from '@portal/shared-contracts/routes';
import { Alert, Button, LinkButton, useHost, useToast } from '@portal/shared-ui/core';
import { Field, Form, Input, SubmitButton, useForm, useWatch } from '@portal/shared-ui/form';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import type { ApplicationState } from '../register/Application';

export function MasterKeyForm(): ReactNode {
  const t = useT();
  const toast = useToast();
  const { api } = useHost();
  const [form] = useForm<{ key: string }>();
  const masterKey = (useWatch('key', form) ?? '').trim();
  const [validated, setValidated] = useState<{ key: string; signupUrl: string | null }>();
  const isValid = validated?.key === masterKey;

  async function validate(typed: { key: string }): Promise<void> {
    const key = typed.key.trim();
    try {
      const { valid, signup_url } = await api.call('GET /cf/v1/external/master_key_validation', {
        query: { master_key_token: key },
      });
      if (valid) setValidated({ key, signupUrl: signup_url });
      else form.setFields([{ name: 'key', errors: [t('register.master-key.validate.invalid')] }]);
    } catch {
      toast.error(t('register.master-key.validate.failed'));
    }
  }

  const signUp = { type: 'primary', size: 'large', children: t('key.sign-up') } as const;
  return (
    <>
      <Form form={form} size="large" guarded={false} onSubmit={validate}>
        <Field name="key" label={t('key.label')} rules={[{ required: true, whitespace: true }]}>
          <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
        </Field>
        {isValid ? (
          <Alert type="success" showIcon title={t('register.master-key.validate.valid')} />
        ) : (
          <SubmitButton block disabled={!masterKey}>
            {t('key.validate')}
          </SubmitButton>
        )}
      </Form>
      {isValid &&
        (validated.signupUrl ? (
          <Button {...signUp} href={validated.signupUrl} />
        ) : (
          <LinkButton
            {...signUp}
            to={accountLinks.register()}
            state={{ masterKey } satisfies ApplicationState}
          />
        ))}
    </>
  );
}
