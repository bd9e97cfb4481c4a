import { ALERT_TYPE_LABELS, ALERT_TYPES } from '@portal/shared-contracts/alerts';
import type { AlertType } from '@portal/shared-contracts/alerts';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { useAccount, useFormat, useLabels, useToast } from '@portal/shared-ui/core';
import { Checkbox, Field, Form, SubmitButton } from '@portal/shared-ui/form';
import { Loaded, Section, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AlertsPage } from '../parts/AlertsPage';

const OCCASIONS = ['on_opening', 'on_recovery'] as const;

interface Choices {
  occasions: (typeof OCCASIONS)[number][];
  types: AlertType[];
}

/** The gateway keeps what is muted, so that a new type reaches everyone. */
const otherTypes = (types: AlertType[]): AlertType[] =>
  ALERT_TYPES.filter((type) => !types.includes(type));

export default function MailPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const toast = useToast();
  const write = useWrite();
  const labels = useLabels(ALERT_TYPE_LABELS);
  const email = useAccount()?.profile.email ?? '';

  const save = ({ occasions, types }: Choices) =>
    write('PUT /cf/v1/dealer-management/alert_preferences', {
      body: {
        on_opening: occasions.includes('on_opening'),
        on_recovery: occasions.includes('on_recovery'),
        muted_types: otherTypes(types),
      },
    });

  return (
    <AlertsPage description={t('mail.description', { email })}>
      <Section>
        <Loaded read={useRead('GET /cf/v1/dealer-management/alert_preferences', {})}>
          {(saved) => (
            <Form
              initialValues={{
                occasions: OCCASIONS.filter((occasion) => saved[occasion]),
                types: otherTypes(saved.muted_types),
              }}
              onSubmit={save}
              onDone={() => toast.success(t('common.success'))}
            >
              <Field name="occasions" label={t('mail.when')}>
                <Checkbox.Group
                  options={[
                    { value: 'on_opening', label: t('mail.on-opening') },
                    { value: 'on_recovery', label: t('mail.on-recovery') },
                  ]}
                />
              </Field>
              <Field name="types" label={t('mail.types')}>
                <Checkbox.Group options={labels.options} />
              </Field>
              <Field>
                {t('mail.always', { time: format.duration(saved.escalation_seconds * SECOND_MS) })}
              </Field>
              <SubmitButton>{t('ui.save')}</SubmitButton>
            </Form>
          )}
        </Loaded>
      </Section>
    </AlertsPage>
  );
}
