import { isApiError } from '@portal/shared-contracts/api';
import {
  formatLoginName,
  isTppNumber,
  loginErrorKey,
  TPP_PREFIX,
  tppDigits,
} from '@portal/shared-contracts/session';
import { useHost } from '@portal/shared-ui/core';
import { Field, Form, Input, satisfying, SubmitButton } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface Credentials {
  /** Without the prefix. */
  tpp: string;
  username: string;
  password: string;
}

/** A gateway that is down or busy hasn't judged the password, so it mustn't be called wrong. */
const wasJudged = (status: number): boolean => status >= 400 && status < 500 && status !== 429;

export function LoginForm(): ReactNode {
  const t = useT();
  const { api, session } = useHost();

  async function signIn({ tpp, username, password }: Credentials): Promise<void> {
    const body = {
      username: formatLoginName({ tpp: TPP_PREFIX + tpp, username }),
      password: password.trim(),
    };
    await session.start(await api.call('POST /auth/', { body }));
  }

  return (
    <Form<Credentials>
      size="large"
      guarded={false}
      onSubmit={signIn}
      describeFailure={(error) =>
        isApiError(error) && wasJudged(error.status) ? t(loginErrorKey(error.status)) : undefined
      }
    >
      <Field
        name="tpp"
        label={t('login.tpp')}
        normalize={tppDigits}
        rules={[
          { required: true, message: t('login.tpp-helper') },
          satisfying((digits) => isTppNumber(TPP_PREFIX + digits), t('login.tpp-invalid')),
        ]}
      >
        <Input prefix={TPP_PREFIX} inputMode="numeric" autoComplete="on" autoFocus />
      </Field>
      <Field
        name="username"
        label={t('login.username')}
        rules={[{ required: true, whitespace: true, message: t('login.username-helper') }]}
      >
        <Input autoComplete="username" autoCapitalize="none" spellCheck={false} />
      </Field>
      <Field
        name="password"
        label={t('login.password')}
        rules={[{ required: true, whitespace: true, message: t('login.password-helper') }]}
      >
        <Input.Password autoComplete="current-password" />
      </Field>
      <SubmitButton block>{t('login.submit')}</SubmitButton>
    </Form>
  );
}
