import type { ResultOf } from '@portal/shared-contracts/api';
import { accountLinks } from '@portal/shared-contracts/routes';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { IDLE_LIMITS_IN_MINUTES } from '@portal/shared-contracts/security';
import { Link, useFormat, useText, useToast } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import { Checkbox, Field, Form, SubmitButton } from '@portal/shared-ui/form';
import { Loaded, Page, Section, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { CompanySection } from './CompanySection';
import { useWording } from './wording';

type Settings = ResultOf<'GET /cf/v1/dealer-management/security_settings'>;
const NO_LIMIT = 0;

function SettingsForm({ saved }: { saved: Settings }): ReactNode {
  const t = useText();
  const w = useWording();
  const write = useWrite();
  const toast = useToast();
  const format = useFormat();
  const limits = new Set([NO_LIMIT, ...IDLE_LIMITS_IN_MINUTES, saved.idle_minutes ?? NO_LIMIT]);

  return (
    <Form<Settings>
      initialValues={{ ...saved, idle_minutes: saved.idle_minutes ?? NO_LIMIT }}
      onSubmit={(values) =>
        write('PATCH /cf/v1/dealer-management/security_settings', {
          body: { ...values, idle_minutes: values.idle_minutes || null },
        })
      }
      onDone={() => toast.success(t('common.success'))}
    >
      <Field name="requires_second_factor" valuePropName="checked" extra={w('team.require-hint')}>
        <Checkbox>{w('team.require')}</Checkbox>
      </Field>
      <Field name="idle_minutes" label={w('team.idle')}>
        <Select
          options={[...limits].map((value) => ({
            value,
            label: value === NO_LIMIT ? w('team.no-limit') : format.duration(value * MINUTE_MS),
          }))}
        />
      </Field>
      <SubmitButton>{t('ui.save')}</SubmitButton>
    </Form>
  );
}

export default function TeamSecurityPage(): ReactNode {
  const w = useWording();
  const filter = { secondFactor: 'off', status: 'active' } as const;
  const { data: lacking } = useRead(
    'GET /cf/v1/dealer-management/technicians',
    { query: { ...filter, limit: 1 } },
    { live: ['account'] },
  );

  return (
    <Page narrow title={w('team.title')} description={w('team.description')}>
      <Section
        title={w('factors.title')}
        description={w('factors.hint')}
        actions={
          lacking && (
            <Link to={accountLinks.users(filter)}>
              {w('team.lacking', { count: lacking.total })}
            </Link>
          )
        }
      >
        <Loaded read={useRead('GET /cf/v1/dealer-management/security_settings', {})}>
          {(saved) => <SettingsForm saved={saved} />}
        </Loaded>
      </Section>
      <CompanySection />
    </Page>
  );
}
