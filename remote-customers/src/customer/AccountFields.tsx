import { CUSTOMER_FIELD_LENGTHS, PRIORITY_LABELS } from '@portal/shared-contracts/customers';
import { LANGUAGE_NAMES, LANGUAGES } from '@portal/shared-contracts/i18n';
import { useLabels } from '@portal/shared-ui/core';
import { Radio } from '@portal/shared-ui/fields';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useRules } from './use-rules';

/** Autofill is off throughout: the browser knows the dealer's details, not the customer's. */
export function AccountFields({ isEmailFixed = false }: { isEmailFixed?: boolean }): ReactNode {
  const t = useT();
  const rules = useRules();
  const priorities = useLabels(PRIORITY_LABELS);
  const optional = (label: string): string => t('field.optional', { label });

  return (
    <>
      <FieldRow>
        <Field name="name" label={t('account.name')} rules={rules.name}>
          <Input autoFocus autoComplete="off" />
        </Field>
        <Field name="contact_name" label={t('customer.contact')} rules={rules.name}>
          <Input autoComplete="off" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field
          name="email"
          label={t('field.email')}
          extra={t(isEmailFixed ? 'account.email-fixed' : 'account.email-hint')}
          rules={rules.email}
        >
          <Input type="email" autoComplete="off" disabled={isEmailFixed} />
        </Field>
        <Field name="phone" label={optional(t('field.phone'))} rules={rules.phone}>
          <Input type="tel" autoComplete="off" />
        </Field>
      </FieldRow>
      <Field name="street" label={optional(t('account.street'))} rules={rules.address}>
        <Input autoComplete="off" />
      </Field>
      <FieldRow>
        <Field name="city" label={optional(t('account.city'))} rules={rules.text}>
          <Input autoComplete="off" />
        </Field>
        <Field name="state" label={optional(t('account.state'))} rules={rules.text}>
          <Input autoComplete="off" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field
          name="zip"
          label={optional(t('account.zip'))}
          rules={[{ max: CUSTOMER_FIELD_LENGTHS.zip }]}
        >
          <Input autoComplete="off" />
        </Field>
        <Field name="country" label={optional(t('account.country'))} rules={rules.text}>
          <Input autoComplete="off" />
        </Field>
      </FieldRow>
      <Field
        name="account_number"
        label={optional(t('account.number'))}
        extra={t('account.number-hint')}
        rules={[{ max: CUSTOMER_FIELD_LENGTHS.accountNumber }]}
      >
        <Input autoComplete="off" />
      </Field>
      <Field
        name="notes"
        label={optional(t('site.notes'))}
        extra={t('account.notes-hint')}
        rules={[{ max: CUSTOMER_FIELD_LENGTHS.notes }]}
      >
        <Input.TextArea rows={3} />
      </Field>
      <Field name="priority" label={t('account.priority')} extra={t('account.priority-hint')}>
        <Radio.Group aria-label={t('account.priority')} options={priorities.options} />
      </Field>
      <Field name="lang" label={t('account.language')}>
        <Radio.Group
          aria-label={t('account.language')}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        />
      </Field>
    </>
  );
}
