import type { ResultOf } from '@portal/shared-contracts/api';
import { accountLinks, shellLinks } from '@portal/shared-contracts/routes';
import { ACTIVATION_LINK_HOURS } from '@portal/shared-contracts/rules';
import { formatLoginName } from '@portal/shared-contracts/session';
import type { Grant } from '@portal/shared-contracts/session';
import type { InvitationLink } from '@portal/shared-contracts/signup';
import { Link, LinkButton, useHost, useNavigate } from '@portal/shared-ui/core';
import { Field, Form, Input, SubmitButton } from '@portal/shared-ui/form';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { NewPasswordFields } from '../fields/NewPasswordFields';
import { useT } from '../locales/other-pages';
import { stepAfter } from '../login/second-step';
import type { Step } from '../login/second-step';
import { PublicLayout } from '../public/PublicLayout';
import SecondStep from '../security/SecondStep';
import { ConsentField } from './ConsentField';
import { ResendForm } from './ResendForm';
import { asHolderOf, useRegister } from './use-register';

const CHECK = 'GET /api/v1/dealer/dealer/invitation';

/** A link counts as valid until the gateway says otherwise; submitting is the real test. */
function useLinkState(token: string): [ResultOf<typeof CHECK>['state'], checkAgain: () => void] {
  const { api } = useHost();
  const [state, setState] = useState<ResultOf<typeof CHECK>['state']>('valid');
  const [checks, setChecks] = useState(0);
  useEffect(() => {
    api.call(CHECK, {}, asHolderOf(token)).then(
      (invitation) => setState(invitation.state),
      () => undefined,
    );
  }, [api, token, checks]);
  return [state, () => setChecks((count) => count + 1)];
}

export function Invitation({ link }: { link: InvitationLink }): ReactNode {
  const t = useT();
  const { api, session } = useHost();
  const navigate = useNavigate();
  const register = useRegister(link.token);
  const [state, checkAgain] = useLinkState(link.token);
  const [pending, setPending] = useState<{ step: Step; signInPage: string }>();
  const leaveFor = (path: string): void => void navigate(path, { replace: true });
  const start = (grant: Grant): Promise<void> =>
    session.start(grant).then(() => leaveFor(shellLinks.home()));

  async function accept({ user: { password } }: { user: { password: string } }): Promise<void> {
    const registered = await register({
      user: { username: link.email, password },
      tpp_number: link.tpp,
    });
    if (!registered?.tpp_number) return checkAgain();

    const name = { tpp: registered.tpp_number, username: registered.username };
    const signInPage = accountLinks.loginAs(name.tpp, name.username);
    await api
      .call('POST /auth/', { body: { username: formatLoginName(name), password } })
      .then(start, (error: unknown) => setPending({ step: stepAfter(error), signInPage }))
      // The password is set either way, so the sign-in page can finish the job.
      .catch(() => leaveFor(signInPage));
  }

  if (pending) {
    return (
      <PublicLayout title={t('login.title')}>
        <SecondStep
          step={pending.step}
          onGrant={start}
          onClose={() => leaveFor(pending.signInPage)}
        />
      </PublicLayout>
    );
  }
  if (state === 'used') {
    return (
      <PublicLayout title={t('register.used')}>
        <LinkButton type="primary" size="large" to={accountLinks.loginAs(link.tpp, link.email)}>
          {t('login.submit')}
        </LinkButton>
      </PublicLayout>
    );
  }
  if (state !== 'valid') {
    const cause = state === 'expired' ? state : 'unknown';
    return (
      <PublicLayout
        title={t(`register.${cause}`)}
        intro={t(`register.${cause}-hint`, { hours: ACTIVATION_LINK_HOURS })}
        links={<Link to={shellLinks.login()}>{t('public.to-login')}</Link>}
      >
        <ResendForm email={link.email} />
      </PublicLayout>
    );
  }

  return (
    <PublicLayout title={t('register.invited.title')}>
      <Form size="large" guarded={false} onSubmit={accept}>
        <Field label={t('login.tpp')} htmlFor="tpp">
          <Input id="tpp" value={link.tpp} readOnly variant="filled" />
        </Field>
        <Field label={t('person.email')} htmlFor="email">
          <Input id="email" value={link.email} readOnly variant="filled" autoComplete="username" />
        </Field>
        <NewPasswordFields
          name={['user', 'password']}
          label={t('login.password')}
          mismatch={t('user.validate.password-dismatch')}
        />
        <ConsentField name="consent" documents={['terms', 'privacy']} />
        <SubmitButton block>{t('register.invited.submit')}</SubmitButton>
      </Form>
    </PublicLayout>
  );
}
