import { ALERT_NAME_LABELS, alertName, SEVERITY_LABELS } from '@portal/shared-contracts/alerts';
import type { Alert } from '@portal/shared-contracts/alerts';
import type { InputOf } from '@portal/shared-contracts/api';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { useLabels, usePreferences } from '@portal/shared-ui/core';
import { DayPicker } from '@portal/shared-ui/dates';
import { Dialog } from '@portal/shared-ui/dialog';
import { RecordSelect } from '@portal/shared-ui/fields';
import { Field, FieldRow, Form, Input, useForm, useWatch } from '@portal/shared-ui/form';
import { Loaded, Muted, useRead } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { dayIn } from '../parts/day-in';
import { PreviewResult } from './PreviewResult';

type Scene = InputOf<'GET /cf/v1/dealer-management/alert_rules/preview'>['query'];

function Preview({ query }: { query: Scene }): ReactNode {
  const read = useRead(
    'GET /cf/v1/dealer-management/alert_rules/preview',
    { query },
    { keepPrevious: true },
  );
  return <Loaded read={read}>{(preview) => <PreviewResult preview={preview} />}</Loaded>;
}

export default function PreviewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const names = useLabels(ALERT_NAME_LABELS);
  const severities = useLabels(SEVERITY_LABELS);
  const { timeZone } = usePreferences();
  const [today] = useState(() => dayIn(new Date(), timeZone));
  const [form] = useForm<Scene>();
  const alertId = useWatch('alertId', form);
  const day = useWatch('day', form);
  const time = useWatch('opening_time', form);

  const labelOf = ({ severity, type, device, site, customer }: Alert): string =>
    [
      severities.of(severity),
      names.of(alertName(type, device.kind)),
      site.name,
      customer.name,
    ].join(' · ');

  return (
    <Dialog title={t('preview.title')} width={640} onClose={onClose}>
      <Form
        form={form}
        guarded={false}
        initialValues={{ day: today, opening_time: '02:00' }}
        onSubmit={() => Promise.resolve()}
      >
        <Field name="alertId" label={t('preview.alert')}>
          <RecordSelect
            autoFocus
            popupMatchSelectWidth
            operation="GET /cf/v1/dealer-management/alerts"
            labelOf={labelOf}
          />
        </Field>
        <FieldRow>
          <Field name="day" label={t('window.day')}>
            <DayPicker />
          </Field>
          <Field name="opening_time" label={t('alert.time')} extra={formatTimeZone(timeZone)}>
            <Input type="time" />
          </Field>
        </FieldRow>
      </Form>
      <div aria-live="polite">
        {alertId && day && time ? (
          <Preview query={{ alertId, day, opening_time: time }} />
        ) : (
          <Muted>{t('preview.hint')}</Muted>
        )}
      </div>
    </Dialog>
  );
}
