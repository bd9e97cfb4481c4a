import { isApiError } from '@portal/shared-contracts/api';
import {
  isTppNumber,
  loginErrorKey,
  normalizeUsername,
  TPP_PREFIX,
  tppDigits,
} from '@portal/shared-contracts/session';
import type { Grant } from '@portal/shared-contracts/session';
import { useHost, useSearchParams } from '@portal/shared-ui/core';
import { Field, Form, Input, satisfying, SubmitButton } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { readLoginDraft, updateLoginDraft } from './login-draft';

export interface Credentials {
  organization: string;
  tpp: string;
  username: string;
  password: string;
}

interface CredentialsFormProps {
  /** Gets the tidied values, the TPP number with its prefix. */
  signIn: (credentials: Credentials) => Promise<Grant>;
  onDone?: () => void;
  asksOrganization?: boolean;
  belowPassword?: ReactNode;
}

/** A gateway that is down or busy hasn't judged the password, so it mustn't be called wrong. */
const wasJudged = (status: number): boolean => status >= 400 && status < 500 && status !== 429;

export function CredentialsForm({
  signIn,
  onDone,
  asksOrganization,
  belowPassword,
}: CredentialsFormProps): ReactNode {
  const t = useT();
  const { session } = useHost();
  const [parameters] = useSearchParams();
  const draft = readLoginDraft();

  async function submit(typed: Credentials): Promise<void> {
    const grant = await signIn({
      ...typed,
      tpp: TPP_PREFIX + typed.tpp,
      username: normalizeUsername(typed.username),
      password: typed.password.trim(),
    });
    await session.start(grant);
    updateLoginDraft(null);
  }

  return (
    <Form<Credentials>
      size="large"
      guarded={false}
      initialValues={{
        tpp: tppDigits(parameters.get('tpp') ?? draft.tpp ?? ''),
        username: parameters.get('username') ?? draft.username ?? '',
      }}
      onValuesChange={(_, { tpp, username }) => updateLoginDraft({ tpp, username })}
      onSubmit={submit}
      onDone={onDone}
      describeFailure={(error) =>
        isApiError(error) && wasJudged(error.status) ? t(loginErrorKey(error.status)) : undefined
      }
    >
      {asksOrganization && (
        <Field
          name="organization"
          label={t('login.organization')}
          rules={[{ required: true, whitespace: true, message: t('login.organization-helper') }]}
        >
          <Input autoCapitalize="none" spellCheck={false} autoFocus />
        </Field>
      )}
      <Field
        name="tpp"
        label={t('login.tpp')}
        normalize={tppDigits}
        rules={[
          { required: true, message: t('login.tpp-helper') },
          satisfying((digits) => isTppNumber(TPP_PREFIX + digits), t('login.tpp-invalid')),
        ]}
      >
        <Input
          prefix={TPP_PREFIX}
          inputMode="numeric"
          autoComplete="on"
          autoFocus={!asksOrganization}
        />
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
      {belowPassword}
      <SubmitButton block>{t('login.submit')}</SubmitButton>
    </Form>
  );
}
