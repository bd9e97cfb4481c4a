import { MAX_PAGE_SIZE, MINUTE_MS } from '@portal/shared-contracts/rules';
import {
  DEFAULT_VISIT_MINUTES,
  WORK_LIMITS,
  WORK_PRIORITY_LABELS,
} from '@portal/shared-contracts/work-orders';
import type { WorkOrderInput, WorkPriority } from '@portal/shared-contracts/work-orders';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { DayPicker } from '@portal/shared-ui/dates';
import { Select } from '@portal/shared-ui/fields';
import { Field, FieldRow, Input, useWatch } from '@portal/shared-ui/form';
import { useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { useAssigneeOptions } from './use-assignee-options';

const VISIT_MINUTES = [30, 60, 90, 120, 180, 240, 360, 480];

export interface WorkValues {
  title: string;
  description: string;
  priority: WorkPriority;
  device_ids?: string[];
  assignee_id?: string;
  day?: string;
  time: string;
  duration_minutes: number;
}

export const BLANK_WORK: WorkValues = {
  title: '',
  description: '',
  priority: 'normal',
  time: '09:00',
  duration_minutes: DEFAULT_VISIT_MINUTES,
};

export const toInput = ({ day, time, assignee_id, ...fields }: WorkValues): WorkOrderInput => ({
  ...fields,
  assignee_id: assignee_id ?? null,
  starts_at: day ? `${day}T${time}` : null,
});

export function DevicesField({
  siteId,
  known = [],
}: {
  siteId?: string;
  known?: { id: string; name: string }[];
}): ReactNode {
  const t = useT();
  const query = { siteId, limit: MAX_PAGE_SIZE };
  const { data } = useRead(
    'GET /cf/v1/dealer-management/devices',
    { query },
    { enabled: !!siteId },
  );
  const names = new Map([...known, ...(data?.results ?? [])].map(({ id, name }) => [id, name]));
  return (
    <Field name="device_ids" label={t('work.devices')} extra={t('work.devices-hint')}>
      <Select
        mode="multiple"
        disabled={!siteId}
        showSearch={{ optionFilterProp: 'label' }}
        options={[...names].map(([value, label]) => ({ value, label }))}
      />
    </Field>
  );
}

/** What, who, when and priority. `children` say where. */
export function WorkFields({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  const format = useFormat();
  const priorities = useLabels(WORK_PRIORITY_LABELS);
  const day = useWatch<string | undefined>('day');
  const minutes = useWatch<number | undefined>('duration_minutes') ?? DEFAULT_VISIT_MINUTES;
  const lengths = [...new Set([...VISIT_MINUTES, minutes])].sort((a, b) => a - b);

  return (
    <>
      <Field
        name="title"
        label={t('work.what')}
        rules={[{ required: true, whitespace: true }, { max: WORK_LIMITS.title }]}
      >
        <Input autoFocus autoComplete="off" placeholder={t('work.what-example')} />
      </Field>
      {children}
      <FieldRow>
        <Field name="assignee_id" label={t('work.technician')}>
          <Select
            allowClear
            showSearch={{ optionFilterProp: 'label' }}
            placeholder={t('work.nobody-yet')}
            options={useAssigneeOptions()}
          />
        </Field>
        <Field name="priority" label={t('work.priority')}>
          <Select options={priorities.options} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="day" label={t('work.day')} extra={t('work.day-hint')}>
          <DayPicker />
        </Field>
        <Field name="time" label={t('work.time')} rules={[{ required: !!day }]}>
          <Input type="time" disabled={!day} />
        </Field>
        <Field name="duration_minutes" label={t('work.duration')}>
          <Select
            options={lengths.map((value) => ({ value, label: format.duration(value * MINUTE_MS) }))}
          />
        </Field>
      </FieldRow>
      <Field name="description" label={t('work.details')} rules={[{ max: WORK_LIMITS.text }]}>
        <Input.TextArea rows={3} />
      </Field>
    </>
  );
}
