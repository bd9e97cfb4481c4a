import {
  MAX_WINDOW_MINUTES,
  MAX_WINDOW_NAME_LENGTH,
  WINDOW_REPEAT_LABELS,
} from '@portal/shared-contracts/alerts';
import type { MaintenanceWindow, WindowInput } from '@portal/shared-contracts/alerts';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { useLabels } from '@portal/shared-ui/core';
import { DayPicker } from '@portal/shared-ui/dates';
import { FormDialog } from '@portal/shared-ui/dialog';
import { InputNumber, Radio, RecordSelect } from '@portal/shared-ui/fields';
import { Checkbox, Field, FieldRow, Input, useForm, useWatch } from '@portal/shared-ui/form';
import { useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { siteSource } from '../parts/places';
import { useWeekdays } from './use-weekdays';

const required = [{ required: true }];

interface WindowDialogProps {
  planned?: MaintenanceWindow;
  onClose: () => void;
}

export default function WindowDialog({ planned, onClose }: WindowDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const repeats = useLabels(WINDOW_REPEAT_LABELS);
  const weekdays = useWeekdays();
  const [form] = useForm<WindowInput>();
  const repeat = useWatch('repeat', form);
  const siteId = useWatch('site_id', form);
  const zone = useRead(
    'GET /cf/v1/dealer-management/sites',
    { query: { id: siteId } },
    { enabled: !!siteId },
  ).data?.results[0]?.timezone;

  return (
    <FormDialog
      form={form}
      title={t(planned ? 'window.edit' : 'window.plan')}
      submitLabel={t('ui.save')}
      onClose={onClose}
      initialValues={
        planned
          ? { ...planned, site_id: planned.site.id }
          : { repeat: 'once', duration_minutes: 60 }
      }
      onSubmit={(body: WindowInput) =>
        planned
          ? write('PUT /cf/v1/dealer-management/maintenance_windows/{id}', {
              params: { id: planned.id },
              body,
            })
          : write('POST /cf/v1/dealer-management/maintenance_windows', { body })
      }
    >
      <Field
        name="name"
        label={t('window.name')}
        rules={[{ required: true, whitespace: true }, { max: MAX_WINDOW_NAME_LENGTH }]}
      >
        <Input autoFocus />
      </Field>
      <Field
        name="site_id"
        label={t('alert.site')}
        rules={required}
        extra={zone && t('window.zone', { zone: formatTimeZone(zone) })}
      >
        <RecordSelect {...siteSource()} />
      </Field>
      <Field name="repeat" label={t('window.repeat')}>
        <Radio.Group optionType="button" options={repeats.options} />
      </Field>
      {repeat === 'weekly' && (
        <Field name="weekdays" label={t('window.weekdays')} rules={required}>
          <Checkbox.Group options={weekdays} />
        </Field>
      )}
      <FieldRow>
        <Field
          name="first_day"
          label={t(repeat === 'once' ? 'window.day' : 'window.first-day')}
          rules={required}
        >
          <DayPicker />
        </Field>
        <Field name="start_time" label={t('window.start')} rules={required}>
          <Input type="time" />
        </Field>
      </FieldRow>
      <Field name="duration_minutes" label={t('window.minutes')} rules={required}>
        <InputNumber min={1} max={MAX_WINDOW_MINUTES} step={15} precision={0} />
      </Field>
    </FormDialog>
  );
}
