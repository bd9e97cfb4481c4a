import { isApiError } from '@portal/shared-contracts/api';
import {
  loginErrorKey,
  normalizeUsername,
  TPP_PREFIX,
  tppDigits,
} from '@portal/shared-contracts/session';
import type { Grant } from '@portal/shared-contracts/session';
import { onDemand, useHost, useSearchParams } from '@portal/shared-ui/core';
import { Field, Form, Input, SubmitButton } from '@portal/shared-ui/form';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { readLoginDraft, updateLoginDraft } from './login-draft';
import { stepAfter } from './second-step';
import type { Step } from './second-step';
import { TppField } from './TppField';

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
  otherWays?: (start: (grant: Grant) => Promise<void>) => ReactNode;
}

const SecondStep = onDemand(() => import('../security/SecondStep'));

/** A gateway that is down or busy hasn't judged the password, and after a 403 it was right. */
const wasJudged = (status: number): boolean =>
  status >= 400 && status < 500 && ![403, 429].includes(status);

export function CredentialsForm({
  signIn,
  onDone,
  asksOrganization,
  belowPassword,
  otherWays,
}: CredentialsFormProps): ReactNode {
  const t = useT();
  const { session } = useHost();
  const [parameters] = useSearchParams();
  const draft = readLoginDraft();

  const [step, setStep] = useState<Step>();

  async function start(grant: Grant): Promise<void> {
    await session.start(grant);
    updateLoginDraft(null);
    onDone?.();
  }

  const submit = (typed: Credentials): Promise<void> =>
    signIn({
      ...typed,
      tpp: TPP_PREFIX + typed.tpp,
      username: normalizeUsername(typed.username),
      password: typed.password.trim(),
    }).then(start, (error: unknown) => setStep(stepAfter(error)));

  if (step) return <SecondStep step={step} onGrant={start} onClose={() => setStep(undefined)} />;
  return (
    <>
      <Form<Credentials>
        size="large"
        guarded={false}
        initialValues={{
          tpp: tppDigits(parameters.get('tpp') ?? draft.tpp ?? ''),
          username: parameters.get('username') ?? draft.username ?? '',
        }}
        onValuesChange={(_, { tpp, username }) => updateLoginDraft({ tpp, username })}
        onSubmit={submit}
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
        <TppField autoFocus={!asksOrganization} />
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
      {otherWays?.(start)}
    </>
  );
}
