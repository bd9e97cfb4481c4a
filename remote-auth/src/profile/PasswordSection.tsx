import { useHost, useToast } from '@portal/shared-ui/core';
import { Field, Form, Input, SubmitButton, useForm } from '@portal/shared-ui/form';
import { Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { NewPasswordFields } from '../fields/NewPasswordFields';
import { useT } from '../locales/other-pages';

interface Passwords {
  old_password: string;
  new_password: string;
}

export function PasswordSection({ username }: { username: string }): ReactNode {
  const t = useT();
  const toast = useToast();
  const { api } = useHost();
  const [form] = useForm<Passwords>();

  return (
    <Section title={t('login.password')} description={t('profile.password-hint')}>
      <Form
        form={form}
        // A password manager fills it in unasked, which is no reason to stop someone leaving.
        guarded={false}
        onSubmit={({ old_password, new_password }) =>
          api.call('POST /api/v1/user/auth/change_password', {
            body: { old_password, new_password },
          })
        }
        onDone={() => {
          form.resetFields();
          toast.success(t('common.success'));
        }}
      >
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <Field
          name="old_password"
          label={t('profile.current-password')}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input.Password autoComplete="current-password" />
        </Field>
        <NewPasswordFields
          name="new_password"
          label={t('profile.new-password')}
          mismatch={t('password.new-mismatch')}
        />
        <SubmitButton>{t('profile.change-password')}</SubmitButton>
      </Form>
    </Section>
  );
}
