import { REVENUE_TERMS } from '@portal/shared-contracts/revenue';
import type { PaymentAccount } from '@portal/shared-contracts/revenue';
import { useFormat, useLanguage } from '@portal/shared-ui/core';
import { Checkbox, Field, Form, SubmitButton } from '@portal/shared-ui/form';
import { Badge, Muted, Section, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './steps.module.css';

const { version, clauses } = REVENUE_TERMS;

export function TermsStep({ account: { consent } }: { account: PaymentAccount }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { dateTime } = useFormat();
  const write = useWrite();

  return (
    <Section
      title={t('terms.title')}
      actions={consent && <Badge tone="good">{t('terms.agreed')}</Badge>}
    >
      <div className={styles.step}>
        <ul>
          {clauses.map((clause) => (
            <li key={clause['en-US']}>{clause[language]}</li>
          ))}
        </ul>
        {consent ? (
          <Muted>{t('terms.record', { ...consent, time: dateTime(consent.at) })}</Muted>
        ) : (
          <Form
            guarded={false}
            onSubmit={() =>
              write('POST /cf/v1/dealer-management/payment_account/consent', { body: { version } })
            }
          >
            <Field
              name="agreed"
              valuePropName="checked"
              rules={[
                {
                  type: 'enum',
                  enum: [true],
                  required: true,
                  message: t('register.terms-required'),
                },
              ]}
            >
              <Checkbox>{t('terms.agree', { version })}</Checkbox>
            </Field>
            <SubmitButton>{t('terms.submit')}</SubmitButton>
          </Form>
        )}
      </div>
    </Section>
  );
}
