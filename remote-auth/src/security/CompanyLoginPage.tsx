import { isApiError } from '@portal/shared-contracts/api';
import { accountLinks, shellLinks } from '@portal/shared-contracts/routes';
import { TEST_STATE_PREFIX } from '@portal/shared-contracts/security';
import { tppDigits } from '@portal/shared-contracts/session';
import type { Grant } from '@portal/shared-contracts/session';
import {
  Alert,
  Link,
  useErrorMessage,
  useHost,
  useLocation,
  useSearchParams,
  useToast,
} from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { readLoginDraft, updateLoginDraft } from '../login/login-draft';
import { LoginForm } from '../login/LoginForm';
import { stepAfter } from '../login/second-step';
import type { Step } from '../login/second-step';
import { TppField } from '../login/TppField';
import { PublicLayout } from '../public/PublicLayout';
import SecondStep from './SecondStep';
import { useWording } from './wording';

/** Only ever a sign-in page, which then goes on as it would have. */
const signInPage = (from?: string | null): string =>
  from && /^\/login(\/sso)?\/?(\?|$)/.test(from) ? from : shellLinks.login();

function StartForm({ from }: { from: string }): ReactNode {
  const { api } = useHost();
  async function leave({ tpp }: { tpp: string }): Promise<void> {
    const { url } = await api.call('POST /auth/company', { body: { tpp } });
    updateLoginDraft({ tpp, from });
    location.assign(url);
  }
  return (
    <Form
      size="large"
      guarded={false}
      initialValues={{ tpp: tppDigits(readLoginDraft().tpp ?? '') }}
      onSubmit={leave}
    >
      <TppField autoFocus />
      <SubmitButton block>{useWording()('company.continue')}</SubmitButton>
    </Form>
  );
}

/** The provider's answer finishes a sign-in or, if it is marked as such, an admin's test. */
function Answer({ from, isTest }: { from: string; isTest: boolean }): ReactNode {
  const w = useWording();
  const toast = useToast();
  const messageOf = useErrorMessage();
  const { api, session, navigate } = useHost();
  const { search: query } = useLocation();
  const [step, setStep] = useState<Step>();
  const [failure, setFailure] = useState<{ error: unknown }>();

  // A whole load, since /login/sso has a Content Security Policy of its own.
  const goOn = (): void => location.replace(from);
  const start = (grant: Grant): Promise<void> => session.start(grant).then(goOn);

  const finish = useEffectEvent(async () => {
    if (!isTest)
      return api
        .call('POST /auth/company/return', { body: { query } })
        .then(start, (error: unknown) => setStep(stepAfter(error)));
    await api.call('POST /cf/v1/dealer-management/company_sign_in/test_result', {
      body: { query },
    });
    toast.success(w('company.tested'));
    navigate(accountLinks.teamSecurity(), { replace: true });
  });
  useEffect(() => void finish().catch((error: unknown) => setFailure({ error })), []);

  if (step) return <SecondStep step={step} onGrant={start} onClose={goOn} />;
  if (!failure) return <p role="status">{w('company.checking')}</p>;
  const { error } = failure;
  const isUnlinked = isApiError(error) && error.extra?.code === 'company_account_unlinked';
  return (
    <>
      <Alert type={isUnlinked ? 'info' : 'error'} showIcon title={messageOf(error)} />
      {isUnlinked && <LoginForm onDone={goOn} />}
    </>
  );
}

export default function CompanyLoginPage(): ReactNode {
  const t = useT();
  const w = useWording();
  const [parameters] = useSearchParams();
  const state = parameters.get('state');
  const isTest = state?.startsWith(TEST_STATE_PREFIX) ?? false;
  // Kept, because signing in discards the draft.
  const [from] = useState(() => signInPage(state ? readLoginDraft().from : parameters.get('from')));

  return (
    <PublicLayout
      title={t('login.company')}
      intro={state ? undefined : w('company.intro')}
      links={
        isTest ? (
          <Link to={accountLinks.teamSecurity()}>{w('company.back')}</Link>
        ) : (
          <a href={from}>{t('public.to-login')}</a>
        )
      }
    >
      {state ? <Answer from={from} isTest={isTest} /> : <StartForm from={from} />}
    </PublicLayout>
  );
}
