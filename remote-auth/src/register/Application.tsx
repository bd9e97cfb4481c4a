import { accountLinks } from '@portal/shared-contracts/routes';
import { ACTIVATION_LINK_HOURS, MAX_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { Link, useLocation, useNavigate, usePreferences } from '@portal/shared-ui/core';
import { Field, FieldRow, Form, Input, SubmitButton } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { LanguageField, TimeZoneField } from '../fields/LocaleFields';
import { NewPasswordFields } from '../fields/NewPasswordFields';
import { EmailField, NAME_RULES, NameFields } from '../fields/PersonFields';
import { useT } from '../locales/other-pages';
import { backToLogin } from '../login/login-draft';
import { PublicLayout } from '../public/PublicLayout';
import { ConsentField } from './ConsentField';
import { ResendForm } from './ResendForm';
import { useRegister } from './use-register';
import type { Registration } from './use-register';

/** In the history entry, which survives a reload and keeps the key out of the address. */
export interface ApplicationState {
  masterKey?: string;
  sentTo?: string;
}

const field = (name: keyof NonNullable<Registration['application']>): string[] => [
  'application',
  name,
];

export default function Application(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const register = useRegister();
  const { language, timeZone } = usePreferences();
  const { masterKey, sentTo } = (useLocation().state ?? {}) as ApplicationState;
  const toLogin = <Link to={backToLogin()}>{t('public.to-login')}</Link>;

  if (sentTo) {
    return (
      <PublicLayout
        title={t('register.sent.title')}
        intro={t('register.sent.intro', { email: sentTo, hours: ACTIVATION_LINK_HOURS })}
        links={toLogin}
      >
        <ResendForm email={sentTo} />
      </PublicLayout>
    );
  }

  async function apply({ user, application }: Registration): Promise<void> {
    const registered = await register({ user, application });
    if (!registered) return;
    const state: ApplicationState = { sentTo: registered.username };
    void navigate(accountLinks.register(), { replace: true, state });
  }

  return (
    <PublicLayout wide title={t('register.apply.title')} links={toLogin}>
      <Form<Registration>
        size="large"
        guarded={false}
        onSubmit={apply}
        initialValues={
          {
            application: { master_key: masterKey, lang: language, timezone: timeZone },
          } as Registration
        }
      >
        <Field
          name={field('master_key')}
          label={t('key.label')}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
        </Field>
        <Field name={field('business_name')} label={t('register.business')} rules={NAME_RULES}>
          <Input autoComplete="organization" />
        </Field>
        <NameFields own first={field('first_name')} last={field('last_name')} />
        <FieldRow>
          <LanguageField name={field('lang')} />
          <TimeZoneField name={field('timezone')} />
        </FieldRow>
        <Field
          name={field('referral')}
          label={t('register.referral')}
          rules={[{ max: MAX_NAME_LENGTH }]}
        >
          <Input autoComplete="off" />
        </Field>
        <EmailField own name={['user', 'username']} />
        <NewPasswordFields
          name={['user', 'password']}
          label={t('login.password')}
          mismatch={t('user.validate.password-dismatch')}
        />
        <ConsentField name={field('consent')} documents={['terms', 'eula', 'privacy']} />
        <SubmitButton block>{t('register.apply.submit')}</SubmitButton>
      </Form>
    </PublicLayout>
  );
}
