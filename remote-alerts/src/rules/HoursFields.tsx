import { Radio } from '@portal/shared-ui/fields';
import { Checkbox, Field, FieldRow, Input } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useWeekdays } from '../maintenance/use-weekdays';
import { TimeZoneField } from '../parts/TimeZoneField';

const required = [{ required: true }];

export function HoursFields({ hasHours }: { hasHours: boolean }): ReactNode {
  const t = useT();
  const weekdays = useWeekdays();
  return (
    <>
      <Field name="applies" label={t('rule.hours')}>
        <Radio.Group
          aria-label={t('rule.hours')}
          options={(['always', 'inside', 'outside'] as const).map((value) => ({
            value,
            label: t(`rule.${value}`),
          }))}
        />
      </Field>
      {hasHours && (
        <>
          <Field name={['hours', 'weekdays']} label={t('rule.working-days')} rules={required}>
            <Checkbox.Group options={weekdays} />
          </Field>
          <FieldRow>
            <Field name={['hours', 'start_time']} label={t('rule.work-starts')} rules={required}>
              <Input type="time" />
            </Field>
            <Field name={['hours', 'end_time']} label={t('rule.work-ends')} rules={required}>
              <Input type="time" />
            </Field>
            <TimeZoneField name={['hours', 'timezone']} />
          </FieldRow>
        </>
      )}
    </>
  );
}
