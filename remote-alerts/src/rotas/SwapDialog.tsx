import type { Rota, SwapInput } from '@portal/shared-contracts/alert-rules';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { DayPicker } from '@portal/shared-ui/dates';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PeopleSelect } from '../parts/PeopleSelect';

const required = [{ required: true }];

export default function SwapDialog({
  rota,
  onClose,
}: {
  rota: Rota;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog
      title={t('rota.swap')}
      submitLabel={t('ui.save')}
      onClose={onClose}
      initialValues={{ start_time: rota.handover_time, end_time: rota.handover_time }}
      onSubmit={(body: SwapInput) =>
        write('POST /cf/v1/dealer-management/rotas/{id}/swaps', { params: { id: rota.id }, body })
      }
    >
      <Field
        name="user_id"
        label={t('rota.stand-in')}
        extra={t('rota.zone', { zone: formatTimeZone(rota.timezone) })}
        rules={required}
      >
        <PeopleSelect autoFocus />
      </Field>
      <FieldRow>
        <Field name="first_day" label={t('window.first-day')} rules={required}>
          <DayPicker />
        </Field>
        <Field name="start_time" label={t('window.start')} rules={required}>
          <Input type="time" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="last_day" label={t('rota.last-day')} rules={required}>
          <DayPicker />
        </Field>
        <Field name="end_time" label={t('rota.end')} rules={required}>
          <Input type="time" />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
