import {
  MAX_RULE_NAME_LENGTH,
  MAX_STEP_MINUTES,
  MAX_STEPS,
  MIN_REPEAT_MINUTES,
} from '@portal/shared-contracts/alert-rules';
import type {
  AlertRule,
  RuleInput,
  RuleStep,
  WorkingHours,
} from '@portal/shared-contracts/alert-rules';
import { ALERT_TYPE_LABELS, SEVERITY_LABELS } from '@portal/shared-contracts/alerts';
import { Button, useLabels, usePreferences } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { InputNumber, RecordSelect, Select } from '@portal/shared-ui/fields';
import { Field, FieldList, FieldRow, Input, useForm, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { customerSource, siteSource } from '../parts/places';
import { HoursFields } from './HoursFields';
import styles from './rules.module.css';
import { StepFields } from './StepFields';

type Values = Omit<RuleInput, 'hours' | 'enabled'> & {
  applies: WorkingHours['applies'] | 'always';
  hours: Omit<WorkingHours, 'applies'>;
};

const OFFICE_HOURS = { weekdays: [1, 2, 3, 4, 5], start_time: '08:00', end_time: '18:00' };

const newStep = (minutes: number): RuleStep => ({
  after_minutes: minutes,
  user_ids: [],
  rota_ids: [],
  groups: [],
  channel_ids: [],
  methods: ['mail'],
});

export default function RuleDialog({
  rule,
  onClose,
}: {
  rule?: AlertRule;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const write = useWrite();
  const severities = useLabels(SEVERITY_LABELS);
  const types = useLabels(ALERT_TYPE_LABELS);
  const { timeZone } = usePreferences();
  const [form] = useForm<Values>();
  const hasHours = (useWatch('applies', form) ?? rule?.hours?.applies ?? 'always') !== 'always';

  function save({ applies, hours, ...values }: Values): Promise<unknown> {
    const body = {
      ...values,
      enabled: rule?.enabled,
      hours: applies === 'always' ? null : { ...hours, applies },
    };
    return rule
      ? write('PUT /cf/v1/dealer-management/alert_rules/{id}', { params: { id: rule.id }, body })
      : write('POST /cf/v1/dealer-management/alert_rules', { body });
  }

  const anyOf = { mode: 'multiple', placeholder: t('rule.any') } as const;
  return (
    <FormDialog
      form={form}
      width={720}
      title={t(rule ? 'rule.edit' : 'rule.add')}
      submitLabel={t('ui.save')}
      onClose={onClose}
      initialValues={{
        steps: [newStep(0)],
        ...rule,
        applies: rule?.hours?.applies ?? 'always',
        hours: rule?.hours ?? { ...OFFICE_HOURS, timezone: timeZone },
      }}
      onSubmit={save}
    >
      <div className={styles.form}>
        <Field
          name="name"
          label={t('window.name')}
          rules={[{ required: true, whitespace: true }, { max: MAX_RULE_NAME_LENGTH }]}
        >
          <Input autoFocus />
        </Field>
        <h3>{t('rule.which')}</h3>
        <FieldRow>
          <Field name="severities" label={t('alert.severity')}>
            <Select {...anyOf} showSearch={false} options={severities.options} />
          </Field>
          <Field name="types" label={t('alert.type')}>
            <Select {...anyOf} showSearch={false} options={types.options} />
          </Field>
        </FieldRow>
        <FieldRow>
          <Field name="customer_ids" label={t('incident.customers')}>
            <RecordSelect mode="multiple" {...customerSource} known={rule?.named} />
          </Field>
          <Field name="site_ids" label={t('rule.sites')} extra={t('rule.places-hint')}>
            <RecordSelect mode="multiple" {...siteSource()} known={rule?.named} />
          </Field>
        </FieldRow>
        <HoursFields hasHours={hasHours} />

        <h3>{t('rule.who')}</h3>
        <FieldList name="steps">
          {(steps, { add, remove }) => (
            <>
              {steps.map(({ key, name: index }) => (
                <StepFields
                  key={key}
                  index={index}
                  known={rule?.named}
                  onRemove={steps.length > 1 ? () => remove(index) : undefined}
                />
              ))}
              {steps.length < MAX_STEPS && (
                <Field>
                  <Button icon={<Plus />} onClick={() => add(newStep(10))}>
                    {t('rule.add-step')}
                  </Button>
                </Field>
              )}
            </>
          )}
        </FieldList>
        <Field name="repeat_minutes" label={t('rule.repeat')} extra={t('rule.repeat-hint')}>
          <InputNumber min={MIN_REPEAT_MINUTES} max={MAX_STEP_MINUTES} precision={0} />
        </Field>
      </div>
    </FormDialog>
  );
}
